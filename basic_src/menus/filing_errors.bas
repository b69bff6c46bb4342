REM Putting a disc's errors into words. Filing systems word them differently, but agree on the numbers.

#const compaction_needed = &98
#const directory_full = &B3
#const catalogue_full = &BE
#const file_locked = &C3
#const disc_full = &C6
#const disc_fault = &C7
#const disc_changed = &C8
#const disc_protected = &C9

#const kinds_of_full = "{disc_full:char}{catalogue_full:char}{directory_full:char}{compaction_needed:char}"
#macro error_is_among(errors) = INSTR(errors,CHR$ERR)

REM Watford's DFSs call a protected disc "Disk fault 4B". These four bytes are the "t 4B".
#const error_pointer = &FD
#macro is_watfords_protected = !(!error_pointer+10)=&42342074

#if not tape
REM Returns only if it has nothing particular to say.
DEF PROCexplain_filing_error
  IF ERR=disc_protected OR is_watfords_protected THEN \
    PROCfail(~"This disc is write-protected. Take off its tab, or use another disc.")
  IF ERR=file_locked THEN PROCname_is_taken
  IF error_is_among(kinds_of_full) THEN PROCfail(~"This disc is full. Use another disc.")
  IF ERR=disc_fault THEN discard_torn_spare
  IF ERR=disc_changed THEN PROCfail(~"Try again. On ADFS, first end the program and type *MOUNT")
#if saves_characters
  REM Some filing systems, such as Opus's, have only one error for a faulty disc and a protected one.
  IF saving% THEN PROCfail(~"Check the disc. It may be write-protected.")
#endif
ENDPROC
#endif

#if uses_osfile
DEF PROCname_is_taken
  PROCfail(~"A locked file has that name. Give the character another name.")
#endif
