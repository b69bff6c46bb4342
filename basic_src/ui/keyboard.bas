REM Menus and text entry.

REM Waits for one of the keys, letters in either case. Gives: choice% = its place among them, from 1.
DEF PROCkey(keys$)
  CALL seal
  REPEAT
    key%=GET
    choice%=INSTR(keys$,CHR$(key%+32*(key%>96 AND key%<123)))
  UNTIL choice%
ENDPROC

REM Asks for new text, and tidies it. Gives: entry.
DEF PROCask(text$,limit%)
  $entry=""
  PROCtype(text$,limit%,as_text)
ENDPROC

REM As PROCask, but starts with what is in entry, and tidies it as A% says.
REM Gives: also typed%, which is 0 for RETURN alone.
DEF PROCtype(text$,limit%,A%)
  PROCfoot(text$+~", then RETURN")
  REM In a window of its own, DELETE can go back up a row.
  VDU 28,1,foot_bottom,39,rule_row%+2,30,23,1,1;0;0;0;
  PRINT $entry;
  typed%=LEN$entry
  CALL start_typing
  REPEAT
    key%=GET
    IF key%=delete AND typed%>0 THEN typed%=typed%-1 : VDU delete
    IF key%<space OR key%>=delete THEN ELSE \
      IF typed%<limit% THEN ?(entry+typed%)=key% : typed%=typed%+1 : VDU key% ELSE VDU 7
  UNTIL key%=cr
  ?(entry+typed%)=cr
  CALL stop_typing
  CALL tidy
  VDU 23,1,0;0;0;0;26
ENDPROC

REM Asks for a name, and puts it in capitals. Gives: entry, and fault if it was no name.
DEF PROCask_name(text$,limit%)
  PROCask(text$,limit%)
  CALL check_name
  IF ?fault THEN PROCtell(~"A name has 1 to {max_name} letters or digits, and starts with a letter.")
ENDPROC
