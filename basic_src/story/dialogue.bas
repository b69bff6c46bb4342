REM A story in a dialogue. talk/dialogue.bas takes the turns, and calls these in place of its own routines.

#macro the(which_cell) = ?(cells+which_cell)
#macro is_first_turn = ?(!own_line)=cr
#macro has_heard = ?last_heard%<>cr

REM Readies the selected story, and any partner, and then holds the dialogue.
DEF PROCstory_dialogue
  PROCneed(progress_part)
  PROCready_story
  REM That part lay over these. Only the last one that was asked for can be called, so this one comes again.
  PROCneed(ears_part)
  PROCneed(marks_part)
  IF me%?at_story_has AND has_books THEN PROCneed(books_part)
  PROCneed(story_part)
  IF kind%=watching THEN PROCselect(other_side) : PROCneed_marks : PROCneed(story_part)
  REPEAT
    PROCwhole_file($story_name,look_for_file)
    IF found%=0 THEN PROCtell(~"Please put in the disc that has "+$story_name+".")
  UNTIL found%
  REM The story's file is opened at its first read. However the dialogue ends, the error handler closes it.
  ?book_name=1
  file_open%=TRUE
  IF kind%=watching THEN PROCwatch_dialogue
  PROCdialogue_with_you

REM Takes: own_line and last_heard%, as PROCchoose_reply does. Gives: reply = the start of what it said.
DEF PROCstory_speaks
  IF is_first_turn THEN CALL take_up_progress
  REPEAT
    PROCstory_turn
  UNTIL FNis_finished
  $listener=name$
  ?answer_pair=TRUE
  CALL read_ahead
ENDPROC

REM A story that is spoken to first opens and answers in one turn.
DEF PROCstory_turn
  IF NOT has_heard THEN $listener=$person : IF kind%=watching THEN $listener=other_name
  PROCbody_window
  VDU 31,0,dialogue_row%
  A%=colour%
  X%=printing%
  CALL start_speech
  IF the(cell_ended) THEN !dice=RND : CALL open_story
  IF has_heard AND the(cell_ended)=0 THEN PROCchoose_story_reply
  CALL end_speech
  dialogue_row%=VPOS
  IF the(cell_ended) THEN CALL start_afresh
  IF ?progress_mask THEN CALL keep_progress
ENDPROC

REM After an end, a person is asked. With a character, the story starts again at its next turn.
DEF FNis_finished
  IF kind%=watching OR the(cell_ended)=0 THEN =TRUE
  PROCfoot(~"The story has ended.{row}Start again? (Y/N)")
  PROCkey("YN")
  IF choice%=2 THEN CALL abandon
  ?last_heard%=cr
=FALSE

REM The story has a routine that names the line, since only it knows its files. Gives: shown.
DEF PROCexplain_story
  CALL start_text
  A%=cell_why
  CALL try_routine
  CALL close_text
  $shown="{key}{row}"+$reply+~"{row}SPACE{plain}goes on."
ENDPROC
