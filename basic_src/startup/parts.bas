REM Bringing the parts of the program into memory. docs/memory.md says when one has to be fetched.

#const size_in_block = 10

REM The host of a Second Processor has idle memory below its screen, where a copy of each part is kept.
#const copies_in_host = tube*crunched
#const to_host = &FFFF7C00-kernel_start

REM The kernel takes a part's number in A%. If the part is whole, this test also makes its routines callable.
#macro is_missing = USR(use_part) AND 255
#macro has_fetched = key%
#macro part_file = "TALK-"+STR$A%

REM Makes a part's routines callable until the next ESCAPE or error. It may move the characters, and
REM draw over the page. Setup counts on the menus part, which the Choice page has brought in.
DEF PROCneed(A%)
  CALL clear_for_part
  IF A%=editor_part THEN PROCneed(setup_part)
  has_fetched=FALSE
  REPEAT
  UNTIL FNis_there
  IF swaps_stale% AND A%=setup_part THEN PROCread_swaps
  PROCselect(side%)
ENDPROC

REM If the part is not whole, this tries once to fetch it. The length is looked at first, and on tape
REM counted, so that no file can reach a character.
DEF FNis_there
  IF is_missing=0 THEN =TRUE
  me%=!character AND &FFFF
  length%=!(part_lengths-2+2*A%) AND &FFFF
#if copies_in_host
  !file_block=me%+to_host
  file%=0
  PROCread_bytes(me%,4)
  IF !me%=!kernel_start THEN PROCread_bytes(me%+4,length%-4) : IF is_missing=0 THEN =TRUE
#endif
  PROCpage(~"Please wait")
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
  IF NOT on_disc% THEN PROCfail(~"End the program, then type *DISC and GOTO 100")
  PROCfoot(~"The Talkback disc must be in the drive.")
  PROCwhole_file(part_file,look_for_file)
  IF !(file_block+size_in_block)<>length% THEN =FALSE
#if copies_in_host
  me%=me%+to_host
  PROCwhole_file($file_name,load_file)
  me%=me%-to_host
#endif
  PROCwhole_file($file_name,load_file)
#endif
=FALSE
