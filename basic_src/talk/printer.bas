REM Sends printed_line to the printer alone. The owner's choice of printer and of line feeds still holds.
REM With no printer it waits until ESCAPE, and claim_machine brings the screen back.
DEF PROCprint
  *FX3,10
  PRINT $printed_line
  *FX3
ENDPROC
