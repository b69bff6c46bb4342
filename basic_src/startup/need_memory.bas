REM Stops if the program has outgrown its room, or if PAGE leaves the characters next to none.

IF TOP>PAGE+main_room OR PAGE>highest_page THEN \
  PRINT "Not enough memory. Remove added lines,"'"or ROMs that raise PAGE." : END
