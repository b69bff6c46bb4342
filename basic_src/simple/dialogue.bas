REM SIMPLE: Talkback in BASIC alone.
REM Two characters talk by the rules
REM of the booklet. Read it, and
REM change it! CTRL+N makes LIST wait
REM for SHIFT after each screenful.
REM An independent re-creation of the
REM game by Daniel Chandler, David
REM Butler and Rik Bean.
MODE 7
PROCconstants
DIM name$(1),last_line$(1),before$(1)
PROCprepare
PRINT "Two plain characters will talk."
PRINT "HELEN and RON are on this disc."
PRINT "ASTRO and BOMB are on the main one."'
PROCask_for(0)
REM Or every dialogue would be the same.
chance%=RND(-TIME-1)
PROCask_for(1)
PRINT "Press a key to start. ESCAPE stops."
key%=GET
side%=0
REPEAT
  PROCtake_turn
  PROCshow(name$(side%)+": "+reply$)
  key%=INKEY(100+4*LEN reply$)
  side%=1-side%
UNTIL FALSE

REM side% is 0 for A, and 1 for B.
DEF PROCtake_turn
  reply$=last_line$(side%)
  line$=last_line$(1-side%)
  line_before$=before$(side%)
  folded_before$=FNfolded(line_before$)
  PROCchoose_reply
  before$(side%)=line$
  last_line$(side%)=reply$
ENDPROC

REM Prints a line, a word at a time.
DEF PROCshow(text$)
  colour%=134-4*side%
  VDU 10,13,colour%
  text$=text$+" "
  REPEAT
    at%=INSTR(text$," ")
    IF POS+at%>40 THEN VDU 10,13,colour%
    PRINT LEFT$(text$,at%-1);
    IF POS>0 AND POS<39 THEN PRINT " "; ELSE IF POS THEN VDU 10,13,colour%
    text$=MID$(text$,at%+1)
  UNTIL text$=""
  PRINT
ENDPROC

DEF PROCask_for(side%)
  REPEAT
    PRINT "Character ";CHR$(65+side%);
    INPUT LINE ": " name$
    file%=0
    IF name$>"" AND LEN name$<=max_name THEN IF INSTR(name$," ")=0 THEN file%=OPENIN name$
    IF file% THEN fault$=FNread_character : CLOSE#file% ELSE fault$="Not Found."
    PRINT 'fault$
  UNTIL fault$=""
  name$(side%)=name$
ENDPROC
