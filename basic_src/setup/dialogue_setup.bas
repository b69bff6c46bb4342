REM The questions before a dialogue.

REM kind% is the dialogue's number on the page: 1 for A and B, 2 for A and you, 3 for B and you.
#const watching = 1
#macro side_with_you = kind% AND 1

DEF PROCdialogue_page
  PROCpage("Dialogue")
  keys$=""
  PROCoffer(1,FNname(0)+~"{plain}and"+FNname(1),status%*?status)
  FOR place%=0 TO 1
    PROCoffer(place%+2,FNname(place%)+~"{plain}and you",status%)
  NEXT
  IF keys$="" THEN PROCneed_character
  PROCmenu(~"Who is to talk? Press a number.",keys$)
  kind%=key%-ASC"0"

  PROCneed_starters
  IF kind%<>watching THEN PROCmenu(~"Who speaks first?{row}{row}1"+FNname(side%)+~"{row}2{plain}You","12")
  you_first%=choice%=2
  PROCask(~"Type your name",max_player_name)
  $person=$entry
  IF ?person=cr THEN $person="YOU"
  printing%=FNyes(~"Print the dialogue?{row}You need a printer for that.")
  answered%=TRUE
ENDPROC

REM Readies the last kind of dialogue again, and asks only if there has been none.
DEF PROCget_ready
  IF NOT answered% THEN PROCdialogue_page
  PROCneed_starters
ENDPROC

REM Shows one kind of dialogue if its characters are present, and adds its number to keys$.
DEF PROCoffer(number%,text$,present%)
  IF present% THEN PROCshow(2+2*number%,"{key}"+STR$number%+text$) : keys$=keys$+STR$number%
ENDPROC

REM Leaves selected the character who is to talk with you.
DEF PROCneed_starters
  IF kind%=watching THEN PROCneed_starter(0)
  PROCneed_starter(side_with_you)
ENDPROC

DEF PROCneed_starter(number%)
  PROCselect(number%)
  PROCneed_character
  IF me%?at_starters=0 THEN PROCcannot(name$+~" needs a Starter.")
ENDPROC
