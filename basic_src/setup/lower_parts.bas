REM Dealings with the parts that never arise while this one is out of memory.

#macro pool_end = !(bounds+last_of_run) AND &FFFF
#macro pool_size = !(bounds+last_of_run)-!bounds AND &FFFF

REM Lets the selected character grow by this much, over the list of Keywords if need be.
DEF PROCmake_room(number%)
  IF pool_end+number%>kernel_start THEN PROCmove_pool(list_start)
ENDPROC

#if tape
REM Any part takes minutes to find again, so ears and marks push the editor out only if they will be used.
#macro lowest_kept = FNlowest_part_used(?(header+at_switches) OR other_switches AND other_status>0)
#macro other_switches = ?(!((bounds+4)-4*side%)+at_switches)

DEF FNlowest_part_used(X%)
  IF X% AND more_marks_bit THEN =marks_start
  IF X% AND forgiving_bit THEN =ears_start
=talk_start
#else
#macro lowest_kept = ears_start
#endif

REM While that keeps the talk part whole, the list and then the editor make way instead of the upper parts.
REM The characters can then talk with the disc out.
DEF PROCmake_room_to_load(number%)
  IF pool_end+number%<=lowest_kept THEN ENDPROC
  line%=floor%+pool_size+number%
  IF line%<=lowest_kept-list_start THEN PROCmove_pool(list_start) \
    ELSE IF line%<=talk_start-editor_start THEN PROCmove_pool(editor_start) ELSE PROCmake_room(number%)
ENDPROC

REM Moves the pool, to start this far above the floor.
DEF PROCmove_pool(line%)
  !target=floor%+line%
  CALL slide
  PROCselect(side%)
ENDPROC

#if tape
REM A word compares as the top half of four bytes does, unless the two are equal.
#macro lies_above_lower_parts(part) = !(part_starts-4+2*part)>!(empty_bounds-2)

REM After RUN, so that the tape need not be wound back. A part for which PAGE leaves no room waits until needed.
DEF PROCfetch_all
  FOR option%=editor_part TO last_part_on_tape
    IF option%<=list_part OR lies_above_lower_parts(option%) THEN PROCneed(option%)
  NEXT
  CALL abandon
#endif
