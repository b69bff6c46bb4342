REM Taking what is typed at a prompt.

DEF PROCtype
  REPEAT
    A%=GET
    CALL line_key
  UNTIL A%=cr
ENDPROC

REM Checks that entry is a name, and puts it in capitals. Gives: fault.
DEF PROCneed_name
  CALL check_name
  IF ?fault THEN PROCtell(~"A name has 1 to {max_name} letters or digits, and starts with a letter.")
ENDPROC
