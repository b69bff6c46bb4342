REM The plain reply rules in BASIC alone, as a careful programmer would write them. Only the benchmark runs this.
REM It is crunched like the game. Keywords are folded once, on loading, and each line once, when heard;
REM INSTR does the searching; and tables give each character's case and kind.

#promise lines, residents, memory

DIM lower% 127, is_word% 127, heard% 255, folded% 255
DIM keyword$(max_pairs), sought$(max_pairs), response$(max_pairs), starter$(max_starters), choice%(max_pairs)
DIM old$(30), new$(30)
PROCmake_tables
PROCread_swaps
INPUT LINE name$
PROCload
reply$=STRING$(255," ")
tail$=reply$
reply$=""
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
DEF PROCchoose_reply
  last_said$=reply$
  folded$=FNfolded(line$)
  IF FNresponds_to(line$,folded$) THEN ENDPROC
  IF FNresponds_to(line_before$,folded_before$) THEN ENDPROC
  reply$=starter$(FNchance(starters%))
ENDPROC

DEF FNfolded(text$)
  $folded%=text$
  FOR place%=folded% TO folded%+LEN text$
    ?place%=lower%?(?place%)
  NEXT
=$folded%

REM A space in front means that every match has a character before it.
DEF FNresponds_to(text$,lowered$)
  IF text$="" THEN =FALSE
  lowered$=" "+lowered$
  $folded%=lowered$
  choices%=0
  FOR pair%=0 TO pairs%-1
    IF INSTR(lowered$,sought$(pair%),2) THEN IF FNmatches THEN PROCgather : IF choices% THEN pair%=pairs%
  NEXT
  IF choices% THEN reply$=FNfinished(choice%(FNchance(choices%)))
=choices%

REM Gives: after% = the offset of what follows the match, and last% = the match's last character.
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

DEF PROCgather
  tail$=""
  words$=keyword$(pair%)
  IF RIGHT$(words$,1)="*" THEN PROCmake_tail
  FOR other%=pair% TO pairs%-1
    IF keyword$(other%)=words$ THEN IF FNfinished(other%)<>last_said$ THEN choice%(choices%)=other% : choices%=choices%+1
  NEXT
ENDPROC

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

DEF PROCmake_tail
  $heard%=" "+text$
  at%=0
  REPEAT
    at%=at%+1
  UNTIL heard%?at%=13 OR heard%?at%>96 AND heard%?at%<123
  IF heard%?at%=13 THEN $heard%=lowered$
  at%=after%
  IF is_word%?last% THEN at%=at%-1 : REPEAT at%=at%+1 : UNTIL is_word%?(folded%?at%)=0
  IF is_word%?(folded%?at%) THEN tail$=" "
  copied%=at%
  REPEAT
    start%=at%
    IF is_word%?(folded%?at%) THEN REPEAT at%=at%+1 : UNTIL is_word%?(folded%?at%)=0 : \
      IF INSTR(first_words$," "+MID$(lowered$,start%+1,at%-start%)+" ") THEN PROCswap
    at%=at%+1
  UNTIL at%>=LEN lowered$
  tail$=LEFT$(tail$+MID$($heard%,copied%+1),max_line+1)
ENDPROC

DEF PROCswap
  FOR swap%=0 TO swaps%-1
    IF MID$(lowered$,start%+1,LEN old$(swap%))=old$(swap%) THEN IF is_word%?(folded%?(start%+LEN old$(swap%)))=0 THEN \
      tail$=tail$+MID$($heard%,copied%+1,start%-copied%)+new$(swap%) : \
      at%=start%+LEN old$(swap%) : copied%=at% : swap%=swaps%
  NEXT
ENDPROC

DEF FNchance(number%)=(RND AND &7FFFFFFF) MOD number%

#include "baseline_setup.bas"
