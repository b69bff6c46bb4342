REM Loads the core from the current directory, unless it is still whole in memory.

ON ERROR REPORT : PRINT ": {needed_files}" : END
!character=kernel_start
IF !kernel_start=kernel_stamp THEN IF USR(check_checksum) AND 255 THEN !kernel_start=0
#if not tube
IF PAGE<clear_page THEN !kernel_start=0
#endif
IF !kernel_start<>kernel_stamp THEN *LOAD TALK-MC {kernel_start:hex}
IF !kernel_start<>kernel_stamp THEN PRINT "Wrong TALK-MC" : END
#if not tube
IF PAGE<clear_page THEN CALL vacate_low_pages
#endif
!dictionary=packed_pairs
?claimed=0
!caret=0
REM The printer may have been left switched on.
VDU 3
