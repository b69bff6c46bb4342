; The code that only a character with books needs.

.include "books/variables.asm"
.text
.include "books/groups.asm"
.include "books/findings.asm"
.include "books/look_up.asm"
.include "books/fingerprint.asm"
.include "books/rows.asm"
.include "books/file.asm"
