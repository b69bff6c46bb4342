REM The spare file. To replace a file, Save writes the spare, deletes the old one and renames the spare,
REM so that BREAK always finds one of the two whole.

#const spare_name = "TALK-NW"
#const adfs = 8

REM If BREAK came between the deleting and the renaming, this does the renaming.
REM Gives: found%, not 0 if a spare is still there, left over from a save that got less far.
DEF PROCfinish_last_save
  REM ADFS takes a copy of a disc for the disc itself, and would write the old directory over the new one's.
  REM A name from the root makes it read its map and the current directory again.
  IF ?filing_system=adfs THEN PROCwhole_file("$.{spare_name}",look_for_file)
  PROCopen("{spare_name}")
  PROCclose_files
  found%=file%
  IF !header<>!character_signature THEN ENDPROC
  CALL check_file_name
  IF ?fault THEN ENDPROC
  PROCwhole_file($entry,look_for_file)
  IF found%=0 THEN PROCrename_spare
ENDPROC

REM BREAK can cut short the writing of the spare's first sector, which would then fail every Load and Save.
#macro discard_torn_spare : \
  IF file_open% AND $file_name="{spare_name}" THEN PROCclose_files : PROCwhole_file($file_name,delete_file)

REM Takes: file_name, which check_file_name must have passed, for it goes into a command.
DEF PROCrename_spare
  $file_block="RENAME {spare_name} "+$file_name
  A%=FNos(oscli,0,file_block)
ENDPROC
