REM Reading a character's file, from disc or tape.

#const open_to_read = &40
REM Longer than a name, so that a name that is too long is explained and not cut short.
#const file_name_limit = 16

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

REM Gives: file%, which is 0 if there is no such file; header; fault, if the file is too short for one;
REM        entry = the name in it.
DEF PROCopen(text$)
  $file_name=text$
  REM With another file open, such as a *SPOOL, DFS would use memory that Talkback has taken.
  CLOSE#0
  file_open%=TRUE
  REM The only OPENIN token that BASIC I knows asks later BASICs for leave to write, which a file may refuse.
  file%=FNos(osfind,open_to_read,file_name)
  !header=0
  IF file% THEN PROCread_bytes(header,header_size)
  ?(header+header_size)=cr
  $entry=$(header+at_name)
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

REM A file that ends early is left for its checksum to show.
DEF PROCread_from_tape
  FOR place%=0 TO header_size-1
    me%?place%=?(header+place%)
  NEXT
  PROCread_bytes(me%+header_size,length%-header_size)
ENDPROC

DEF PROCread_bytes(line%,number%)
  !target=line%
  !count=number%
  Y%=file%
  CALL read_bytes
ENDPROC

DEF PROCdamaged
  PROCfail(~"That file is damaged. Try another copy.")
