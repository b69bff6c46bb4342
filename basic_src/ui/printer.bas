REM Sends the line at this address to the printer alone. The owner's choice of printer and of line
REM feeds still holds. With no printer it waits until ESCAPE, and claim_machine brings the screen back.
DEF PROCprint(line%)
  *FX3,10
  PRINT $line%
  *FX3
ENDPROC
