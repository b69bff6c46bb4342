REM Bringing the parts of the program into memory. docs/memory.md says when one has to be fetched.

REM BASIC's lists of PROCs and of FNs.
#const routine_lists = &4F6
#const size_in_block = 10

REM The host of a Second Processor has idle memory below its screen, where a copy of each part is kept.
#const copies_in_host = tube*crunched
#const to_host = &FFFF7C00-kernel_start

#macro use_routines_of(start) : !routine_lists=!(start+at_routines)
#macro has_fetched = key%
#macro part_file = "TALK-"+STR$part%

REM Makes a part's routines callable until the next ESCAPE or error. It may move the characters, and
REM draw over the page.
DEF PROCneed(part%)
  IF part%=editor_part THEN PROCneed(setup_part)
  REM The characters may be about to cover the lists that are in use.
  use_routines_of(kernel_start)
  PROClocate(part%)
  !part_address=me%
  !target=me%+length%
  IF part%>list_part THEN CALL make_way ELSE IF me%+length%>place_of(0) THEN CALL slide
  has_fetched=FALSE
  REPEAT
  UNTIL FNis_there
  IF part%=setup_part THEN PROCcatch_up
  PROCselect(side%)
ENDPROC

REM Gives: me% and length%, for a part.
DEF PROClocate(number%)
  length%=!(part_extents-4+4*number%)
  me%=(length% AND &FFFF)-floor%*(number%<=list_part)
  length%=length% DIV &10000
ENDPROC

REM If the part at me% is there, this also makes its routines callable.
DEF FNis_whole
  !character=me%
  IF !me%<>!kernel_start OR USR(check_checksum) AND 255 THEN =FALSE
  IF me%<place_of(0) THEN CALL floor%+place_part_offset
  use_routines_of(me%)
=TRUE

REM If the part is not whole, this tries once to fetch it. The length is looked at first, and on tape
REM counted, so that no file can reach a character.
DEF FNis_there
  IF FNis_whole THEN =TRUE
#if copies_in_host
  !file_block=me%+to_host
  file%=0
  PROCread_bytes(me%,4)
  IF !me%=!kernel_start THEN PROCread_bytes(me%+4,length%-4) : IF FNis_whole THEN =TRUE
#endif
  PROCpage("Please wait")
  IF has_fetched THEN PROCtell(~"Please put in the Talkback {medium} that you started with.")
  has_fetched=TRUE
#if tape
#const medium = "tape"
  PROCfoot(~"Play the Talkback tape. Rewind it if "+part_file+~" has gone by.")
  PROCbody_window
  *OPT1,1
  PROCopen(part_file)
  PROCread_from_tape
  PROCclose_files
#else
#const medium = "disc"
  IF NOT FNon_disc THEN PROCfail(~"End the program, then type *DISC and GOTO 100")
  PROCfoot(~"The Talkback disc must be in the drive.")
  PROCwhole_file(part_file,look_for_file)
  IF found%=0 OR !(file_block+size_in_block)<>length% THEN =FALSE
#if copies_in_host
  me%=me%+to_host
  PROCwhole_file(part_file,load_file)
  me%=me%-to_host
#endif
  PROCwhole_file(part_file,load_file)
#endif
=FALSE
