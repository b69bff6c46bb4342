REM The questions before a dialogue.

REM kind% is the dialogue's number on the page: 1 for A and B, 2 for A and you, 3 for B and you.
#const watching = 1
#macro first_side(kind) = kind DIV 3
#macro last_side(kind) = kind AND 1

REM Readies the last kind of dialogue again, and asks only if there has been none or somebody in it has gone.
DEF PROCdialogue_page
  IF answered% THEN IF ?(status+first_side(kind%))*?(status+last_side(kind%)) THEN PROCneed_starters : ENDPROC
  PROCpage(~"Dialogue")
  PROCoffer_dialogues
  IF keys$="" THEN PROCneed_character
  PROCmenu(~"Who is to talk? Press a number.",keys$)
  kind%=key%-ASC"0"

  PROCneed_starters
  IF kind%<>watching THEN PROCmenu(~"Who speaks first?{row}{row}1"+FNname(side%)+~"{row}2{plain}You","12")
  you_first%=choice%=2
  $entry=""
  PROCprompt(~"Type your name",max_player_name,as_private)
  PROCtype
  IF ?entry=cr THEN $entry="YOU"
  $person=$entry
  printing%=FNyes(~"Print the dialogue?{row}You need a printer for that.")
  answered%=TRUE
ENDPROC

#macro partner = $kept
#macro has_partner = key%

REM Shows each kind of dialogue whose characters are present. Gives: keys$ = their numbers.
DEF PROCoffer_dialogues
  keys$=""
  partner=FNname(1)
  has_partner=status%
  FOR place%=1 TO 3
    PROCselect(first_side(place%))
    IF status%*has_partner THEN keys$=keys$+STR$place% : \
      PROCshow(2+2*place%,"{key}"+STR$place%+CHR$colour%+name$+~"{plain}and"+partner)
    partner=~"{plain}you"
    has_partner=TRUE
  NEXT
ENDPROC

REM Leaves selected the character who is to talk with you.
DEF PROCneed_starters
  FOR place%=first_side(kind%) TO last_side(kind%)
    PROCselect(place%)
    PROCneed_character
    IF me%?at_starters=0 THEN PROCcannot(name$+~" needs a Starter.")
  NEXT
ENDPROC
