; The zero page of marks and patterns. No version of BASIC uses &60 to &6F.

.alias double_quote 34
.alias percent 37
.alias semicolon 59
.alias less 60
.alias caret_sign 94

.data marks_zero_page
.org $60
.space switches 1               ; The header's bits: BIT gives N for forgiving ears and V for more marks.
.space mark_place 1             ; Where the last thing that read_mark read began.
.space sign 1                   ; What stood before it, if it was an operand; otherwise 0.
.space next_sign 1              ; The same for what will be read next.
.space capture_count 1
.space slips 1                  ; Top bit set: this is the second look at the line.
pattern_zero_page:

; A Keyword's conditions come before its words, and its Response after, so no sum overlaps a match.
.data while_matching
.org pattern_zero_page
.space reached 1                ; The place in the line after what has matched so far.
.space searching 1              ; 1 if the next element may stand anywhere from there on; otherwise 0.
.space best_start 1             ; The leftmost place found for this element, or no_place.
.space words_tried 1
.space inner_groups_left 1
.space earlier_captures 1       ; How many came from the parts before this one.
.space retries_left 1
.space retry_cursor 1           ; The last element that was searched for, or 0;
.space retry_start 1            ; where it was found;
.space retry_captures 1         ; and how many captures came before it.
.checkpc $70

.data in_a_sum
.org pattern_zero_page
.space total 2
.space operand 2
.space work 2
.space spoilt 1
.space capture 1
.checkpc $70
