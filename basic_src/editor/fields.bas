REM Typing a Keyword, Response or Starter, and storing it.

#const advice_row = 16

REM Asks until the text will do. After a mistake it is still there to be put right.
REM Takes: field% = key_text or response_text, holding what RETURN alone keeps; A% = its kind.
REM Gives: the new text there, and differs%.
DEF PROCenter_field(field%,limit%,A%,text$)
  $kept=$field%
  advised%=FALSE
  IF $kept>"" THEN PROCadvise(~"{plain}RETURN alone keeps the old one.")
  $entry=""
  REPEAT
    PROCtype(text$,limit%,A%)
    IF typed%=0 THEN $entry=$kept
    $field%=$entry
    CALL check_typed
    IF ?fault THEN VDU 7 : PROCadvise("{problem}"+FNexplanation)
  UNTIL ?fault=0
  IF advised% THEN PROCadvise("{plain}")
  differs%=$entry<>$kept
ENDPROC

DEF PROCblank_fields
  $key_text=""
  $response_text=""
ENDPROC

DEF PROCadvise(text$)
  PROCclear(advice_row,usual_rule-1)
  PROCshow(advice_row,text$)
  advised%=TRUE
ENDPROC

REM Puts the kernel's fault into words.
DEF FNexplanation
  IF ?fault=blank_fault THEN =~"Please type some words."
  IF ?fault=name_fault THEN =~"A mark needs a name of 1 to {max_name} letters or digits."
  IF ?fault=empty_fault THEN =~"A / or & needs words on both sides."
=~"A mark is out of place. Only a Keyword can be like >@topic #group&one/other*"

REM Stores key_text and response_text as a record, or removes one.
REM Takes: X% = at_pairs or at_starters; A% = the record's number; Y% = adding, removing or replacing.
DEF PROCedit(X%,A%,Y%)
  CALL edit
  IF ?fault THEN PROCtell(~"Sorry, the memory is full. Delete or shorten something.")
ENDPROC

DEF PROCrefuse(text$)
  PROCtell(~"Sorry, a character has room for only "+text$+".")
ENDPROC
