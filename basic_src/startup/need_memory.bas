REM Stops if the program has outgrown its room, or if PAGE leaves the characters next to none.

#const least_room = 400
#const sharers = 2-tube
#const highest_page = pool_limit-sharers*least_room-program_room

IF TOP>PAGE+main_room OR PAGE>highest_page THEN \
  PRINT "Not enough memory. Remove added lines,"'"or ROMs that raise PAGE." : END
