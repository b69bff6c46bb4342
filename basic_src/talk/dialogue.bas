REM Holding a dialogue. Three lines are all that need be kept: the last of each of the two who take
REM turns, and an extra one. That is the line before those, or your line when you have joined in.

#const slowest_speed = 1
#const middle_speed = 3
#const fastest_speed = 5
REM A line stays for this many centiseconds, and for 2 to 10 more a character, by the speed.
#const least_pause = 80

#const restart_key = ASC"1"
#const choice_key = ASC"2"
#const join_key = ASC"3"
#macro is_an_option = ABS(key%-choice_key)<2

REM joined% counts down the turns for which your line is still heard: 2, 1, 0.
#const just_joined = 2
#macro turns_left_after_this = joined% DIV 2

#macro last_line_of(speaker) = last_lines+speaker*line_room
#macro others_last_line = (last_lines+line_room)-side%*line_room
#macro reading_time = least_pause+LEN$reply*(12-2*speed%)
#macro at_least_0(time) = time AND time>0

DEF PROCtalk
  PROCneed_marks
  IF kind%<>watching THEN PROCdialogue_with_you
  PROCselect(other_side)
  PROCneed_marks
  PROCwatch_dialogue

REM Brings in the parts that the selected character uses. A story takes over from here.
DEF PROCneed_marks
  IF me%?at_switches>=more_marks_bit THEN PROCneed(ears_part)
  IF me%?at_switches AND more_marks_bit THEN PROCneed(marks_part) : PROCneed_books
#if not tape
  IF is_story THEN PROCneed(story_part) : PROCstory_dialogue
#endif
ENDPROC

REM You take the other character's turns.
DEF PROCdialogue_with_you
  PROCbegin_dialogue
  IF NOT you_first% THEN PROCcharacter_speaks
  REPEAT
    IF FNyou_speak THEN PROCkeep_line(other_side) : PROCcharacter_speaks
  UNTIL FALSE

DEF PROCwatch_dialogue
  REPEAT
    PROCselect(1)
    CALL clear_last_dialogue
    PROCselect(0)
    PROCbegin_dialogue
    PROCshow_dialogue_options
    REPEAT
      PROCcharacter_speaks
      PROCpause
      IF key%=choice_key THEN CALL abandon
      IF key%=join_key THEN PROCjoin_in
      PROCselect(other_side)
    UNTIL key%=restart_key
  UNTIL FALSE

REM Both characters hear you, so your line stays the extra one for two turns.
DEF PROCjoin_in
  IF FNyou_speak THEN $extra_line=$reply : joined%=just_joined
  PROCshow_dialogue_options
ENDPROC

DEF PROCbegin_dialogue
  PROCpage(~"Dialogue")
  PRINT TAB(31,24);"{key}^{plain}Why?";
  ?answer_pair=no_answer
  CALL clear_last_dialogue
  CALL start_dialogue
  joined%=0
  held%=FALSE
  dialogue_row%=0
ENDPROC

DEF PROCshow_dialogue_options
  PROCfoot(~"1{plain}Restart {key}2{plain}Choice page {key}3{plain}Join in{row}{row}" \
    +~"{arrows}{plain}Slower or faster: speed "+STR$speed%+~" of {fastest_speed}")
ENDPROC

REM Leaves time to read the reply, unless 1, 2 or 3 is pressed. Gives: key%.
DEF PROCpause
  started%=TIME
  REPEAT
    wait%=started%+reading_time-TIME
    key%=INKEY(at_least_0(wait%))
    IF key%=up_key THEN PROCwhy
    step%=(key%=left_key AND speed%>slowest_speed)-(key%=right_key AND speed%<fastest_speed)
    IF step% THEN speed%=speed%+step% : PROCshow_dialogue_options
  UNTIL key%<0 OR is_an_option
ENDPROC

#macro speak_from_pairs : PROCchoose_reply : note_matched_words : PROCspeak(name$,colour%)

DEF PROCcharacter_speaks
  !own_line=last_line_of(side%)
  last_heard%=others_last_line
  heard_before%=extra_line
  IF joined%=just_joined THEN heard_before%=last_heard% : last_heard%=extra_line
#if tape
  speak_from_pairs
#else
  IF is_story THEN PROCstory_speaks ELSE speak_from_pairs
#endif
  PROCkeep_line(side%)
  joined%=turns_left_after_this
ENDPROC

REM Shows and prints the reply. Its speaker is what $you stands for in the answer.
DEF PROCspeak(text$,number%)
  $listener=text$
  $shown=CHR$number%+"{row}"+text$+": "+$reply
  PROCshow_line
ENDPROC

REM Takes: shown = a colour, a new row, then the line.
DEF PROCshow_line
  PROCscroll_in
  REM The character may have remembered something, and a wait for the printer may end in BREAK.
  CALL seal
  IF printing% THEN PROCprint
ENDPROC

REM As PROCshow_line, but for the screen alone.
DEF PROCscroll_in
  PROCbody_window
  Y%=dialogue_row%
  CALL show
  REM A Master that is configured NOSCROLL has not yet left the last row.
  IF POS THEN PRINT
  dialogue_row%=VPOS
ENDPROC

DEF PROCkeep_line(number%)
  line%=last_line_of(number%)
  IF joined%=0 THEN $extra_line=$line%
  $line%=$reply
ENDPROC

#const printed_line = unpacked+2
#include "printer.bas"
#include "care.bas"
#include "why.bas"
