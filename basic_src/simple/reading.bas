REM ---- Getting ready ----
DEF PROCprepare
  DIM lower% 127,is_word% 127,heard% 255,folded% 255
  DIM keyword$(2*max_pairs),sought$(2*max_pairs),response$(2*max_pairs)
  DIM pairs%(1),starters%(1),starter$(1,max_starters),choice%(max_pairs)
  DIM old$(40),new$(40)
  REM A string that grows wastes memory,
  REM so these start at their longest.
  reply$=STRING$(max_response+max_line+1," ")
  tail$=reply$ : text$=reply$ : lowered$=reply$ : more$=reply$
  reply$=""
  REM Each character's lower case, and
  REM whether it can be part of a word.
  FOR place%=0 TO 127
    lower%?place%=place%-32*(place%>64 AND place%<91)
    is_word%?place%=INSTR("abcdefghijklmnopqrstuvwxyz0123456789'-",CHR$(lower%?place%))>0
  NEXT
  PROCread_swaps
ENDPROC

REM Reads the DATA at the end.
DEF PROCread_swaps
  first_words$=" "
  swaps%=0
  READ words$
  REPEAT
    at%=INSTR(words$," > ")+INSTR(words$," = ")
    PROCadd_swap(LEFT$(words$,at%-1),MID$(words$,at%+3))
    IF INSTR(words$," = ") THEN PROCadd_swap(MID$(words$,at%+3),LEFT$(words$,at%-1))
    READ words$
  UNTIL words$="*"
ENDPROC

DEF PROCadd_swap(text$,more$)
  old$(swaps%)=FNfolded(text$)
  new$(swaps%)=more$
  first_words$=first_words$+old$(swaps%)+" "
  swaps%=swaps%+1
ENDPROC

REM Reads the open file, or says why not.
REM B's pairs go after A's in the arrays.
DEF FNread_character
  IF FNletters(4)<>"TKBK" THEN ="That is not a character."
  IF FNbyte>format_version THEN ="That needs a newer Talkback."
  REM The file holds two sums of the bytes
  REM after them, which damage would alter.
  check%=FNbyte+256*FNbyte
  S%=0 : T%=0
  words$=FNletters(at_switches-at_length)
  switches%=FNbyte
  pairs%(side%)=FNbyte
  starters%(side%)=FNbyte
  words$=FNletters(at_name-at_memories)
  name$=FNletters(header_size-at_name)
  IF switches% AND scripted_bit THEN ="That one is scripted. Try a plain one."
  IF pairs%(side%)>max_pairs THEN ="That one has too many pairs."
  IF starters%(side%)=0 THEN ="That one needs a Starter."
  IF starters%(side%)>max_starters THEN ="That file is damaged."
  REM Skip the line about the character.
  IF switches% AND about_bit THEN words$=FNfield : words$=FNfield
  IF pairs%(side%) THEN FOR pair%=side%*max_pairs TO side%*max_pairs+pairs%(side%)-1 : PROCread_pair : NEXT
  FOR pair%=0 TO starters%(side%)-1
    words$=FNfield
    starter$(side%,pair%)=FNfield
  NEXT
  REPEAT words$=FNletters(1) : UNTIL EOF#file%
  IF check%<>S% MOD 256+T% MOD 256*256 THEN ="That file is damaged."
=""

REM sought$ is a Keyword in lower case,
REM without its * or its last space.
DEF PROCread_pair
  PRINT ".";
  keyword$(pair%)=FNfield
  words$=FNfolded(keyword$(pair%))
  IF RIGHT$(words$,1)="*" THEN words$=LEFT$(words$,LEN words$-1)
  IF RIGHT$(words$,1)=" " THEN words$=LEFT$(words$,LEN words$-1)
  sought$(pair%)=words$
  response$(pair%)=FNfield
ENDPROC

REM A field is its length, then text.
DEF FNfield=FNletters(FNbyte AND field_mark-1)

DEF FNbyte=ASC(FNletters(1)+CHR$13)

REM Names of one capital are the fastest.
DEF FNletters(N%)
  F%=file%
  IF N%>EXT#F%-PTR#F% THEN N%=0
  heard%?N%=13
  IF N% THEN FOR P%=heard% TO heard%+N%-1:?P%=BGET#F%:S%=S%+?P%:T%=T%+S%:NEXT
=$heard%
