REM Loads the kernel from the current directory, unless it is still whole in memory.

ON ERROR REPORT : PRINT ": TALK-MC" : END
IF !kernel_start=kernel_stamp THEN IF USR(check_kernel) AND 255 THEN !kernel_start=0
IF !kernel_start<>kernel_stamp THEN *LOAD TALK-MC {kernel_start:hex}
IF !kernel_start<>kernel_stamp THEN PRINT "Wrong TALK-MC" : END
!dictionary=PAGE+dictionary_offset
?claimed=0
?(unsealed+1)=0
!caret=0
file_open%=FALSE
#if saves_characters
saving_spare%=FALSE
#endif
REM The printer may have been left switched on.
VDU 3
