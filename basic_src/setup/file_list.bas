REM Asking for a file with the disc's list on the page.

DEF PROCpick_file
  start_list(255,0,file_column_width)
  IF on_disc% THEN CALL list_files
  IF ?pick_count THEN PROCshow(body_top,~"{plain}Pick with the{key}arrows")
  PROCprompt_for_file
  REPEAT
    A%=GET
    CALL file_key
  UNTIL A%=cr
ENDPROC
