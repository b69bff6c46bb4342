REM What happens after an error has been trapped.

REM Filing systems word their errors differently, but agree on the numbers.
#const first_filing_error = &80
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

REM Returns for ESCAPE and abandon. The filing system's errors are explained. Any other is a fault
REM in the program, or in a line that somebody has changed, and stops it.
DEF PROCdeal_with_error
#if saves_characters
#if not tape
  IF ERR<first_filing_error THEN saving%=FALSE
  IF saving%=by_way_of_spare AND error_is_among(kinds_of_full)>0 THEN PROCneed(menus_part) : PROCsave_in_place
#endif
  IF ERR=too_full THEN PROCfail(~"The memory is too full for this. Drop a character, or shorten one.")
#endif
  IF ERR<abandoned AND ERR<>escape THEN VDU 22,7 : REPORT : PRINT " at line ";ERL : PROCstop
  IF ERR<first_filing_error THEN ENDPROC
  PROCpage(~"Problem")
  PROCbody_window
  REPORT
#if not tape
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
#endif
  PROCfail(~"Check the disc or tape, and try again.")

REM BASIC's variables and stack go back between the program and the characters, for whatever is typed next.
DEF PROCstop
  CALL release_machine
  restore_printing
#if saves_characters
  HIMEM=floor%
#else
  HIMEM=memory_top
#endif
  CLEAR : END

#if uses_osfile
DEF PROCname_is_taken
  PROCfail(~"A locked file has that name. Give the character another name.")
#endif

REM Explains a problem, and gives up what was being done.
DEF PROCfail(text$)
  PROCtell(text$)
  CALL abandon

REM Explains a problem, and waits for SPACE.
DEF PROCtell(text$)
  PROCwait_for_space(text$+~"{row}{key}Press SPACE BAR to continue")
ENDPROC

DEF PROCwait_for_space(text$)
  VDU 7
  PROCfoot("{problem}"+text$)
  PROCkey(" ")
ENDPROC
