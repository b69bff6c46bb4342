REM Menus and text entry.

REM Waits for one of the keys, letters in either case. Gives: choice% = its place among them, from 1.
DEF PROCkey(keys$)
  CALL seal
  REPEAT
    key%=GET
    choice%=INSTR(keys$,CHR$(key%+32*(key%>96 AND key%<123)))
  UNTIL choice%
ENDPROC

REM Starts to edit what is in entry, under a prompt. The kernel's line_key then takes each key.
REM Takes: field_kind% = as_text, as_keyword or as_response; caret, which is 0 unless it has just been set.
DEF PROCprompt(text$,limit%,field_kind%)
  PROCfoot(text$+~", then RETURN")
  A%=limit%
  X%=field_kind%
  CALL open_line
  REM The first key that changes anything draws the line again, and so wipes this away.
  IF ?caret=0 AND (?line_length>0 OR ?has_no_draft=0) THEN \
    PROCshow(foot_bottom,~"{plain}Press{key}COPY{plain}to edit the old words") : VDU 31,1,line_top
ENDPROC

DEF PROCtype
  REPEAT
    key%=GET
    A%=key%
    CALL line_key
  UNTIL key%=cr
ENDPROC

REM Checks that entry is a name, and puts it in capitals. Gives: fault.
DEF PROCneed_name
  CALL check_name
  IF ?fault THEN PROCtell(~"A name has 1 to {max_name} letters or digits, and starts with a letter.")
ENDPROC
