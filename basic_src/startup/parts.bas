REM Bringing the parts of the program into memory. docs/memory.md says when one has to be fetched.

REM BASIC's lists of PROCs and of FNs.
#const routine_lists = &4F6
#const size_in_block = 10

#macro use_routines_of(start) : !routine_lists=!(start+at_routines)
#macro part_file = "TALK-"+STR$part%

REM After RUN, so that the disc can then come out. With PAGE too high for them all, they wait until needed.
DEF PROCfetch_all
  IF floor%+lower_size>lowest_at_start THEN ENDPROC
  FOR option%=editor_part TO parts_at_start
    PROCneed(option%)
  NEXT
  CALL abandon

REM Makes a part's routines callable until the next ESCAPE or error. It may move the characters, and
REM draw over the page.
DEF PROCneed(part%)
  IF part%=editor_part THEN PROCneed(setup_part)
  PROClocate(part%)
  !part_address=me%
  !target=me%+length%
  ?fault=0
  IF part%>editor_part THEN CALL make_way ELSE IF me%+length%>place_of(0) THEN CALL slide
  IF ?fault THEN PROCfail(~"The memory is too full for this. Drop a character, or shorten one.")
  key%=0
  REPEAT
    found%=FNis_whole
    IF NOT found% THEN PROCfetch_part
  UNTIL found%
  IF part%=setup_part THEN PROCcatch_up
  PROCselect(side%)
ENDPROC

REM Gives: me% and length%, for a part.
DEF PROClocate(number%)
  length%=!(part_extents-4+4*number%)
  me%=(length% AND &FFFF)-floor%*(number%<=editor_part)
  length%=length% DIV &10000
ENDPROC

REM If the part at me% is there, this also makes its routines callable.
DEF FNis_whole
  !character=me%
  IF !me%<>!kernel_start OR USR(check_checksum) AND 255 THEN =FALSE
  IF me%<place_of(0) THEN CALL floor%+place_part_offset
  use_routines_of(me%)
=TRUE

REM The length is looked at first, and on tape counted, so that no file can reach a character.
REM Takes: key%, which is 0 for the first try.
DEF PROCfetch_part
  PROCpage("Please wait")
  IF key% THEN PROCtell(~"Please put in the Talkback disc or tape that you started with.")
  key%=TRUE
#if tape
  PROCfetch_from_tape
#else
  IF FNon_disc THEN PROCfetch_from_disc ELSE PROCfetch_from_tape
#endif
  found%=FALSE
ENDPROC

#if not tape
DEF PROCfetch_from_disc
  PROCfoot(~"The Talkback disc must be in the drive.")
  PROCwhole_file(part_file,look_for_file)
  IF found% AND !(file_block+size_in_block)=length% THEN PROCwhole_file(part_file,load_file)
ENDPROC
#endif

DEF PROCfetch_from_tape
  PROCfoot(~"Play the Talkback tape. Rewind it if "+part_file+~" has gone by.")
  PROCbody_window
  *OPT1,1
  PROCopen(part_file)
  PROCread_from_tape
  PROCclose_files
ENDPROC
