REM The Starters page.

REM Returns with option% = 1 for the Keywords and Responses, or 2 for the other character.
DEF PROCstarters_page
  PROCpage("Starters")
  REPEAT
    starters%=me%?at_starters
    PROCclear(body_top,usual_rule-1)
    PROCshow(3,FNname(side%)+~"{plain}Starters: "+STR$starters%)
    FOR place%=1 TO max_starters
      IF place%<=starters% THEN A%=me%?at_pairs+place%-1 : CALL fetch : \
        PROCshow(3*place%+1,CHR$colour%+STR$place%+" "+$response_text)
    NEXT
    PROCmenu(~"1{plain}Keywords/Responses{row}2{plain}Other character{row}" \
      +~"3{plain}Add a Starter  {key}4{plain}Change Starter{row}5{plain}Delete Starter","12345")
    option%=choice%
    IF option%=3 THEN PROCadd_starter
    IF option%>3 THEN PROCalter_starter
  UNTIL option%<3
ENDPROC

DEF PROCadd_starter
  IF starters%=max_starters THEN PROCrefuse(~"{max_starters} Starters") : ENDPROC
  PROCblank_fields
  PROCenter_starter
  PROCedit(at_starters,me%?at_pairs+starters%,adding)
ENDPROC

REM Changes or deletes one.
DEF PROCalter_starter
  IF starters%=0 THEN VDU 7 : ENDPROC
  PROCmenu(~"Which Starter? Press its number.",LEFT$("1234",starters%))
  A%=me%?at_pairs+choice%-1
  IF option%=5 THEN PROCedit(at_starters,A%,removing) : ENDPROC
  CALL fetch
  PROCenter_starter
  IF differs% THEN PROCedit(at_starters,A%,replacing)
ENDPROC

DEF PROCenter_starter
  PROCenter_field(response_text,max_response,as_text,~"Type the Starter")
ENDPROC
