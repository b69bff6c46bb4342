REM Asking questions at the foot of a page.

REM Asks a question at the foot of the page, and waits as PROCkey does.
DEF PROCmenu(text$,keys$)
  PROCfoot(text$)
  PROCkey(keys$)
ENDPROC

DEF FNyes(text$)
  PROCmenu(text$+~" (Y/N)","YN")
=choice%=1

REM Goes back to the Choice page, unless the answer is yes.
DEF PROCconfirm(text$)
  IF NOT FNyes(text$) THEN CALL abandon
ENDPROC
