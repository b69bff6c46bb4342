REM Talkback's own answer to a serious line. The line is not shown, printed or kept, and nothing
REM that a character goes by is touched: not even the listener, or the reply.

DEF PROCcare
  $shown=~"{key}{row}{care_answer}"+$helpline
  PROCshow_line
  REM Or the two characters would carry on, and scroll it away. The key does nothing else.
  IF kind%=watching THEN PROCfoot(~"Press a key to continue") : X%=GET
ENDPROC
