REM The list of Keywords, a page at a time.

#const no_page = -1

REM Changes: pair%, to the one that is chosen.
DEF PROClist_page(page%)
  PROCfoot(~"Pick with the arrows, a number or a letter, then RETURN{row}{row}{problem}! means an earlier Keyword hides it")
  start_list(pair%,pairs%,0)
  REM No key here does harm, so they may all repeat.
  CALL start_typing
  REPEAT
    IF page%<>pair% DIV list_rows THEN PROCdraw_list
    A%=GET
    CALL keyword_list_key
    pair%=?pick
    bookmark=pair%
  UNTIL A%=cr
  CALL stop_typing
ENDPROC

DEF PROCdraw_list
  page%=pair% DIV list_rows
  PROCheading(~"Pairs: "+STR$pairs%)
  A%=page%*list_rows
  X%=colour%
  CALL draw_keywords
ENDPROC
