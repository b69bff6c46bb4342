REM Asking for a file with the disc's list on the page.

#const partner_column = 9
REM The list of names lies over kept, so this borrows a string that only menus use.
#macro usual_partner = keys$

REM While more keys are waiting, the pointer is only passing, and the disc would hold it up.
#macro has_just_picked = A%>copy_key AND ?caret=0 AND ?line_length>0 AND ADVAL(-1)=0
REM A story's signature starts as a character's does.
#macro is_ours = (!header AND &FFFFFF)=(signature AND &FFFFFF)
#macro has_about = ?(header+at_switches) AND about_bit AND ?(header+at_version)=format_version AND is_ours

DEF PROCpick_file
  start_list(255,0,file_column_width)
  IF on_disc% THEN CALL list_files
  IF ?pick_count THEN PROCshow(body_top,~"{plain}Pick with the{key}arrows")
  PROCprompt_for_file
  REPEAT
    A%=GET
    CALL file_key
    IF has_just_picked THEN PROCintroduce
  UNTIL A%=cr
ENDPROC

REM Shows what the file that is offered says about itself, beneath its name. The next key wipes that away.
DEF PROCintroduce
  PROCwhole_file($entry,look_for_file)
  IF found%<>a_file THEN ENDPROC
  PROCopen($entry)
  IF has_about THEN usual_partner=LEFT$(FNnext_field+FNnext_field,max_name) : PROCshow(line_top+1,"{plain}"+FNnext_field) : \
    IF usual_partner>"" THEN PRINT TAB(partner_column,line_top);"{plain}Try it with ";usual_partner
  PROCclose_files
  $entry=$file_name
  VDU 31,1,line_top
ENDPROC

REM The first one is always empty, as each is read up to the mark that starts the next.
DEF FNnext_field
  Y%=file%
  CALL read_field
=$entry
