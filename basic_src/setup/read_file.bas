REM Reading a character's file, from disc or tape.

REM Longer than a name, so that a name that is too long is explained and not cut short.
#const file_name_limit = 16

#macro file_is_a_story = !header=story_signature

DEF PROCprompt_for_file
  $entry=""
  PROCprompt(~"Type the file name",file_name_limit,as_text)
ENDPROC

REM Opens the file named in entry, and gives up unless its header is good. No character is touched.
REM Gives: header, length%, entry = the character's name, and file% still open.
DEF PROCread_header
  PROCneed_name
  IF ?fault THEN CALL abandon
  REM A search can take minutes, so the tape's own messages are turned on to show the files going by.
#if tape
  PROCfoot(~"Rewind the tape, then press PLAY.") : *OPT1,1
#else
  IF NOT on_disc% THEN PROCfoot(~"Rewind the tape, then press PLAY.") : *OPT1,1
#endif
  PROCbody_window
  PROCopen($entry)
  IF file%=0 THEN PROCwait_for_space(~"Not Found. Press SPACE BAR to continue.") : CALL abandon

  length%=!(header+at_length) AND &FFFF
#if not saves_characters
  IF file_is_a_story THEN PROCfail(~"That is a story. Only a character can be printed.")
#else
#if tape
  IF file_is_a_story THEN PROCfail(~"That is a story, and a story needs a disc.")
#else
  REM Only a story's head is loaded, and no more of it than a head holds.
  IF file_is_a_story THEN length%=story_head_size : PROCneed_name : ENDPROC
#endif
#endif
  IF !header<>!character_signature THEN PROCfail(~"That file is not a character.")
  IF ?(header+at_version)>format_version AND ?fault=0 THEN PROCfail(~"That character needs a newer Talkback.")
#if not tape
  IF on_disc% THEN IF EXT#file%<>length% THEN PROCdamaged
#endif
  IF ?fault OR length%<=header_size THEN PROCdamaged
  IF ?(header+at_pairs)>pair_limit THEN \
    PROCfail(~"That character has "+STR$?(header+at_pairs)+~" pairs. There is room for only {pair_limit}.")
  IF length%>!room THEN PROCfail(~"That character is too big for the memory.")
ENDPROC

REM Reads the character into me%.
DEF PROCread_rest
#if tape
  PROCread_from_tape
  PROCclose_files
#else
  REM A whole-file load is four times as fast, but on tape nothing would stop it at the end of the place.
  IF on_disc% THEN PROCclose_files : PROCwhole_file($file_name,load_file) ELSE PROCread_from_tape : PROCclose_files
#endif
ENDPROC

DEF PROCdamaged
  PROCfail(~"That file is damaged. Try another copy.")
