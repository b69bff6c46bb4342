; The zero page of marks and replies.

.alias note_size max_name+1
.alias double_quote 34
.alias percent 37
.alias semicolon 59
.alias less 60
.alias caret_sign 94

; These last from one call to the next. No version of BASIC uses &60 to &6F.
.data between_calls
.org $60
.space switches 1               ; The header's bits: BIT gives N for forgiving ears and V for more marks.
.space scripted 1               ; Not 0 while the speaker is scripted.
.space pair_count 1
.space choices 1
.space turn_offset 1
.space answer_pair 1            ; The pair that gave the reply, from 1; or by_starter.
.space line_end 1               ; The place of the heard line's carriage return.
.space has_lower_case 1
.space match_start 1            ; The places where the words that were found start, and after they end.
.space match_end 1
.space out_limit 1
.space capture_count 1
.space passes_left 1
.space slips 1                  ; Top bit set: this is the second look at the line.
.space near_miss 1              ; Not 0 once some words would have matched with a slip.
.checkpc side

; These last only for one call. BASIC works out expressions in &2A to &4F, and keeps nothing there.
.alias expression_area_end $50
.data within_a_call
.org $2a
.space old_size 1
.space new_size 1
.space name note_size           ; Of the last named mark that was read.
.space mark 1                   ; Its symbol.
.space mark_place 1             ; Where the last thing that read_mark read began.
.space sign 1                   ; What stood before it, if it was an operand; otherwise 0.
.space next_sign 1              ; The same for what will be read next.
.space delimiter 1
.space in_keyword 1
.space theirs 1                 ; Top bit set: the memory reached is another person's.
.space tail_start 1
.space tail_end 1               ; Only a Response uses these four.
.space swap_limit 1
.space reply_length 1           ; Kept here while a memory is composed.
.space passed_from 1            ; The place in reply of the words after a >, or 0.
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
.checkpc expression_area_end

.data while_no_response_is_read
.org tail_end
.space alternative_start 1      ; Its place in the Keyword.
.space element_start 1          ; The same for the element that is being matched,
.space element_captures 1       ; and how many captures came before it.
.space book_stage 1             ; 0 until a book has been put off; then put_off; negative once books are read.
.alias put_off 1
.checkpc pattern_zero_page

.data in_a_sum
.org pattern_zero_page
.space total 2
.space operand 2
.space work 2
.space overflowed 1             ; Top bit set: a number was too big, or was divided by 0.
.space capture 1
.checkpc expression_area_end
