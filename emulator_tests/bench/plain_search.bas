REM The baseline for books: reads a file of rows, as PRINT# writes them, until it finds the word.

REPEAT
  INPUT wanted$
  wanted$=wanted$+","
  file%=OPENIN "ROWS"
  REPEAT
    INPUT#file%,row$
    found%=LEFT$(row$,LEN wanted$)=wanted$
  UNTIL found% OR EOF#file%
  CLOSE#file%
  IF found% THEN PRINT row$
UNTIL FALSE
