; The code that only a dialogue needs.

.include "reply/match.asm"
.include "reply/compose.asm"
.include "reply/swaps.asm"
.include "reply/tail.asm"
.include "reply/search.asm"
.include "reply/plain.asm"
.include "scripted/notes.asm"
.include "scripted/memories.asm"
.include "scripted/keyword.asm"
.include "scripted/response.asm"
.include "care/words.asm"
.include "care/phrases.asm"
