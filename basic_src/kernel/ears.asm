; The code that only forgiving ears need. More marks need it too, for try_words.

.include "ears/words.asm"
.include "ears/slips.asm"
.include "ears/catch_all.asm"
.include "ears/spelling.asm"
