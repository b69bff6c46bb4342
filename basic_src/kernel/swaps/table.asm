; Building the swap table from the program's DATA lines.

.alias swap_end own_line        ; Where the next swap goes. No dialogue is going on meanwhile.

; BASIC. Adds a line such as "me = you" or "I > you" to the table.
; In: entry, swap_end.
; Out: swap_end; fault, not 0 if the line is wrong, does not fit or could never be used.
; Spoils: A, X, Y, record, initial, scratch, position, key_text, response_text.
add_swap:
.scope
.alias _sign initial
.alias _half_start scratch
        lda #as_text
        jsr tidy
        stx fault               ; Any length, plus one, is not 0.
        inc fault
        cpx #max_keyword+1
        bcs _done
        txa                     ; Twice the line is room for it both ways, and the end marks.
        asl
        adc swap_end
        tax
        lda #0
        tay                     ; Y = 0 is where the first half starts.
        adc swap_end+1
        cpx swaps_limit
        sbc swaps_limit+1
        bcs _done

        ldx #0
        jsr _half
        bcc _done
        sta _sign
        cmp #cr
        beq _done
        ldx #response_text-key_text
        jsr _half
        bcc _done
        eor #cr
        bne _done
        tax                     ; A is 0: the first half is looked for.
        jsr add_one_way
        bcc _done
        lda _sign
        cmp #equals
        bne _done
        ldx #response_text-key_text
        bne add_one_way         ; Always.
_done:  rts

; Copies one half of the line, without the spaces round it.
; In: Y = its place in entry; X = where it goes, from key_text.
; Out: A = the sign or carriage return that ended it; Y = the place after that; carry set unless it was empty.
; Spoils: X, scratch.
_half:  stx _half_start
        lda entry,y
        cmp #space
        bne _next
        iny
_next:  lda entry,y
        iny
        sta key_text,x
        inx
        cmp #equals
        beq _ended
        cmp #greater
        beq _ended
        cmp #cr
        bne _next
_ended: pha
        dex
        cpx _half_start
        clc
        beq _empty
        lda key_text-1,x
        cmp #space
        bne _end
        dex
_end:   lda #cr
        sta key_text,x
        sec
_empty: pla
        rts
.scend

; Adds one way of a swap, unless an earlier swap would always be used instead.
; In: X = the place, from key_text, of the half to be looked for.
; Out: fault = 0 if it was added; carry clear if that half is not words, as "cat -" is not.
; Spoils: A, X, Y, record, position, scratch.
add_one_way:
.scope
.alias _old position
        stx _old
        lda key_text,x
        jsr is_word
        bcc _done
_last:  inx
        lda key_text,x
        cmp #cr
        bne _last
        lda key_text-1,x
        jsr is_letter_or_digit
        bcs _words
        ldx #3
_ending:
        cmp _endings,x
        beq _words
        dex
        bpl _ending
        clc
        rts

_words: lda swaps_at
        sta record
        lda swaps_at+1
        sta record+1
_entry: ldx _old
        ldy #0
_next:  iny
        lda (record),y
        bmi _ended
        inx
        eor key_text-1,x
        and #$ff-case_bit
        beq _next
_skip:  ldx #record
        jsr skip_record
        jmp _entry
_ended: dey
        beq _new                ; No letters at all: this is the table's end mark.
        lda key_text,x
        jsr is_word
        bcs _skip
        sec                     ; An earlier swap is this one's first word or words, and hides it.
        rts

_new:   sty fault               ; Y is 0.
        txa
        eor #response_text-key_text ; The place of the other half.
        jsr write_fields
        lda #end_mark
        sta (record),y
        iny
        sta (record),y
        ldx #swap_end
        jsr skip_record
        sec
_done:  rts
_endings: .byte apostrophe, full_stop, exclamation, question
.scend
