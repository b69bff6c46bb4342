; The code that only more marks and forgiving ears need.

.include "patterns/words.asm"
.include "patterns/keyword.asm"
.include "patterns/groups.asm"
.include "patterns/captures.asm"
.include "patterns/numbers.asm"
.include "patterns/sums.asm"
.include "patterns/hearing.asm"
.include "patterns/tables.asm"
