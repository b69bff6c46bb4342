; The code that gets things ready: what a dialogue can do without, but the editor, Load and PRINTCH use.
; It can move, so it must not take < or > of its own labels.

.include "setup/fetch.asm"
.include "setup/tidy_field.asm"
.include "setup/verify.asm"
.include "setup/marks_check.asm"
.if not tape
.include "setup/pointer.asm"
.include "setup/file_list.asm"
.endif
