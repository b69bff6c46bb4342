; Deciding which words of the heard line are swapped. It is done once for a line, however many tails
; are made from it, and by looking for each swap in the line, which its chains make quick.

; Gives: swap_at. At a place where a swap starts it holds the high byte of that record's address, and
; at the next place, where no word can start, the low byte.  Changes: word.
mark_swaps:
.scope
        ldx line_end
        stx swaps_marked
        lda #0
_clear: sta swap_at,x
        dex
        bne _clear
        lda scripted
        beq _own_table
        lda #<grammar_swaps
        ldy #>grammar_swaps
        jsr mark_table
        jsr mark_subjects
_own_table:
        lda #<swap_table
        ldy #>swap_table
.scend
        ; Falls through.

; Marks each swap of a table wherever no earlier one stands.  Takes: A and Y = the table.
mark_table:
.scope
        sta word
        sty word+1
_entry: ldy #0
        lda (word),y
        cmp #end_mark
        beq _done
        and #length_bits
        tay
        lda #whole_words
        jsr find_words
        bcc _skip
_found: lda word
        ldy word+1
        ldx position
        jsr mark_swap
        jsr find_again
        bcs _found
_skip:  .invoke step_record word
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

; Marks each "you" that is a subject, and so should become "I".
mark_subjects:
.scope
.alias _you count
        lda first_places+['y&bucket_bits]
_next:  cmp #no_place
        beq _done
        sta _you
        tax
        lda #<subject_entry
        ldy #>subject_entry
        jsr word_in_list
        bcc _on
        jsr is_object
        bcs _on
        ldx _you
        lda #<subject_entry
        ldy #>subject_entry
        jsr mark_swap
_on:    ldx _you
        lda chain,x
        bne _next
_done:  rts
.scend

; Takes: position and X = the start of "you" and the place after it.
; Gives: carry set if it is an object, and so should become "me".  Changes: position.
is_object:
.scope
        lda folded,x
        cmp #space
        bne _object
        inx
        lda folded,x
        jsr is_word
        bcc _object
        lda position
        pha
        lda #<[_after-1]
        ldy #>[_after-1]
        jsr word_in_list
        pla
        bcs _done
        tax
        lda folded-1,x
        eor #space              ; Unlike cmp, this leaves the carry clear.
        bne _done
        dex
_back:  dex
        lda chain,x
        beq _back
        lda #<[_before-1]
        ldy #>[_before-1]
        jmp word_in_list
_object: sec
_done:  rts

grammar_tables:
_before: .invoke words_before_an_object
_after: .invoke words_after_an_object
.scend
grammar_swaps:
        .invoke scripted_swaps
        .byte end_mark
subject_entry:
        .invoke subject_swap
        .byte end_mark
