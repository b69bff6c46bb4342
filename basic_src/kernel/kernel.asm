; The Talkback kernel: the inner loops over bytes, for a plain NMOS 6502.
;
; BASIC calls the routines whose headers say "BASIC". It passes A%, X% and Y%, and pokes the
; arguments named in memory.asm. Unless its header says otherwise, a routine may change A, X, Y,
; the flags and the scratch bytes. The build supplies the limits, the file layout and the grammar.

.include "core/memory.asm"
.include "editor/variables.asm"
.include "scripted/variables.asm"

.text
.org kernel_start
        .dword 0                ; The build's stamp, so that BASIC knows this kernel from any other.
kernel_checksum:
        .word 0                 ; Filled in by the build.
kernel_checked:

.include "core/checksum.asm"
.include "core/machine.asm"
.include "core/letters.asm"
.include "core/display.asm"
.include "editor/line.asm"
.include "editor/pointer.asm"
.include "editor/keyword_list.asm"
.include "editor/hidden.asm"
.include "editor/file_list.asm"
.include "store/records.asm"
.include "store/edit.asm"
.include "store/tidy.asm"
.include "store/verify.asm"
.include "store/owners.asm"
.include "reply/match.asm"
.include "reply/word_list.asm"
.include "reply/compose.asm"
.include "reply/swap_table.asm"
.include "reply/swaps.asm"
.include "reply/tail.asm"
.include "reply/search.asm"
.include "reply/plain.asm"
.include "scripted/pieces.asm"
.include "scripted/marks.asm"
.include "scripted/operands.asm"
.include "scripted/marks_check.asm"
.include "scripted/notes.asm"
.include "scripted/memories.asm"
.include "scripted/keyword.asm"
.include "scripted/response.asm"
.include "scripted/sentence.asm"
.include "scripted/grammar.asm"
.include "marks.asm"
.include "care/words.asm"
.include "care/phrases.asm"
kernel_end:

.include "core/workspace.asm"
