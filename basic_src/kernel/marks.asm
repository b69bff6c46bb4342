; The code that only more marks need.

.include "marks/keyword.asm"
.include "marks/groups.asm"
.include "marks/captures.asm"
.include "marks/figures.asm"
.include "marks/numbers.asm"

; A story that talks with a person may keep its pages here, so nothing that it calls may lie between these labels.
characters_marks:
.include "marks/definitions.asm"
.include "marks/book_groups.asm"
.include "marks/sums.asm"
.include "marks/passing.asm"
characters_marks_end:

pattern_tables:
clause_words:
        .invoke clause_starts
oops_name:
        .byte "oops", cr
