REM Decides where A and B live. They lie above HIMEM, so they outlast END, an edit and BREAK.
REM Only PAGE and the kind of machine matter, so GOTO 100 finds them where RUN put them.
REM Gives: room%, place_a% and place_gap%.

#const most_room = full_size+memories_size
#const least_room = 400

#if tube
#const read_top_of_memory = &84
#const above_basic = &C000
#const below_hibasic = &8000

room%=(kernel_start-program_room)-PAGE
#else
room%=((kernel_start-program_room)-PAGE) DIV 2
#endif

IF room%>most_room THEN room%=most_room

#if tube
REM Two will not fit below BASIC. Ordinary BASIC leaves memory free above it, and HiBASIC below it.
place_a%=kernel_start-room%
A%=read_top_of_memory
IF (USR(osbyte) AND &FF0000)>(below_hibasic*256) THEN place_gap%=below_hibasic-place_a% \
  ELSE place_gap%=above_basic-place_a%
#else
place_a%=kernel_start-2*room%
place_gap%=room%
#endif

IF room%<least_room OR TOP+working_room>place_a% THEN \
  PRINT "Not enough memory. Remove added lines,"'"or ROMs that raise PAGE." : END
HIMEM=place_a%
