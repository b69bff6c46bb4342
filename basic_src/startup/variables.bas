REM Makes BASIC's variables, and puts them and its stack where the kernel's map says.

LOMEM=!first_variables_at
floor%=!floor AND &FFFF
REM BASIC never reuses the space of a string that has grown, so each starts at its longest.
keys$=STRING$(longest_keys," ")
name$=keys$

REM One poke moves both the heap and the stack, so they never cross, and the stack spoils no character.
!basic_heap_top=!heap_at
HIMEM=!stack_at
text$=STRING$(longest_text," ")

claim_printing
side%=0
file_open%=FALSE
#if not tape
on_disc%=is_a_disc
saving%=FALSE
#endif
seed%=0
answered%=FALSE
speed%=middle_speed
