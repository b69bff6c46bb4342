REM Menus and text entry.

REM Every key from a up is moved down, as a letter is to its capital.
#const to_capital = 32

REM Waits for one of the keys, letters in either case. Gives: choice% = its place among them, from 1.
DEF PROCkey(keys$)
  CALL seal
  REPEAT
    key%=GET
    choice%=INSTR(keys$,CHR$(key%+to_capital*(key%>96)))
  UNTIL choice%
ENDPROC

REM Starts to edit what is in entry, under a prompt. The kernel's line_key then takes each key.
REM Takes: A% = its limit; X% = as_text, as_keyword or as_response; caret, 0 unless it has just been set.
DEF PROCprompt(text$,A%,X%)
  PROCfoot(text$+~", then RETURN")
  CALL open_line
  REM The first key that changes anything draws the line again, and so wipes this away.
  IF ?caret=0 AND (?line_length>0 OR ?has_no_draft=0) THEN \
    PROCshow(foot_bottom,~"{plain}Press{key}COPY{plain}to edit the old words") : VDU 31,1,line_top
ENDPROC
