REM The Save page. Whole-file saves are used, because a refused one leaves the earlier file whole.

#const attributes = 14
#const locked = 8
#const read_free_space = &71

REM saving% is TRUE during any save to a disc, and this while the spare is being written.
#const by_way_of_spare = 1

#macro ask_for_blank_tape : PROCfoot(~"Wind on to some blank tape.") : PROCbody_window : CLS
#macro cannot_be_replaced = found%<>a_file OR ?(file_block+attributes) AND locked

DEF PROCsave_page
  PROCchoose_place(~"Save")
  PROCneed_character
#if not tape
  PROCleave_if_story(to_save)
#endif
  REM The programs may have lost their locks in being copied.
  $entry=name$
  CALL check_file_name
  IF ?fault THEN PROCname_is_taken
#if tape
  ask_for_blank_tape
  PROCwhole_file(name$,save_file)
  own_status=saved
ENDPROC
#else
  IF NOT on_disc% THEN ask_for_blank_tape : PROCsave

  saving%=TRUE
  PROClook_for_old_file
  IF found% THEN PROCconfirm(~"There is a file called "+name$+~".{row}Replace it?")
  REM The disc may have been changed while the question was up.
  PROClook_for_old_file
  IF cannot_be_replaced THEN PROCsave
  REM After "Disc full" on a disc with no free sector, ADFS refuses every save until it is mounted again.
  IF ?filing_system=adfs THEN A%=FNos(osword,read_free_space,file_block) : IF !file_block=0 THEN PROCsave_in_place
  saving%=by_way_of_spare
  PROCsave

REM The error handler comes here if the disc has no room for the spare. There may be room for one file.
DEF PROCsave_in_place
  saving%=TRUE
  PROCconfirm(~"This disc is too full for a second copy, so BREAK would ruin the file. Save?")
  PROCsave

REM Gives: found%, and the file's attributes in file_block.
DEF PROClook_for_old_file
  PROCfinish_last_save
  IF found% THEN PROCwhole_file("{spare_name}",delete_file)
  PROCwhole_file(name$,look_for_file)
ENDPROC

REM Saves under the character's name, or by way of the spare, and goes back to the Choice page.
DEF PROCsave
  REM The 1770 DFS heeds ESCAPE between writing the catalogue and the data, and so ruins the file.
  IF on_disc% THEN *FX229,1
  IF saving%=by_way_of_spare THEN PROCwhole_file("{spare_name}",save_file) : saving%=TRUE : \
    PROCwhole_file(name$,delete_file) : PROCrename_spare ELSE PROCwhole_file(name$,save_file)
  own_status=saved
  CALL abandon
#endif
