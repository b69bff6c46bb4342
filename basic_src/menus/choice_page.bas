REM The Choice page, and its two shortest options.

DEF PROCchoice_page
  IF ERR=for_dialogue THEN PROCstart_dialogue
  IF ERR>for_dialogue THEN PROCneed(editor_part) : PROCeditor(pairs_section,ERR AND add_option)
  REM Somebody else may sit down now, and T in the editor asks for no name.
  $person="YOU"
  PROCpage(~"Talkback Choice page")
  PRINT TAB(9,24);"1 to 6, or D          ";
  PROCshow(4,~"{key}1{plain}Create or alter a character{row}{row}2{plain}Load a character{row}{row}" \
    +~"3{plain}Drop a character{row}{row}4{plain}Save a character{row}{row}" \
    +~"5{plain}Start dialogue{row}{row}6{plain}End the program{row}{row}D{plain}Demonstration")
  PROCfoot("{row}"+FNsummary(0)+"{row}{row}"+FNsummary(1))
#if not tape
  REM The boot ends while the page is being read.
  IF ?places_mark=swept THEN CALL sweep_in_talk ELSE ?places_mark=in_use
#endif
  PROCkey("123456D")
  REM BASIC's chance starts the same at every power-on, but nobody presses a key at the same moment.
  IF seed%=0 THEN seed%=RND(-1-TIME)
  IF choice%=1 THEN PROCneed(editor_part) : PROCcreate_page
  IF choice%=5 THEN answered%=FALSE : PROCstart_dialogue
  IF choice%=6 THEN PROCend_page
  IF choice%=7 THEN PROCneed(setup_part) : PROCdemonstration
  IF choice%=2 THEN PROCneed(setup_part) : PROCload_page ELSE IF choice%=3 THEN PROCdrop_page ELSE PROCsave_page
ENDPROC

DEF PROCdrop_page
  PROCchoose_place(~"Drop")
  PROCneed_character
  PROCguard_changes
  PROCdrop
ENDPROC

DEF PROCend_page
  VDU 22,7
  PROCshow(1,~"{plain}An independent re-creation. Talkback was by Daniel Chandler, David Butler and Rik Bean.")
  PROCshow(5,~"{key}GOTO 100{plain}rejoins with the characters{row}RUN{plain}starts again without them")
  PROCshow(8,FNsummary(0)+"{row}"+FNsummary(1) \
    +~"{row}{row}{problem}*COMPACT, *COPY, MODE and the like can wipe an unsaved character.{row}")
  PROCstop
