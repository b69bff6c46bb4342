REM ---- Choosing a reply ----
REM line$ has just been heard, and
REM reply$ is the speaker's last line.
DEF PROCchoose_reply
  last_said$=reply$
  folded$=FNfolded(line$)
  IF FNresponds_to(line$,folded$) THEN ENDPROC
  IF FNresponds_to(line_before$,folded_before$) THEN ENDPROC
  reply$=starter$(side%,FNchance(starters%(side%)))
ENDPROC

REM Gives the text in lower case.
DEF FNfolded(text$)
  $folded%=text$
  FOR place%=folded% TO folded%+LEN text$
    ?place%=lower%?(?place%)
  NEXT
=$folded%

REM Goes down the Keywords to the first
REM that has something new to say.
DEF FNresponds_to(text$,lowered$)
  IF text$="" OR pairs%(side%)=0 THEN =FALSE
  REM Now every match has a character
  REM before it, to look at.
  lowered$=" "+lowered$
  $folded%=lowered$
  choices%=0
  last_pair%=side%*max_pairs+pairs%(side%)-1
  FOR pair%=side%*max_pairs TO last_pair%
    IF INSTR(lowered$,sought$(pair%),2) THEN IF FNmatches THEN PROCgather : IF choices% THEN pair%=last_pair%
  NEXT
  IF choices% THEN reply$=FNfinished(choice%(FNchance(choices%)))
=choices%

REM A Keyword must start a word. With a
REM space after it, it must end one too.
REM The match ends just before after%.
DEF FNmatches
  words$=sought$(pair%)
  last%=ASC RIGHT$(words$,1)
  whole%=is_word%?last% AND MID$(keyword$(pair%),LEN words$+1,1)=" "
  starts_word%=is_word%?(ASC words$)
  at%=1
  REPEAT
    at%=INSTR(lowered$,words$,at%+1)
    after%=at%+LEN words$-1
  UNTIL at%=0 OR (starts_word% AND is_word%?(folded%?(at%-2)) OR whole% AND is_word%?(folded%?after%))=0
=at%

REM Lists this Keyword's Responses, but
REM not the one that was said last.
DEF PROCgather
  tail$=""
  words$=keyword$(pair%)
  IF RIGHT$(words$,1)="*" THEN PROCmake_tail
  FOR other%=pair% TO last_pair%
    IF keyword$(other%)=words$ THEN IF FNfinished(other%)<>last_said$ THEN choice%(choices%)=other% : choices%=choices%+1
  NEXT
ENDPROC

REM A Response and its tail, cut at a
REM space if they are too long.
DEF FNfinished(number%)
  reply$=response$(number%)+tail$
  IF LEN reply$<=max_line THEN =reply$
  $heard%=reply$
  at%=max_line+1
  REPEAT
    at%=at%-1
  UNTIL heard%?at%=32 OR at%=0
  IF at% THEN =LEFT$(reply$,at%)
=LEFT$(reply$,max_line)

REM The tail is the rest of the line
REM after a stem, with words swapped.
DEF PROCmake_tail
  REM A SHOUTED line is lowered.
  $heard%=" "+text$
  at%=0
  REPEAT
    at%=at%+1
  UNTIL heard%?at%=13 OR heard%?at%>96 AND heard%?at%<123
  IF heard%?at%=13 THEN $heard%=lowered$
  REM Skip the rest of the stem's word.
  at%=after%
  IF is_word%?last% THEN at%=at%-1 : REPEAT at%=at%+1 : UNTIL is_word%?(folded%?at%)=0
  IF is_word%?(folded%?at%) THEN tail$=" "
  copied%=at%
  REPEAT
    start%=at%
    IF is_word%?(folded%?at%) THEN PROCtry_word
    at%=at%+1
  UNTIL at%>=LEN lowered$ OR LEN tail$>max_line
  PROCadd(MID$($heard%,copied%+1))
ENDPROC

DEF PROCtry_word
  REPEAT at%=at%+1 : UNTIL is_word%?(folded%?at%)=0
  IF INSTR(first_words$," "+MID$(lowered$,start%+1,at%-start%)+" ")=0 THEN ENDPROC
  FOR swap%=0 TO swaps%-1
    IF MID$(lowered$,start%+1,LEN old$(swap%))=old$(swap%) THEN IF is_word%?(folded%?(start%+LEN old$(swap%)))=0 THEN PROCswap
  NEXT
ENDPROC

DEF PROCswap
  PROCadd(MID$($heard%,copied%+1,start%-copied%)+new$(swap%))
  at%=start%+LEN old$(swap%)
  copied%=at%
  swap%=swaps%
ENDPROC

REM More than a line is of no use.
DEF PROCadd(more$)
  tail$=tail$+LEFT$(more$,max_line+1-LEN tail$)
ENDPROC

REM A number from 0 to number%-1.
DEF FNchance(number%)=(RND AND &7FFFFFFF) MOD number%
