; The code that only the editor needs. It can move, so it must not take < or > of its own labels.

.include "store/edit.asm"
.if comforts
.include "editor/keyword_list.asm"
.include "editor/hidden.asm"
.endif
