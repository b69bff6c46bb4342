REM Takes up the places of A and B as the last run left them, or else starts with both empty.

#const most_room = full_size+memories_size

#if tube
#const sharers = 1
#else
#const sharers = 2
#endif

#macro this_run = kernel_stamp EOR floor%

REM After BREAK, or anything else typed since, a character is kept only if it is still whole.
DEF PROCopen_places
  room%=(pool_limit-floor%) DIV sharers
  IF room%>most_room THEN room%=most_room
  !floor=floor%*&10001+editor_start*&10000
  !(floor+4)=floor%+list_start
  !room=room%
  IF NOT rejoining OR !last_run<>this_run THEN PROCempty_places
  CALL finish_change
  CALL seal
  FOR place%=0 TO 1
    PROCselect(place%)
    IF status%>0 AND is_intact THEN CALL trim ELSE PROCdrop
  NEXT
ENDPROC

DEF PROCempty_places
  ?pending=0
  !status=0
  !bounds=(floor%+lower_size)*&10001
#if tube
  !(bounds+4)=upper_place%
  !(bounds+6)=upper_place%
#else
  !(bounds+4)=!bounds
#endif
  !last_run=this_run
ENDPROC

REM An edit changes this, and so does anything that spoils the swap table.
DEF FNswaps_sum
  !target=PAGE+(TOP-PAGE)*&10000
  X%=USR(add_up_bytes)
  !target=!swaps_at
  !count=swap_room
=(X% EOR USR(add_up_bytes)) AND &FFFF
