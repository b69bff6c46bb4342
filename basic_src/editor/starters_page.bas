REM The Starters page.

REM The other page's count is idle meanwhile.
#macro starters = pairs%
#macro starter_record(number) = me%?at_pairs+number-1

REM Returns with an option% that the Keywords/Responses page has too.
DEF PROCstarters_page
  PROCpage(~"Starters")
  PROClist_starters
  REPEAT
    PROCmenu(~"1{plain}Keywords/Responses{row}2{plain}Other character{row}" \
      +~"3{plain}Add a Starter  {key}4{plain}Change Starter{row}5{plain}Delete Starter{row}" \
      +~"U{plain}Undo           {key}T{plain}Talk","{shared_keys}345")
    option%=choice%-options_before_1
    IF option%=add_option THEN PROCadd_starter
    IF option%>add_option THEN PROCalter_starter
  UNTIL option%<add_option
ENDPROC

DEF PROClist_starters
  starters=me%?at_starters
  IF starters=0 THEN PROCheading(~"has no Starters yet.{row}{row}{key}Press 3 to add one.") : ENDPROC
  PROCheading(~"Starters: "+STR$starters)
  FOR place%=1 TO starters
    A%=starter_record(place%)
    CALL fetch
    PROCshow(3*place%+1,CHR$colour%+STR$place%+" "+$response_text)
  NEXT
ENDPROC

DEF PROCadd_starter
  IF starters=max_starters THEN PROCrefuse(~"{max_starters} Starters") : ENDPROC
  PROCblank_fields
  pair%=me%?at_pairs+starters
  PROCenter_starter(adding)
ENDPROC

REM Changes or deletes one.
DEF PROCalter_starter
  IF starters=0 THEN VDU 7 : ENDPROC
  PROCmenu(~"Which Starter? Press its number.",LEFT$("1234",starters))
  pair%=starter_record(choice%)
  A%=pair%
  CALL fetch
  IF option%=change_option THEN PROCenter_starter(replacing) : ENDPROC
  $kept=$response_text
  PROCedit(pair%,removing)
  PROClist_starters
  PROCsay_deleted($kept)
ENDPROC

REM Takes: pair% = the record's number; number% = adding or replacing.
DEF PROCenter_starter(number%)
  PROCclear_from(advice_row)
  PROCenter_field(response_text,max_response,as_text,~"Type the Starter")
  IF differs% THEN PROCedit(pair%,number%)
  PROClist_starters
ENDPROC
