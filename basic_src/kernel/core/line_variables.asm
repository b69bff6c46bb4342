; The variables of the line editor and the lists. BASIC's own zero page ends at &4F, in every version.

.data editing
.org $50
.space caret 1                  ; It and draft_limit are cleared together, at the start.
.space draft_limit 1            ; 0 if there is no draft.
.space draft_hash 1
.space has_no_draft 1
.space line_limit 1
.space line_hash 1
.space line_kind 1
.space line_length 1
.space line_column 1

; BASIC sets these four together.
.space pick 1                   ; The item that the pointer is at, from 0; 255 for none yet.
.space pick_count 1
.space column_step 1            ; One less than the gap between columns; 255 puts pages on top of each other.
.space typed_number 1

.space bookmarks 2              ; For A and B: the pair that the editor was left on.
.checkpc $60
