REM Places BASIC's variables and its stack, in idle memory if the machine has any, and gives floor%.
REM The editor and the characters lie from there up, so they outlast END, an edit and BREAK. Only PAGE, the
REM machine and the filing system matter, so GOTO 100 finds them where RUN put them.

REM The first few variables take a page of their own: on a Second Processor one that nothing uses, and on
REM a Model B that of the user-defined characters, which MODE 7 lacks. On a Master that one is Econet's.
#macro is_model_b = (INKEY(-256) AND 251)=251

LOMEM=PAGE+main_room
#if first_variables_fit
#if tube
LOMEM=&300
#else
IF PAGE>clear_page AND is_model_b THEN LOMEM=&C00
#endif
#endif
floor%=PAGE+program_room+first_room*(LOMEM<PAGE)
REM BASIC never reuses the space of a string that has grown, so each starts at its longest.
keys$=STRING$(longest_keys," ")
you$=keys$
name$=keys$

REM X% is where the rest go.
X%=floor%-working_room
HIMEM=floor%
#if tube
REM Two characters will not fit below BASIC. Ordinary BASIC leaves memory free above it, and HiBASIC below it.
#const read_top_of_memory = &84
#const above_basic = &C000
#const below_hibasic = &8000
#const upper_area = &3800
A%=read_top_of_memory
IF (USR(osbyte) AND &FF0000)>below_hibasic*256 THEN Y%=below_hibasic ELSE Y%=above_basic
#if working_room_fits
floor%=X%
HIMEM=Y%+upper_area
X%=HIMEM-working_room
#endif
#else
#if working_room_fits
REM This PAGE, with DFS or tape in use, means that DFS alone has the memory below it. These are its buffers
REM for a third, fourth and fifth open file, and Talkback opens only one.
#const dfs_page = &1900
#const dfs_number = 4
#const dfs_buffers = &1400
#const dfs_buffers_end = &1700
A%=0
Y%=0
REM The heap comes down first, as even a poke needs room between it and the stack.
IF PAGE=dfs_page AND (USR(osargs) AND 255)<=dfs_number THEN \
  floor%=X% : X%=dfs_buffers : ?(basic_heap_top+1)=dfs_buffers DIV 256 : HIMEM=dfs_buffers_end
#endif
#endif
?basic_heap_top=X%
?(basic_heap_top+1)=X% DIV 256
#if tube
upper_place%=Y%
#endif
text$=STRING$(longest_text," ")
