REM Dealings with the parts that never arise while this one is out of memory.

REM A word compares as the top half of four bytes does, unless the two are equal.
#macro lies_above_lower_parts(part) = !(part_starts-4+2*part)>!(empty_bounds-2)

REM After RUN, so that the disc can then come out. A part for which PAGE leaves no room waits until needed.
DEF PROCfetch_all
  FOR option%=editor_part TO parts_at_start
    IF option%<=list_part OR lies_above_lower_parts(option%) THEN PROCneed(option%)
  NEXT
  CALL abandon

#if not tube
#macro pool_end = !(bounds+last_of_run) AND &FFFF
#macro pool_size = !(bounds+last_of_run)-!bounds AND &FFFF

REM Lets the selected character grow by this much, over the list of Keywords if need be.
DEF PROCmake_room(number%)
  IF pool_end+number%>kernel_start THEN PROCmove_pool(list_start)
ENDPROC

REM If it will leave a dialogue's parts whole, the list and then the editor make way instead of them.
REM The characters can then talk with the disc out.
DEF PROCmake_room_to_load(number%)
  IF pool_size+number%+floor%>ears_start-editor_start THEN PROCmake_room(number%) : ENDPROC
  IF pool_end+number%>ears_start THEN PROCmove_pool(list_start)
  IF pool_end+number%>ears_start THEN PROCmove_pool(editor_start)
ENDPROC

REM Moves both characters, to start this far above the floor.
DEF PROCmove_pool(line%)
  !target=floor%+line%
  CALL slide
  PROCselect(side%)
ENDPROC
#endif
