REM Readying the books of the selected character, if it has any.

DEF PROCneed_books
  CALL look_for_books
  IF ?fault=0 THEN ENDPROC
#if tape
  refuse_books
#else
  IF NOT on_disc% THEN refuse_books
  PROCneed(books_part)
  REM BREAK may have left a book open. However the dialogue ends, the error handler closes this one.
  CLOSE#0
  ?book_handle=0
  file_open%=TRUE
ENDPROC
#endif

#macro refuse_books : PROCfail(name$+~" has a book, and books need a disc.")
