REM Loads the core from the current directory, unless it is still whole in memory.

ON ERROR REPORT : PRINT ": {needed_files}" : END
X%=kernel_start
Y%=kernel_stamp
!character=X%
#if tube
IF !X%=Y% THEN IF USR(check_checksum) AND 255 THEN !X%=0
#else
REM Only a fresh load has the code that moves the program.
IF !X%=Y% THEN IF USR(check_checksum) AND 255 OR PAGE<clear_page THEN !X%=0
#endif
IF !X%<>Y% THEN *LOAD TALK-MC {kernel_start:hex}
IF !X%<>Y% THEN PRINT "Wrong TALK-MC" : END
#if not tube
IF PAGE<clear_page THEN CALL vacate_low_pages
#endif
?claimed=0
!caret=0
REM The printer may have been left switched on.
VDU 3
