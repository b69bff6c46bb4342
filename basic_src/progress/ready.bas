REM Readying the selected story for a dialogue: its frames, and the person's progress.

#macro other_head = !((bounds+4)-4*side%)
REM Progress lies after the head, and is there only while the head's length takes it in.
#macro progress = me%+story_head_size
#macro has_progress = me%!at_length<>head_alone
#macro progress_size = me%!(at_progress_header+at_length) AND &FFFF
#macro owner = $(me%+(story_head_size+at_person))
#macro differs_at(place) = me%!(story_head_size+place)<>me%!(at_progress_header+place)
REM The four bytes from at_length: the switches and the count of pairs follow it.
#const head_alone = story_head_size+about_bit*&10000
#const changed_story = "The story has changed since you saved."

DEF PROCready_story
  PROCpage(~"Dialogue")
  IF me%?at_story_version<>story_version THEN PROCfail(~"That story needs a newer Talkback.")
  IF kind%=watching AND ?(other_head+at_story_letter)=story_letter THEN PROCfail(~"Two stories cannot talk.")
  REM A character's words are not a person's progress, and a guest keeps only a place in an adventure.
  CALL name_owner
  found%=kind%<>watching AND ($entry<>"you" OR me%?at_story_has AND has_rooms)<>0
  PROCfind_frames(found%)
  ?progress_mask=found%
  ?memory_mask=$entry<>"you"
  !story_seed=me%!at_page_seed
  $story_name=name$
  IF found%=0 OR has_progress AND owner=$entry THEN ENDPROC
  IF status%=changed THEN PROCagree(~"Somebody has unsaved progress. Lose it?")
  PROCload_progress
ENDPROC

REM Gives the story the person's saved progress, or else blank.
DEF PROCload_progress
  PROCset_length(0)
  !target=progress+progress_size
  CALL resize
  CALL blank_progress
  PROClook_for_progress
  IF found% THEN PROCread_progress
  PROCset_length(progress_size)
ENDPROC

REM A file of another size is not loaded at all. The four bytes from 1 end the signature and have the version.
DEF PROCread_progress
  IF !(file_block+size_in_block)<>progress_size THEN PROCrefuse_progress(~"{changed_story}") : ENDPROC
  me%=progress
  PROCwhole_file($file_name,load_file)
  !character=me%
  me%=me%-story_head_size
  IF USR(check_checksum) AND 255 THEN PROCrefuse_progress(~"Your saved progress is damaged.") : ENDPROC
  IF differs_at(1) OR differs_at(at_shape) OR owner<>$entry THEN PROCrefuse_progress(~"{changed_story}")
ENDPROC

REM The file is left as it is, so the story that it fits can still use it.
DEF PROCrefuse_progress(text$)
  PROCagree(text$+~"{row}Start again?")
  CALL blank_progress
ENDPROC

REM Makes the head's length take in this much progress, none of which is unsaved.
DEF PROCset_length(number%)
  CALL touch
  me%!at_length=head_alone+number%
  own_status=saved
ENDPROC

REM Asks a question, and goes back to the Choice page unless the answer is yes.
DEF PROCagree(text$)
  IF NOT FNagrees(text$) THEN CALL abandon
ENDPROC

DEF FNagrees(text$)
  PROCfoot(text$+~" (Y/N)")
  PROCkey("YN")
=choice%=1
