REM Takes up the places of A and B as the last run left them, or else starts with both empty.

#const most_room = full_size+memories_size

#if tube
#const sharers = 1
#else
#const sharers = 2
#endif

#macro this_run = kernel_stamp EOR floor%
#macro status_after_a_break = changed+(status%=saved)

REM After BREAK, or anything else typed since, a character is kept only if it is still whole.
DEF PROCopen_places
  room%=(pool_limit-floor%) DIV sharers
  IF room%>most_room THEN room%=most_room
  !room=room%
  !floor=floor%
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
  !bounds=(floor%+editor_size)*&10001
#if tube
  !(bounds+4)=upper_place%
  !(bounds+6)=upper_place%
#else
  !(bounds+4)=!bounds
#endif
  !last_run=this_run
ENDPROC
