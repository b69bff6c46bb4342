REM What Load and the editor share: taking what is typed at a prompt, and clearing the page above it.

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

REM Clears the body from this row down. A window does it twenty times as fast as spaces do.
DEF PROCclear_from(number%)
  VDU 28,0,rule_row-1,39,number%,12,26
ENDPROC
