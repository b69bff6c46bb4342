; The code that only more marks need.

.include "marks/keyword.asm"
.include "marks/groups.asm"
.include "marks/book_groups.asm"
.include "marks/captures.asm"
.include "marks/figures.asm"
.include "marks/numbers.asm"
.include "marks/sums.asm"
.include "marks/passing.asm"

pattern_tables:
clause_words:
        .invoke clause_starts
oops_name:
        .byte "oops", cr
