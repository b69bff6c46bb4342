REM Bringing the parts of the program into memory. docs/memory.md says when one has to be fetched.

REM BASIC's lists of PROCs and of FNs.
#const routine_lists = &4F6
#const size_in_block = 10

#macro use_routines_of(start) : !routine_lists=!(start+at_routines)
#macro part_file = "TALK-"+STR$part%

REM After RUN, so that the disc can then come out. With PAGE too high for them all, they wait until needed.
DEF PROCfetch_all
  IF floor%+editor_size>lowest_at_start THEN ENDPROC
  FOR option%=1 TO parts_at_start
    PROCneed(option%)
  NEXT
  CALL abandon

REM Reads the swaps again if the program has been edited, and then goes to the Choice page.
DEF PROCneed_swaps
  IF !swaps_sum<>program_sum% THEN PROCneed(editor_part) : PROCread_swaps
ENDPROC

REM Makes a part's routines callable until the next ESCAPE or error. It may move the characters, and
REM draw over the page.
DEF PROCneed(part%)
  IF part%=talk_part THEN PROCneed_swaps
  !part_address=!(part_extents-4+4*part%)
  me%=!part_address AND &FFFF
  length%=!part_address DIV &10000
  IF me% THEN CALL make_way ELSE me%=floor% : !target=me%+length% : CALL slide : ?fault=0
  IF ?fault THEN PROCfail(~"The memory is too full for this. Drop a character, or shorten one.")
  key%=0
  REPEAT
    REM The length is put right first, as for the core.
    me%!at_length=length%
    !character=me%
    found%=!me%=!kernel_start AND (USR(check_checksum) AND 255)=0
    IF NOT found% THEN PROCfetch_part
  UNTIL found%
  IF part%=editor_part THEN CALL me%+place_editor
  use_routines_of(me%)
  PROCselect(side%)
ENDPROC

REM The length is looked at first, and on tape counted, so that no file can reach a character.
REM Takes: key%, which is 0 for the first try.
DEF PROCfetch_part
  PROCpage("Please wait")
  IF key% THEN PROCtell(~"Please put in the Talkback disc or tape that you started with.")
  key%=TRUE
  IF FNon_disc THEN PROCfetch_from_disc ELSE PROCfetch_from_tape
  found%=FALSE
ENDPROC

DEF PROCfetch_from_disc
  PROCfoot(~"The Talkback disc must be in the drive.")
  PROCwhole_file(part_file,look_for_file)
  IF found% AND !(file_block+size_in_block)=length% THEN PROCwhole_file(part_file,load_file)
ENDPROC

DEF PROCfetch_from_tape
  PROCfoot(~"Play the Talkback tape. Rewind it if "+part_file+~" has gone by.")
  PROCbody_window
  *OPT1,1
  PROCopen(part_file)
  PROCread_from_tape
  PROCclose_files
ENDPROC
