REM The benchmark's baseline: SIMPLE's reply routines, crunched as the game is, answering typed lines.

#promise lines, residents, memory

PROCprepare
side%=0
INPUT LINE name$
file%=OPENIN name$
PRINT FNread_character
CLOSE#file%
line$=""
folded$=""
REPEAT
  line_before$=line$
  folded_before$=folded$
  INPUT LINE line$
  PROCcharacter_speaks
UNTIL FALSE

#noinline
DEF PROCcharacter_speaks
  PROCchoose_reply
  VDU 2
  PRINT name$;": ";reply$
  VDU 3
ENDPROC

#noinline
#include "../../basic_src/simple/reply.bas"
#include "../../basic_src/simple/reading.bas"
#include "../../basic_src/swaps.bas"
DATA *
