; The code that only a story needs. generator/talkback/story/compiler/layout.py describes what it reads.

.if not tape
.include "story/variables.asm"
.text
.include "story/paging.asm"
.include "story/routines.asm"
.include "story/cells.asm"
.include "story/sums.asm"
.include "story/phrases.asm"
.include "story/things.asm"
.include "story/keys.asm"
.include "story/saying.asm"
.include "story/rows.asm"
.include "story/memories.asm"
.include "story/progress.asm"
.endif
