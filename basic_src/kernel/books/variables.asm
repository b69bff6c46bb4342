; What a look-up needs for one call. core/workspace.asm has what lasts longer.

.alias book_place target        ; Four bytes, which OSARGS wants in the zero page.

.data in_a_book                 ; After the zero page of a match, or of a sum.
.org retry_captures+1
.space fingerprint fingerprint_size
.space book_column 1            ; The code of the column that is wanted.
.space book_sum 1               ; Of the bytes read since the last check.
.checkpc expression_area_end

; No tail is being made meanwhile, and a first byte of 0 has it made again when it is next wanted.
.data in_the_tail
.org tail+1
.space cell max_cell+1
.space book_slot slot_size-1
.alias slot_place book_slot+fingerprint_size
.checkpc tail_area_end

.data while_no_line_is_typed
.org line_limit
.space key_end 1                ; The place after the longest name so far, or 0.
.space found_row 3              ; Its top bit is clear if the name was heard with an s added.
.space value_column 1
.space words_end 1              ; The place after the words that are being looked up.
.space name_end 1               ; words_end, less any s that is being left off.
.space filter_start 1           ; The place in the definition after the book's name.
.space same_capture 1           ; The capture whose row is being tested, or 0.
.checkpc bookmarks
