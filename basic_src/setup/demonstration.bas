REM The demonstration: ASTRO as A and BOMB as B, talking with no questions asked.

#macro demonstrator = MID$("ASTROBOMB",1+5*side%,5)

REM One who is in place already is left as it is, changes and all.
DEF PROCdemonstration
  PROCpage(~"Demonstration")
  PROCshow(4,~"{plain}ASTRO and BOMB are on the Talkback {medium}")
  FOR option%=0 TO 1
    PROCselect(option%)
    IF status%=changed AND name$<>demonstrator THEN PROCfail(name$+~" has unsaved changes. Save or drop it first.")
  NEXT
  REM B cannot keep the name that A is to have. BOMB in A's place is gone before B is loaded.
  IF name$="ASTRO" THEN PROCdrop
  FOR option%=0 TO 1
    PROCselect(option%)
    IF name$<>demonstrator THEN $entry=demonstrator : PROCload
  NEXT
  kind%=watching
  printing%=FALSE
  answered%=TRUE
  PROCstart_dialogue
