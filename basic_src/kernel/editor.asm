; The code that only the editor needs. It can move, so it must not take < or > of its own labels.

.include "editor/edit.asm"
.include "editor/paint.asm"
