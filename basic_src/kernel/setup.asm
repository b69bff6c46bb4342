; The code that gets things ready: what a dialogue can do without, but the editor, Load and PRINTCH use.
; It can move, so it must not take < or > of its own labels.

.include "core/place_part.asm"
.include "store/fetch.asm"
.include "store/tidy_field.asm"
.include "store/verify.asm"
.include "scripted/marks_check.asm"
.include "reply/swap_table.asm"
.if not tape
.include "editor/pointer.asm"
.include "editor/file_list.asm"
.endif
