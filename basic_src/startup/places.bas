REM Takes up the places of A and B as the last run left them, or else starts with both empty.

#const most_room = full_size+memories_size

#if tube
#const sharers = 1
#const read_top_of_memory = &84
REM Two will not fit below BASIC. Ordinary BASIC leaves memory free above it, and HiBASIC below it.
REM Each of these is the start and the end of an empty block.
#const above_basic = &C000C000
#const below_hibasic = &80008000
#macro has_hibasic = (USR(osbyte) AND &FF0000)>&800000
#else
#const sharers = 2
#endif

#macro this_run = kernel_stamp EOR HIMEM
#macro status_after_a_break = changed+(status%=saved)

REM After BREAK, or anything else typed since, a character is kept only if it is still whole.
DEF PROCopen_places
  room%=(pool_limit-HIMEM) DIV sharers
  IF room%>most_room THEN room%=most_room
  !room=room%
  IF NOT rejoining OR !last_run<>this_run THEN PROCempty_places
  CALL finish_change
  CALL seal
  FOR place%=0 TO 1
    PROCselect(place%)
    CALL verify
    IF ?fault=0 AND status% THEN own_status=status_after_a_break : CALL trim ELSE PROCdrop
  NEXT
ENDPROC

DEF PROCempty_places
  ?pending=0
  !status=0
  !bounds=(HIMEM+editor_size)*&10001
#if tube
  A%=read_top_of_memory
  IF has_hibasic THEN !(bounds+4)=below_hibasic ELSE !(bounds+4)=above_basic
#else
  !(bounds+4)=!bounds
#endif
  !last_run=this_run
ENDPROC
