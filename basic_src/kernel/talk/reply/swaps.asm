; Deciding which words of the heard line are swapped. It is done once for a line, however many tails
; are made from it, and by looking for each swap in the line, which its chains make quick.

; Decides which words of the heard line are swapped. The first table to claim a place keeps it.
; In:     A = the first place that no swap may reach, or no_place.
; Out:    swap_at. Where a swap starts it holds the high byte of that record's address, and at the next
;         place, where no word can start, the low byte.
; Spoils: A, X, Y, word.
mark_swaps:
.scope
        ldx scripted
        bne _scripted
        jsr clear_swaps_to
_own_table:
        lda swaps_at
        ldy swaps_at+1
        bne mark_table          ; Always: the table is not in the zero page.

_scripted:
        pha
        jsr hide_quotes
        pla
        php                     ; The carry says whether the line must be indexed again, with its quotes.
        jsr clear_swaps_to
        lda #<grammar_swaps
        ldy #>grammar_swaps
        jsr mark_table
        jsr mark_subjects
        jsr _own_table
        jsr unmark_times
        plp
        bcc _done
        jsr index_line
        dec swap_at_holds       ; From 0 to marked_swaps.
_done:  rts
.scend

; Leaves no word to be swapped.
; In:     line_end.
; Out:    swap_at; A = 0.
; Spoils: X.
clear_swaps:
        lda #no_place
        ; Falls through.

; As clear_swaps, ready for mark_table.
; In:     A, as mark_swaps takes it.
; Out:    swap_at, swap_limit; A = 0.
; Spoils: X.
clear_swaps_to:
.scope
        sta swap_limit
        ldx line_end
        lda #0
_clear: sta swap_at,x
        dex
        bne _clear
        dex
        stx swap_at_holds       ; marked_swaps.
        rts
.scend

; Marks each swap of a table wherever no earlier one stands.
; In:     A and Y = the table; swap_limit.
; Out:    swap_at.
; Spoils: A, X, Y, word.
mark_table:
.scope
        jsr point_word
_entry: ldy #0
        lda (word),y
        cmp #end_mark
        beq _done
        and #length_bits
        tay
        lda #whole_words
        jsr find_words
        bcc _skip
_found: dex
        cpx swap_limit
        bcs _skip
        lda word
        ldy word+1
        ldx position
        jsr mark_swap
        jsr find_again
        bcs _found
_skip:  ldx #word
        jsr skip_record
        jmp _entry
_done:  rts
.scend

; Marks one swap, unless that place is taken.
; In:     A and Y = its record; X = the place.
; Out:    swap_at.
; Spoils: A.
mark_swap:
.scope
        pha
        lda swap_at,x
        cmp #1                  ; Unlike the zero flag, the carry outlasts pla.
        pla
        bcs _done
        sta swap_at+1,x
        tya
        sta swap_at,x
_done:  rts
.scend
