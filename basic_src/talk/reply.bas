REM Choosing a reply. The order of the rules is here; the kernel does the searching.
REM It is one procedure, because each call would cost as much as searching a dozen Keywords.
REM Each choice is made with bare RND, which unlike RND(n) is the same in every version of BASIC.

REM Takes: own_line, last_heard% and heard_before%, which point at lines.
REM Gives: reply = what the selected character says next, and answer_pair.
#noinline
DEF PROCchoose_reply
  REM Go down the Keywords to the first that has something to say.
  !heard=last_heard%
  CALL listen

  REM Then try the line before. A scripted character does not, as it would obey its marks twice.
  IF ?choices=0 THEN IF ?scripted=0 THEN !heard=heard_before% : CALL listen_back

  REM Say one of its Responses, or else a Starter.
  !draw=RND
  CALL respond
ENDPROC
