; The Talkback kernel: the inner loops over bytes, for a plain NMOS 6502.
;
; BASIC calls the routines whose headers say "BASIC". It passes A%, X% and Y%, and pokes the
; arguments named in memory.asm. Unless its header says otherwise, a routine may change A, X, Y,
; the flags and the scratch bytes. The build supplies the limits, the file layout, the grammar,
; and the address of each part's code.

.include "core/memory.asm"
.include "core/line_variables.asm"
.include "core/script/variables.asm"

.text
.org core_code
.include "core.asm"
core_end:
.include "core/set_up.asm"
.if not tube
.include "core/low_pages.asm"
.endif
once_end:
.checkpc reply_area_end

.org menus_code
.include "menus.asm"
menus_end:

.org setup_code
.include "setup.asm"
setup_end:

.org editor_code
.include "editor.asm"
editor_end:

.org list_code
.include "list.asm"
list_end:

.org swaps_code
.include "swaps.asm"
swaps_end:

.org talk_code
.include "talk.asm"
talk_end:

.org ears_code
.include "ears.asm"
ears_end:

.org marks_code
.include "marks.asm"
marks_end:

.org books_code
.include "books.asm"
books_end:

.org story_code
.include "story.asm"
story_end:

.org progress_code
.include "progress.asm"
progress_end:

.org sweep_code
.if not tape
.include "sweep.asm"
.endif
sweep_end:
.checkpc swaps_start

.org title_code
.include "title.asm"
title_end:

.include "core/workspace.asm"
