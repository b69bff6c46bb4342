REM The Load page.

DEF PROCload_page
  PROCchoose_place("Load")
  PROCguard_changes
  PROCread_header
  $entry=$(header+at_name)
  PROCcheck_name_is_free
  IF ?fault THEN CALL abandon
  PROCdrop
  !target=me%+length%
  CALL resize
  PROCread_rest
  own_status=saved
ENDPROC
