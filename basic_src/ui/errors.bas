REM What happens after an error has been trapped.

#const first_filing_error = &80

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
#if saves_characters
  REM A dialogue with a book may have pushed the menus out, and the disc may be too faulty to fetch them.
  A%=menus_part
  IF is_missing=0 THEN PROCexplain_filing_error
#else
  PROCexplain_filing_error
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
