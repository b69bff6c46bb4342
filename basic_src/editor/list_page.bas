REM The list of Keywords, a page at a time.

#const no_page = -1

REM Changes: pair%, to the one that is chosen.
DEF PROClist_page(page%)
  PROCfoot(~"{plain}Use the{key}arrows{plain}or a{key}number{plain}or a first{row}letter{plain}and then{key}RETURN{row}{row}" \
    +~"{problem}! An earlier Keyword hides this one.")
  start_list(pair%,pairs%,0)
  REM No key here does harm, so they may all repeat.
  CALL start_typing
  REPEAT
    IF page%<>pair% DIV list_rows THEN page%=pair% DIV list_rows : PROCdraw_list(page%*list_rows)
    A%=GET
    CALL keyword_list_key
    pair%=?pick
    bookmark=pair%
  UNTIL A%=cr
  CALL stop_typing
ENDPROC

DEF PROCdraw_list(number%)
  PROCheading(~"Pairs: "+STR$pairs%)
  REPEAT
    A%=number%
    CALL find_hider
    number%=number%+1
    IF ?fault THEN VDU space,red,ASC"!" ELSE VDU space,colour%,space
    PRINT RIGHT$("  "+STR$number%,3);" ";$key_text;
    IF RIGHT$($key_text,1)=" " THEN VDU delete,ASC"["
    PRINT
  UNTIL number%=pairs% OR number% MOD list_rows=0
  CALL show_pointer
ENDPROC
