REM The Load page.

DEF PROCload_page
  PROCchoose_place(~"Load")
  PROCguard_changes
  PROCclear_from(body_top)
#if tape
  PROCprompt_for_file
  PROCtype
#else
  IF on_disc% THEN PROCfinish_last_save
  PROCpick_file
#endif
  PROCload
ENDPROC

REM Loads the file named in entry into the selected place.
DEF PROCload
  PROCread_header
  PROCcheck_name_is_free
  IF ?fault THEN CALL abandon
  PROCdrop
  PROCmake_room_to_load(length%)
  !target=me%+length%
  CALL resize
#if tape
  PROCread_rest : CALL verify
#else
  IF file_is_a_story THEN PROCread_from_tape : PROCclose_files : ?fault=USR(check_checksum) ELSE PROCread_rest : CALL verify
#endif
  IF ?fault THEN PROCdrop : PROCdamaged
  own_status=saved
ENDPROC

REM Refuses the name in entry if the other character has it. Gives: fault.
DEF PROCcheck_name_is_free
  IF other_status THEN IF $entry=other_name THEN PROCtell(~"The other character has that name.") : ?fault=TRUE
ENDPROC
