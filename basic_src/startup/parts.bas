REM Bringing the parts of the program into memory. docs/memory.md says when one has to be fetched.

#const size_in_block = 10
#const read_from_place = 3

REM The kernel takes a part's number in A%. If the part is whole, this test also makes its routines callable.
#macro is_missing = USR(use_part) AND 255
#macro has_fetched = key%
#macro part_file = "TALK-"+STR$A%
#macro is_setup_or_editor = A% DIV 2=setup_part DIV 2
#macro part_entry(table) = !(table-2+2*A%) AND &FFFF

REM Makes a part's routines callable until the next ESCAPE or error. It may move the characters, and
REM draw over the page. Setup counts on the menus part, which the Choice page has brought in.
DEF PROCneed(A%)
  CALL clear_for_part
#if tape
  IF A%=editor_part THEN PROCneed(setup_part)
#endif
  has_fetched=FALSE
  REPEAT
  UNTIL FNis_there
  PROCselect(side%)
ENDPROC

REM If the part is not whole, this tries once to fetch it. The length is looked at first, or else
REM counted, so that no file can reach a character.
DEF FNis_there
  IF is_missing=0 THEN =TRUE
  me%=!character AND &FFFF
  length%=part_entry(part_lengths)
  PROCpage(~"Please wait")
  IF has_fetched THEN PROCtell(~"Please put in the Talkback {medium} that you started with.")
  has_fetched=TRUE
#if tape
#const medium = "tape"
  PROCfoot(~"Play the Talkback tape. Rewind it if "+part_file+~" has gone by.")
  PROCbody_window
  *OPT1,1
  PROCopen_only(part_file)
  IF file% THEN read_from_file(me%,length%)
  PROCclose_files
#else
#const medium = "disc"
  IF NOT on_disc% THEN PROCfail(~"End the program, then type *DISC and GOTO 100")
  PROCfoot(~"The Talkback disc must be in the drive.")
  $file_name=part_file
  REM Setup and the editor share a file, so either needs room for both.
  IF is_setup_or_editor THEN Y%=A% : A%=editor_part : CALL clear_for_part : A%=Y% : \
    me%=floor%+setup_start : length%=editor_file_length : $file_name="{editor_file}"
  PROCwhole_file($file_name,look_for_file)
  IF !(file_block+size_in_block)=length% THEN PROCwhole_file($file_name,load_file) : =FALSE

  REM A small part need have no file of its own. OSGBPB reads it from the file that they all share.
  PROCopen_only("{small_parts_file}")
  !file_block=file%
  !(file_block+1)=me%
  !(file_block+5)=length%
  IF file% THEN !(file_block+9)=EXT#file%-part_entry(part_distances) : \
    IF !(file_block+9)>0 THEN Y%=FNos(osgbpb,read_from_place,file_block)
  PROCclose_files
#endif
=FALSE
