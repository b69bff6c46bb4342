REM Reading a character's file byte by byte, header first.

REM Gives: file%, which is 0 if there is no such file; header; fault, if the file is too short for one;
REM        entry = the name in it.
DEF PROCopen(text$)
  PROCopen_only(text$)
  !header=0
  IF file% THEN PROCread_bytes(header,header_size)
  ?(header+header_size)=cr
  $entry=$(header+at_name)
ENDPROC

REM Puts the header and the rest of the file at me%. A file that ends early
REM is left for its checksum to show.
DEF PROCread_from_tape
  FOR place%=0 TO header_size-1
    me%?place%=?(header+place%)
  NEXT
  PROCread_bytes(me%+header_size,length%-header_size)
ENDPROC

DEF PROCread_bytes(line%,number%)
  read_from_file(line%,number%)
ENDPROC
