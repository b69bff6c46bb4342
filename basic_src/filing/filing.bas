REM Talking to the filing system, whichever it is.

#const save_file = 0
#const look_for_file = 5
#const delete_file = 6
#const load_file = 255
REM What look_for_file finds, as against nothing or a directory.
#const a_file = 1

REM Anything but tape counts as a disc.
#macro is_a_disc = ?filing_system>2

REM Calls the OS with a block in X and Y, and gives what it leaves in A.
DEF FNos(line%,A%,X%)
  Y%=X% DIV 256
=USR(line%) AND 255

#if uses_osfile
REM Calls OSFILE on a file, for the character or the part at me%. Gives: found%, for look_for_file.
REM The addresses have no high bits, so they mean the Second Processor's memory if there is one.
DEF PROCwhole_file(text$,number%)
  $file_name=text$
  !file_block=file_name
  !(file_block+2)=me% AND number%=load_file
  !(file_block+6)=0
  !(file_block+10)=me%
  !(file_block+14)=me%+(me%!at_length AND &FFFF)
  found%=FNos(osfile,number%,file_block)
ENDPROC
#endif

REM The flag goes first, so that a failure to close is not tried for ever.
DEF PROCclose_files
  IF file_open% THEN file_open%=FALSE : CLOSE#0
ENDPROC
