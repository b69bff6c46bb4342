REM The Create/alter page, and the way between the Keywords and Starters pages.

#const pairs_section = 3
#const starters_section = 4

#const scripted_option = 5
#const about_option = 6
#const forgiving_option = 7
REM A newly scripted character has all the marks. Only an older file can have the first bit alone.
#const marks_bits = scripted_bit+more_marks_bit
REM The number that the kernel knows the record about a character by.
#const about_record = 255

REM The keys that both sections have. An option is numbered by its key's place, so that 1 is 1.
#const shared_keys = "UT12"
#const options_before_1 = 2
#const undo_option = -1
#const talk_option = 0
#const other_section_option = 1
#const other_character_option = 2

DEF PROCcreate_page
  REPEAT
    PROCpage(~"Create/alter")
    PROCshow_character(0)
    PROCshow_character(1)
    PROCshow(8,~"{key}3{plain}Keywords and Responses{row}{row}4{plain}Starters{row}{row}5{plain}Plain or scripted" \
      +~"{row}6{plain}A line about it{row}7{plain}Forgiving ears{row}8{plain}Forgetful")
    PROCmenu(~"To name a character, press 1 or 2.","12345678")
    IF choice%<3 THEN PROCname_character ELSE PROCalter_character
  UNTIL FALSE

REM 0 if it is off, and so the length of a word that is to be left out.
#macro switch(bit) = me%?at_switches AND bit

REM Says who is in a place, and beneath that what is switched on.
DEF PROCshow_character(place%)
  PROCshow(4+2*place%,"{key}"+CHR$(ASC"1"+place%)+FNsummary(place%))
  IF status% THEN IF me%?at_switches THEN PRINT TAB(3,5+2*place%);STRING$(-(switch(marks_bits)=scripted_bit),"older marks "); \
    LEFT$("forgiving ",switch(forgiving_bit));LEFT$("forgetful",9*switch(forgetful_bit))
ENDPROC

DEF PROCname_character
  PROCselect(choice%-1)
#if not tape
  PROCleave_if_story(to_edit)
#endif
  PROCask(~"Type the name",max_name)
  PROCneed_name
  IF ?fault=0 THEN PROCcheck_name_is_free : IF ?fault=0 AND $entry<>name$ THEN CALL rename
ENDPROC

REM The other options work on A, or on B if it is the only one that can be altered.
DEF PROCalter_character
  PROCselect(-(?status=absent))
#if not tape
  IF is_story AND other_status THEN PROCselect(1)
#endif
  PROCneed_character
  IF choice%<scripted_option THEN PROCeditor(choice%,0)
  option%=choice%
  IF other_status THEN PROCmenu(~"Change character A or B?","AB") : PROCselect(choice%-1)
#if not tape
  PROCleave_if_story(to_edit)
#endif
  IF option%=about_option THEN PROCdescribe ELSE PROCswitch
ENDPROC

DEF PROCdescribe
  PROCblank_fields
  IF switch(about_bit) THEN A%=about_record : CALL fetch
  PROCenter_field(response_text,max_about,as_text,~"Type a line about it")
  IF differs% THEN CALL describe : PROCcheck_room
ENDPROC

REM Takes: option% = add_option to begin with a new pair.
DEF PROCeditor(section%,option%)
  REPEAT
#if not tape
    PROCleave_if_story(to_edit)
#endif
    IF section%=pairs_section THEN PROCpairs_page ELSE PROCstarters_page
    IF option%=other_section_option THEN section%=(pairs_section+starters_section)-section%
    IF option%=other_character_option THEN PROCselect(other_side) : PROCneed_character
    IF option%=undo_option THEN PROCundo
  UNTIL option%=talk_option
  CALL leave_for_dialogue

REM Brings back the latest deletion, and goes to it.
DEF PROCundo
  CALL undo
  IF ?fault THEN VDU 7 ELSE IF ?key_text=cr THEN section%=starters_section ELSE section%=pairs_section : bookmark=?pair
ENDPROC

REM Turns a switch over, but only if all the character's pairs then read well as marks.
DEF PROCswitch
  IF option%=forgiving_option THEN A%=forgiving_bit ELSE A%=forgetful_bit
  IF option%=scripted_option THEN A%=switch(marks_bits) EOR marks_bits AND switch(scripted_bit)=0
  CALL switch_bits
  IF ?fault THEN bookmark=?pair : PROCtell(~"First change pair "+STR$(?pair+1)+". "+FNexplanation)
ENDPROC
