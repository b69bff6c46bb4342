; The code that only the swap reader needs.

.include "swaps/table.asm"
