REM Names for numbers. The build adds the limits, the file layout and the kernel's labels.

REM Colours have meanings: yellow is a key or a question, red a problem, white the program or you,
REM cyan character A and green character B.
#const red = 129
#const green = 130
#const yellow = 131
#const cyan = 134
#const white = 135

REM Short forms for use in strings. On the screen a colour code takes the place of a space.
#const key = "{yellow:char}"
#const plain = "{white:char}"
#const problem = "{red:char}"
#const row = "{new_row:char}"
REM MODE 7 draws square brackets as arrows.
#const arrows = "[ ]"

#const left_key_scan = -26
#const right_key_scan = -122

#const escape = 17
#const out_of_data = 42

REM A page is a title, a body, a rule, a foot and a bottom row.
#const body_top = 2
#const foot_bottom = 23

REM ERL is only shown. No other program needs the resident variables, and the memory map allows for the heap.
#promise lines, residents, memory
#basic 1
#strict
#noreturn abandon
#noreturn leave_for_dialogue
#noreturn leave_for_pair
#noreturn leave_for_new_pair

REM No sum here makes a fraction or overflows, so the generator may save the % of a name.
#const integers_may_be_real = 1

REM The memory budget: what the strings are sized to, and the deepest that BASIC's stack goes.
#if crunched
#const longest_text = 104
#const stack_room = 400
#else
#const longest_text = 190
#const stack_room = 700
#endif
#const longest_keys = 12
REM BASIC II gives each of the three strings 8 bytes more than it asks for.
#const first_strings_room = 2*(longest_keys+8)
#const string_room = first_strings_room+longest_text+8
