; Deciding which words of the heard line are swapped. It is done once for a line, however many tails
; are made from it, and by looking for each swap in the line, which its chains make quick.

; Takes: A = the first place that no swap may reach, or no_place.
; Gives: swap_at. At a place where a swap starts it holds the high byte of that record's address, and
; at the next place, where no word can start, the low byte.  Changes: word.
mark_swaps:
.scope
        ldx scripted
        bne _scripted
        jsr clear_swaps_to
_own_table:
        lda swaps_at
        ldy swaps_at+1
        bne mark_table

_scripted:
        pha
        jsr hide_quotes
        pla
        php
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
        inc swaps_marked
_done:  rts
.scend

; Leaves no word to be swapped.
clear_swaps:
        lda #no_place
        ; Falls through.

; As clear_swaps, but takes: A, as mark_swaps does.
clear_swaps_to:
.scope
        sta swap_limit
        ldx line_end
        stx swaps_marked
        lda #0
_clear: sta swap_at,x
        dex
        bne _clear
        rts
.scend

; Marks each swap of a table wherever no earlier one stands.  Takes: A and Y = the table.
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

; Takes: A and Y = a swap's record, X = a place.  Changes: swap_at, unless that place is taken.  Keeps: X.
mark_swap:
.scope
        pha
        lda swap_at,x
        cmp #1
        pla
        bcs _done
        sta swap_at+1,x
        tya
        sta swap_at,x
_done:  rts
.scend
