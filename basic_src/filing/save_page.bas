REM The Save page. Whole-file saves are used, because a refused one leaves the earlier file whole.

#const a_file = 1
#const attributes = 14
#const locked = 8
#const adfs = 8
#const osword = &FFF1
REM It answers in the block that X% and Y% still point at.
#const read_free_space = &71

DEF PROCsave_page
  PROCchoose_place("Save")
  PROCneed_character
  REM The programs may have lost their locks in being copied.
  $entry=name$
  CALL check_file_name
  IF ?fault THEN PROCname_is_taken
  IF FNon_disc THEN PROCsave_on_disc : ENDPROC
  PROCfoot(~"Wind on to some blank tape.")
  PROCbody_window
  CLS
  PROCsave_without_spare
ENDPROC

DEF PROCsave_on_disc
  PROCfinish_last_save
  PROCwhole_file(name$,look_for_file)
  IF found% THEN IF NOT FNyes(~"There is a file called "+name$+~".{row}Replace it?") THEN ENDPROC
  REM The disc may have been changed while the question was up, so it is looked at again.
  PROCfinish_last_save
  IF found% THEN PROCwhole_file("{spare_name}",delete_file)
  PROCwhole_file(name$,look_for_file)
  REM After "Disc full" on a disc with no free sector, ADFS refuses every save until it is mounted again.
  IF filing_system%=adfs THEN A%=read_free_space : CALL osword : IF !file_block=0 THEN found%=0
  IF found%<>a_file OR ?(file_block+attributes) AND locked THEN PROCsave_without_spare : ENDPROC
  saving_spare%=TRUE
  PROCwrite("{spare_name}")
  saving_spare%=FALSE
  PROCwhole_file(name$,delete_file)
  PROCrename_spare(name$)
  PROCsaved
ENDPROC

REM The error handler comes here if the disc refuses the spare: it may still have room for one file.
DEF PROCsave_without_spare
  saving_spare%=FALSE
  PROCwrite(name$)
DEF PROCsaved
  own_status=saved
  CALL claim_machine
ENDPROC

DEF PROCwrite(text$)
  length%=me%!at_length AND &FFFF
  REM The 1770 DFS heeds ESCAPE between writing the catalogue and the data, and so ruins the file.
  IF FNon_disc THEN *FX229,1
  PROCwhole_file(text$,save_file)
ENDPROC
