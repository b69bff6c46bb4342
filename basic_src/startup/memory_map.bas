REM Places BASIC's variables and its stack, in idle memory if the machine has any, and gives floor%.
REM The lower parts and the characters lie from there up, so they outlast END, an edit and BREAK. Only PAGE, the
REM machine and the filing system matter, so GOTO 100 finds them where RUN put them.

REM The first few variables take a page of their own: on a Second Processor one that nothing uses, and on
REM a Model B that of the user-defined characters, which MODE 7 lacks. On a Master that one is Econet's.
#macro is_model_b = (INKEY(-256) AND 251)=251

#macro move_heap_to(address) : ?basic_heap_top=address : ?(basic_heap_top+1)=address DIV 256
#macro place_swaps_at(address) : !swaps_at=address*&10001+(swap_room-4)*&10000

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

REM X% is where the rest go. HIMEM is set once, lest the stack spoil a character.
X%=floor%-working_room
#if tube
REM Two characters will not fit below BASIC. Ordinary BASIC leaves memory free above it, and HiBASIC below it.
#const read_top_of_memory = &84
#const above_basic = &C000
#const below_hibasic = &8000
A%=read_top_of_memory
IF (USR(osbyte) AND &FF0000)>below_hibasic*256 THEN A%=below_hibasic ELSE A%=above_basic
#if working_room_fits
floor%=X%
X%=A%
A%=A%+working_room
#endif
REM Even a poke needs the heap to be below the stack, so the stack goes up first.
HIMEM=X%+working_room
move_heap_to(X%)
upper_place%=A%
!notes_at=movable_buffers+(movable_buffers+notes_room+swap_room)*&10000
place_swaps_at(movable_buffers+notes_room)
#else
#if working_room_fits
REM This PAGE, with DFS or tape in use, means that DFS alone has the memory below it. With one file open,
REM which is all that Talkback ever has, DFS keeps below &1300, but for some flags that it reads at BREAK.
#const dfs_page = &1900
#const dfs_number = 4
#const dfs_spare = &1300
#const past_dfs_flags = &1800
#const gap_for_flags = past_dfs_flags-(dfs_spare+working_room-notes_room)
A%=0
Y%=0
IF PAGE=dfs_page AND (USR(osargs) AND 255)<=dfs_number THEN floor%=X% : X%=dfs_spare
#else
#const gap_for_flags = 0
#endif
REM In order: the draft, the swaps, the heap, the stack and the notes.
Y%=X%+(line_room+swap_room)
move_heap_to(Y%)
HIMEM=X%+(working_room-notes_room)
!notes_at=HIMEM-gap_for_flags*(X%<PAGE)+X%*&10000
place_swaps_at(X%+line_room)
#endif
text$=STRING$(longest_text," ")
