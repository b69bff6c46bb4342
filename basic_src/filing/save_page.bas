REM The Save page. One whole-file save is used, because a refused one leaves the earlier file whole.

DEF PROCsave_page
  PROCchoose_place("Save")
  PROCneed_character
  REM The programs may have lost their locks in being copied.
  IF name$="TALKBAK" OR name$="PRINTCH" THEN PROCname_is_taken
  $file_name=name$
  length%=me%!at_length AND &FFFF
  IF NOT FNon_disc THEN PROCfoot(~"Wind on to some blank tape.") \
    ELSE PROCwhole_file(look_for_file) : IF found% THEN \
    IF NOT FNyes(~"There is a file called "+name$+~".{row}Replace it?") THEN ENDPROC
  PROCbody_window
  CLS
  REM The 1770 DFS heeds ESCAPE between writing the catalogue and the data, and so ruins the file.
  IF FNon_disc THEN *FX229,1
  PROCwhole_file(save_file)
  ?(status+side%)=saved
  CALL claim_machine
ENDPROC
