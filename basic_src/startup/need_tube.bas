REM The Second Processor build keeps its buffers where a BBC Micro on its own has the screen.

#if tube
#const read_machine_address = &82

A%=read_machine_address
IF (USR(osbyte) AND &FFFF00)=&FFFF00 THEN \
  PRINT ''"This Talkback needs a 6502 Second"'"Processor. Switch one on, or use the" \
  '"standard disc, talkback.ssd."' : END
#endif
