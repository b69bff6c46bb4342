REM The Keywords/Responses page. pair% is the pair to be shown, from 0, and drawn% says that it is.

REM Centiseconds before a held arrow starts to repeat, and between repeats.
#const first_repeat = 40
#const next_repeat = 4
#const legend_row = 14

#const add_option = 3
#const change_option = 4
#const delete_option = 5
#const insert_option = 6
#const move_option = 7
#const list_option = 8
#if comforts
#const list_key = "L"
#const list_hint = "L{plain}List {key}"
#else
#const list_key = ""
#const list_hint = ""
#endif

#const left_as_capital = left_key-to_capital
#const right_as_capital = right_key-to_capital
#const scan_step = (right_key_scan-left_key_scan) DIV 2
#macro scan_of_arrow = scan_step*step%+(left_key_scan+scan_step)

REM The keyboard's own repeat is off, lest a held 5 delete many pairs, so a held arrow is watched for wait%.
#macro watch_arrow : started%=TIME : REPEAT key%=INKEY(scan_of_arrow) : UNTIL key%=0 OR TIME>started%+wait%
#macro is_still_held = step% AND key%

#macro count_pairs : pairs%=me%?at_pairs

REM Takes: option% = add_option to begin with a new pair.
REM Returns with an option% that the Starters page has too.
DEF PROCpairs_page
  PROCpage(~"Keywords/Responses")
  pair%=bookmark
  count_pairs
  IF option%=add_option THEN PROCnew_pair
  PROCdraw_labels
  REPEAT
    IF pair%>=pairs% THEN pair%=pairs%+(pairs%>0)
    option%=0
    PROCfoot(~"1{plain}Starters       {key}2{plain}Other character{row}" \
      +~"3{plain}Add a pair     {key}4{plain}Change a pair{row}" \
      +~"5{plain}Delete a pair  {key}6{plain}Insert a pair{row}" \
      +~"7{plain}Move a pair  {key}{arrows}{plain}Look through{row}" \
      +~"{list_hint}U{plain}Undo   {key}T{plain}Talk")
    PROCbrowse("{shared_keys}34567{list_key}")
    option%=choice%-(2+options_before_1)
    IF option%>add_option AND pairs%=0 THEN VDU 7 ELSE PROCpair_option
  UNTIL option%<add_option
ENDPROC

DEF PROCpair_option
  IF option%=add_option OR option%=insert_option THEN PROCnew_pair
  IF option%=change_option THEN PROCchange_pair
  IF option%=delete_option THEN PROCedit(pair%,removing) : count_pairs : PROCdraw_labels : PROCsay_deleted($key_text)
  IF option%=move_option THEN PROCmove_pair
#if comforts
  IF option%=list_option THEN PROCshow_list
#endif
ENDPROC

#if comforts
DEF PROCshow_list
  IF pool_size+floor%>kernel_start-lower_size THEN PROCtell(~"The memory is too full for the list.") : ENDPROC
  PROCneed(list_part)
  IF has_fetched THEN PROCpage(~"Keywords/Responses")
  PROClist_page(no_page)
  REM An edit may push the list out.
  !routine_lists=!(floor%+(editor_start+at_routines))
  PROCdraw_labels
ENDPROC
#endif

DEF PROCdraw_labels
  drawn%=FALSE
  IF pairs%=0 THEN PROCheading(~"has no pairs yet.{row}{row}{key}Press 3 to add one.") : ENDPROC
  PROCheading(~"Pair{row}{row}{plain}Keyword{row}{row}{row}Response")
  IF switch(scripted_bit) THEN \
    PROCshow(legend_row,CHR$colour%+~"(said){filled_in_colour:char}(filled in){not_said_colour:char}(not said)")
ENDPROC

REM Steps through the list with the arrows, until one of the keys is pressed.
REM Gives: choice% = its place among them, plus 2.
DEF PROCbrowse(keys$)
  step%=0
  REPEAT
    IF option%<>move_option THEN bookmark=pair%
    IF drawn% OR pairs%=0 THEN drawn%=FALSE ELSE A%=bookmark : CALL fetch : PROCshow_pair
    IF step% THEN watch_arrow
    IF is_still_held THEN wait%=next_repeat \
      ELSE wait%=first_repeat : PROCkey("{left_as_capital:char}{right_as_capital:char}"+keys$) : step%=(choice%=1)-(choice%=2)
    pair%=pair%+step%
    IF pair%<0 OR pair%>=pairs% THEN pair%=pair%-step%
  UNTIL step%=0
ENDPROC

REM Shows key_text and response_text as pair number pair% of pairs%.
DEF PROCshow_pair
  PRINT TAB(LEN(name$)+7,3);pair%+1;" of ";pairs%;" ";
  X%=colour%
  CALL draw_pair
ENDPROC

REM Adds a pair at the end, or inserts one. Nothing is stored until both fields have been typed.
DEF PROCnew_pair
  IF pairs%=max_pairs THEN PROCrefuse(~"{max_pairs} pairs") : ENDPROC
  IF option%=add_option THEN pair%=pairs%
  pairs%=pairs%+1
  PROCdraw_labels
  PROCblank_fields
  PROCenter_keyword
  PROCenter_response
  X%=colour%
  CALL draw_response
  PROCedit(pair%,adding)
  IF ?fault THEN count_pairs : PROCdraw_labels ELSE drawn%=TRUE
ENDPROC

REM A new Keyword is stored at once, so that ESCAPE then changes it alone, as the booklet says.
DEF PROCchange_pair
  PROCenter_keyword
  REM In a scripted character, the old Response may not suit the new Keyword.
  A%=as_response
  CALL check_typed
  IF ?fault=0 AND differs% THEN PROCedit(pair%,replacing)
  PROCenter_response
  IF differs% THEN PROCedit(pair%,replacing)
ENDPROC

DEF PROCenter_keyword
  PROCshow_pair
  PROCenter_field(key_text,max_keyword,as_keyword,~"Type the Keyword")
ENDPROC

DEF PROCenter_response
  PROCshow_pair
  PROCenter_field(response_text,max_response,as_response,~"Type the Response")
ENDPROC

REM Nothing moves until RETURN, so ESCAPE has nothing to undo. The bookmark stays on the pair meanwhile.
DEF PROCmove_pair
  PROCclear_from(advice_row)
  PROCfoot(~"{arrows}{plain}Move this pair{row}{row}RETURN{plain}Put it there")
  PROCbrowse(CHR$cr)
  A%=bookmark
  Y%=pair%
  IF A%<>Y% THEN CALL move_pair
ENDPROC
