REM Filling in a page, and asking questions on it.

REM Shows text from row Y%, which must be clear.
DEF PROCshow(Y%,text$)
  $shown=text$
  X%=0
  CALL show
ENDPROC

REM Asks a question at the foot of the page, and waits as PROCkey does.
DEF PROCmenu(text$,keys$)
  PROCfoot(text$)
  PROCkey(keys$)
ENDPROC

DEF FNyes(text$)
  PROCmenu(text$+~" (Y/N)","YN")
=choice%=1
