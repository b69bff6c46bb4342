REM Typing a Keyword, Response or Starter, and storing it.

#const advice_row = 16
#const longest_deleted = 31
#macro has_advice = differs%

REM Asks until the text will do. After a mistake it is still there, with the cursor on the wrong mark.
REM Takes: field% = key_text or response_text, holding the old text, if any; field_kind%, for PROCprompt.
REM Gives: the new text there, and differs%.
DEF PROCenter_field(field%,limit%,field_kind%,text$)
  PROCmake_room(record_overhead+max_keyword+max_response)
  $kept=$field%
  $entry=$kept
  REM A pair starts with its Keyword, and news of a deletion may still be there.
  has_advice=field%=key_text
  REPEAT
    PROCprompt(text$,limit%,field_kind%)
    PROCtype
    IF ?line_length=0 THEN $entry=$kept
    A%=field_kind%
    CALL tidy_field
    $field%=$entry
    CALL check_typed
    IF has_advice THEN PROCclear_from(advice_row)
    IF ?fault THEN has_advice=TRUE : VDU 7 : PROCshow(advice_row,"{problem}"+FNexplanation) : \
      ?caret=?fault_place : IF ?fault=blank_fault THEN ?caret=LEN$entry+1
  UNTIL ?fault=0
  differs%=$entry<>$kept
ENDPROC

DEF PROCblank_fields
  $key_text=""
  $response_text=""
ENDPROC

REM Puts the kernel's fault into words.
DEF FNexplanation
  key%=?fault_mark
  IF ?fault=blank_fault THEN =~"Please type some words."
  IF key%=caret_sign THEN =~"A ^ needs a sign after it."
  IF ?fault=name_fault THEN =~"A mark needs a name of 1 to {max_name} letters or digits."
  IF ?fault=empty_fault THEN =~"A / or & needs words on both sides."
=~"This "+CHR$key%+~" must go "+FNright_place

REM Takes: key% = the mark.
DEF FNright_place
  IF key%=star THEN =~"at the end."
  IF key%=dollar OR key%=equals THEN =~"in a Response."
  IF key%=hash THEN =~"in a Keyword, with / or & beside it."
  IF key%=percent THEN =~"at the start, like %score>3."
  IF key%=greater AND ?switches AND more_marks_bit THEN =~"at the start or the end."
=~"at the start."

REM Stores key_text and response_text as a record, or removes one.
REM Takes: A% = the record's number; Y% = adding, removing or replacing.
DEF PROCedit(A%,Y%)
  CALL edit
  PROCcheck_room
ENDPROC

DEF PROCcheck_room
  IF ?fault THEN PROCtell(~"Sorry, the memory is full. Delete or shorten something.")
ENDPROC

DEF PROCsay_deleted(text$)
  PROCshow(advice_row,~"{plain}Deleted "+LEFT$(text$,longest_deleted)+~"{row}{key}U{plain}brings it back.")
ENDPROC

DEF PROCrefuse(text$)
  PROCtell(~"Sorry, a character has room for only "+text$+".")
ENDPROC

REM Clears the body, and says whose it is.
DEF PROCheading(text$)
  PROCclear_from(body_top)
  PROCshow(3,CHR$colour%+name$+"{plain}"+text$)
ENDPROC
