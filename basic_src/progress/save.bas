REM The file that holds one person's progress in one story. The story's own file is never written to.
REM New progress is written under another name, and then renamed, so BREAK always leaves a whole file.

REM What starts the name of a file that is being written: for a first save, and to replace a file.
REM Only the second is ever read, and only if the old file has gone, so it is then known to be whole.
#const first_spare = "+"
#const later_spare = "_"
REM This holds a place in the catalogue during a first save. Otherwise a newcomer could take the last
REM place, and nobody could replace a file. Any bytes will do, so it has this part's.
#const place_holder = "+ROOM"

#const biggest_prime = 16777213
#macro progress_name = $header

DEF PROCsave_progress
  PROCpage(~"Save")
  IF NOT has_progress THEN PROCfail(~"There is no progress to save.")
  !source=progress
  CALL write_checksum
  CALL touch
  CALL seal
  saving%=TRUE
  PROClook_for_progress
  IF found% THEN PROCagree(~"Replace your saved progress?")
  REM The disc may have been changed while the question was up.
  PROClook_for_progress
  REM The 1770 DFS heeds ESCAPE between writing the catalogue and the data, and so ruins the file.
  *FX229,1
  length%=progress
  me%=progress_start
  IF found% THEN PROCwhole_file("{place_holder}",delete_file) : PROCwrite_progress("{later_spare}") \
    ELSE PROCwhole_file("{place_holder}",save_file) : PROCwrite_progress("{first_spare}") : \
    PROCwhole_file("{place_holder}",delete_file)
  own_status=saved
  CALL abandon

REM Takes: length% = the address of the progress.
DEF PROCwrite_progress(keys$)
  me%=length%
  PROCwhole_file(keys$+progress_name,save_file)
  PROCwhole_file("{progress_file_start:char}"+progress_name,delete_file)
  PROCrename_progress(keys$)
ENDPROC

REM Names the file for the story and the person in the progress, and finishes any save that
REM BREAK cut short. Gives: progress_name; found%, file_name and file_block, for that file.
DEF PROClook_for_progress
  length%=0
  FOR place%=story_head_size+at_name TO story_head_size+at_remembered-1
    length%=(length%*101+me%?place%) MOD biggest_prime
  NEXT
  progress_name=RIGHT$(STR$~(length%+&1000000),6)
  PROCwhole_file("{progress_file_start:char}"+progress_name,look_for_file)
  IF found% THEN ENDPROC
  PROCwhole_file("{later_spare}"+progress_name,look_for_file)
  IF found% THEN PROCrename_progress("{later_spare}")
  PROCwhole_file("{progress_file_start:char}"+progress_name,look_for_file)
ENDPROC

DEF PROCrename_progress(keys$)
  $file_block="RENAME "+keys$+progress_name+" {progress_file_start:char}"+progress_name
  A%=FNos(oscli,0,file_block)
ENDPROC
