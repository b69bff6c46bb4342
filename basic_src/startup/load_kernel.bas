REM Loads the core from the current directory, unless it is still whole in memory and fits the machine.

ON ERROR REPORT : PRINT ": {needed_files}" : END
REM The code that checks the core lies between these two marks. A larger screen can wipe it and spare the first.
IF !kernel_start=kernel_stamp THEN IF ?character_signature=(signature AND 255) THEN \
  IF (USR(check_core) AND 255)=0 THEN GOTO loaded
*LOAD TALK-MC {sweep_start:hex}
IF !sweep_start<>kernel_stamp THEN PRINT "Wrong TALK-MC" : END
CALL after_load

.loaded
REM The printer may have been left switched on.
VDU 3
