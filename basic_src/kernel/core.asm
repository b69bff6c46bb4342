; The code that is always in memory: what Load and Save cannot do without, and what lower and upper
; parts share.

.include "core/checksum.asm"
.include "core/machine.asm"
.include "core/parts.asm"
.include "core/letters.asm"
.include "core/display.asm"
.include "editor/line.asm"
.include "store/records.asm"
.include "store/pool.asm"
.include "store/journal.asm"
.include "store/splice.asm"
.include "store/tidy.asm"
.include "store/file_name.asm"
.include "store/owners.asm"
.include "reply/word_list.asm"
.include "scripted/pieces.asm"
.include "scripted/marks.asm"
