REM The Load page. It never asks for the program disc: if big characters have pushed the setup part out, it
REM shows the filing system's own list, and leaves the close check of the character until that part is back.

#macro has_setup = option%

DEF PROCload_page
  A%=setup_part
  has_setup=is_missing=0
  PROCchoose_place(~"Load")
  PROCguard_changes
  PROCclear_from(body_top)
#if tape
  PROCprompt_for_file
  PROCtype
#else
  IF on_disc% THEN PROCfinish_last_save : IF NOT has_setup THEN PROCbody_window : *CAT
  IF has_setup THEN PROCpick_file ELSE PROCprompt_for_file : PROCtype
#endif
  PROCread_header
  PROCcheck_name_is_free
  IF ?fault THEN CALL abandon
  PROCdrop
#if not tube
  IF has_setup THEN PROCmake_room(length%)
#endif
  !target=me%+length%
  CALL resize
  PROCread_rest
  CALL check_name
  IF ?fault OR USR(check_checksum) AND 255 THEN PROCdamaged
  is_unchecked=TRUE
  own_status=saved
  IF has_setup THEN PROCcheck_character(side%)
ENDPROC
