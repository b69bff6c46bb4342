; The code that only more marks need.

.include "patterns/keyword.asm"
.include "patterns/groups.asm"
.include "patterns/book_groups.asm"
.include "patterns/captures.asm"
.include "patterns/numbers.asm"
.include "patterns/sums.asm"
.include "patterns/passing.asm"

pattern_tables:
clause_words:
        .invoke clause_starts
oops_name:
        .byte "oops", cr
