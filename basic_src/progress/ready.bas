REM Readying the selected story for a dialogue: its disc, its frames, and the person's progress.

#macro other_head = !((bounds+4)-4*side%)
#macro owner_of(copy) = $(copy+at_person)
REM These four bytes are the end of the signature and the version.
#macro is_another_version = !(progress+1)<>me%!(at_progress+1)
#macro is_another_shape = !(progress+at_shape)<>me%!(at_progress+at_shape)

DEF PROCready_story
  PROCpage(~"Dialogue")
  IF me%?at_story_version<>story_version THEN PROCfail(~"That story needs a newer Talkback.")
  IF kind%=watching AND ?(other_head+at_story_letter)=story_letter THEN \
    PROCfail(~"Two stories cannot talk.")
  PROCfind_frames
  !story_seed=me%!at_page_seed
  $story_name=name$
  CALL fetch_progress
  REM Progress is saved on whichever disc is in the drive, so it is looked for on each.
  option%=kind%<>watching
  REPEAT
    IF option% THEN option%=NOT FNhas_progress
    PROCwhole_file(name$,look_for_file)
    IF found%=0 THEN PROCtell(~"Please put in the disc that has "+name$+".")
  UNTIL found%
  ?(cells+cell_ended)=TRUE
ENDPROC

REM Takes up the person's progress, from the story's head or else from the disc. If there is none, or it
REM cannot be used, they start afresh. Gives FALSE if another disc might have it.
DEF FNhas_progress
  PROCstart_afresh
  ?memory_mask=owner_of(progress)<>"you"
  IF owner_of(progress)=owner_of(me%+at_progress) THEN CALL fetch_progress : =TRUE
  IF ?memory_mask=0 AND (me%?at_story_has AND has_rooms)=0 THEN =TRUE
  IF status%=changed THEN PROCagree(~"Somebody has unsaved progress. Lose it?") : status%=saved

  PROClook_for_progress(progress)
  IF found%=0 THEN =FALSE
  line%=me%
  me%=progress
  REM A file of the wrong size is not loaded, and the checksum is made to say so.
  IF !(file_block+size_in_block)=progress_size THEN PROCwhole_file($file_name,load_file) ELSE !(progress+at_checksum)=0
  me%=line%
  !character=progress
  IF USR(check_checksum) AND 255 THEN =FNrefused(~"Your progress is damaged.")
  IF is_another_version OR is_another_shape THEN =FNrefused(~"The story has changed since you saved.")
  IF owner_of(progress)<>$entry THEN PROCstart_afresh
=TRUE

REM The file is left as it is, so the story that it fits can still use it.
DEF FNrefused(text$)
  PROCagree(text$+~"{row}Start again?")
  PROCstart_afresh
=TRUE

REM Gives: blank progress, and entry = its owner, who is the person in lower case.
DEF PROCstart_afresh
  CALL fetch_progress
  CALL forget_everything
  FOR place%=0 TO max_player_name
    A%=?(person+place%) AND place%<=LEN$person
    ?(progress+at_person+place%)=USR(fold)
  NEXT
  $entry=owner_of(progress)
ENDPROC

REM Asks a question, and goes back to the Choice page unless the answer is yes.
DEF PROCagree(text$)
  PROCfoot(text$+~" (Y/N)")
  PROCkey("YN")
  IF choice%=2 THEN CALL abandon
ENDPROC
