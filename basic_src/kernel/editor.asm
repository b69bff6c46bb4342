; The code that only the editor needs. It can move, so it must not take < or > of its own labels.

.include "store/edit.asm"
.include "editor/keyword_list.asm"
.include "editor/hidden.asm"
.include "reply/swap_table.asm"
.include "core/place_editor.asm"
