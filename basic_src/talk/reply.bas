REM Choosing a reply. The order of the rules is here; the kernel does the searching.
REM It is one procedure, because each call would cost as much as searching a dozen Keywords.
REM Each choice is made with bare RND, which unlike RND(n) is the same in every version of BASIC.

REM Takes: own_line, last_heard% and heard_before%, which point at lines.
REM Gives: reply = what the selected character says next.
#noinline
DEF PROCchoose_reply
  REM Go down the Keywords to the first that has something to say. After a scripted remark, go on.
  !heard=last_heard%
  CALL listen
  REPEAT
    CALL next_keyword
    IF ?choices THEN !draw=RND : CALL respond
  UNTIL ?remark=0
  IF ?choices THEN ENDPROC

  REM Then try the line before. A scripted character does not, as it would obey its marks twice.
  IF ?scripted=0 THEN !heard=heard_before% : CALL listen : CALL next_keyword

  !draw=RND
  IF ?choices THEN CALL respond ELSE CALL say_starter
ENDPROC
