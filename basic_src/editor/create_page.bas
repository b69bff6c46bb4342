REM The Create/alter page, and the way between the Keywords and Starters pages.

#const pairs_section = 3
#const starters_section = 4

DEF PROCcreate_page
  REPEAT
    PROCpage("Create/alter")
    PROCshow(4,"{key}1"+FNsummary(0)+~"{row}{row}2"+FNsummary(1))
    PROCshow(8,~"{key}3{plain}Keywords and Responses{row}{row}4{plain}Starters{row}{row}5{plain}Plain or scripted")
    PROCmenu(~"Press a number. To name a character, press 1 or 2.","12345")
    IF choice%<3 THEN PROCname_character ELSE PROCalter_character
  UNTIL FALSE

DEF PROCname_character
  PROCselect(choice%-1)
  PROCask_name(~"Type the name",max_name)
  IF ?fault=0 THEN PROCcheck_name_is_free : IF ?fault=0 AND $entry<>name$ THEN CALL rename
ENDPROC

REM Options 3, 4 and 5 work on A, or on B if it is alone.
DEF PROCalter_character
  PROCselect(-(?status=absent))
  PROCneed_character
  IF choice%=5 THEN PROCswitch_scripted : ENDPROC
  section%=choice%
  pair%=0
  REPEAT
    IF section%=pairs_section THEN PROCpairs_page ELSE PROCstarters_page
    IF option%=1 THEN section%=(pairs_section+starters_section)-section% \
      ELSE PROCselect(1-side%) : PROCneed_character : pair%=0
  UNTIL FALSE

REM A character becomes scripted only if all its pairs read well as marks.
DEF PROCswitch_scripted
  IF other_status% THEN PROCmenu(~"Change character A or B?","AB") : PROCselect(choice%-1)
  CALL switch_scripted
  IF ?fault THEN PROCtell(~"First change pair "+STR$(?pair+1)+". "+FNexplanation)
ENDPROC
