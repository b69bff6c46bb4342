REM The questions before a dialogue.

DEF PROCdialogue_page
  PROCpage("Dialogue")
  keys$=""
  PROCoffer(1,FNname(0)+~"{plain}and"+FNname(1),status%*other_status%)
  FOR place%=0 TO 1
    PROCoffer(place%+2,FNname(place%)+~"{plain}and you",status%)
  NEXT
  IF keys$="" THEN PROCneed_character
  PROCmenu(~"Who is to talk? Press a number.",keys$)
  kind%=key%-48

  IF kind%=1 THEN PROCneed_starter(0)
  PROCneed_starter(kind% AND 1)
  IF kind%>1 THEN PROCmenu(~"Who speaks first?{row}{row}1"+FNname(side%)+~"{row}2{plain}You","12")
  you_first%=choice%=2
  PROCask(~"Type your name",max_player_name)
  you$=$entry
  IF you$="" THEN you$="YOU"
  printing%=FNyes(~"Print the dialogue?{row}You need a printer for that.")
  IF kind%=1 THEN PROCwatch_dialogue
  PROCdialogue_with_you

REM Shows one kind of dialogue if its characters are present, and adds its number to keys$.
DEF PROCoffer(number%,text$,present%)
  IF present% THEN PROCshow(2+2*number%,"{key}"+STR$number%+text$) : keys$=keys$+STR$number%
ENDPROC

DEF PROCneed_starter(number%)
  PROCselect(number%)
  IF me%?at_starters=0 THEN PROCcannot(name$+~" needs a Starter.")
ENDPROC
