; The code that only the list of Keywords needs. It can move, so it must not take < or > of its own labels.

.if comforts
.include "list/keyword_list.asm"
.include "list/hidden.asm"
.endif
