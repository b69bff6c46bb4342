; The list of Keywords: drawing it, and jumping about in it.

; BASIC. Moves the pointer for an arrow, a digit of a pair's number, or a first letter.
; In: A = the key; character.  Out: pick, typed_number.  Spoils: A, X, Y, record, initial, pair.
keyword_list_key:
.scope
.alias _wanted initial
        ldx typed_number
        ldy #0
        sty typed_number
        cmp #left_key
        bcs step_pointer
        cmp #space+1
        bcc _done
        jsr fold
        sta _wanted
        eor #'0                 ; A digit becomes its value, and anything else 10 or more.
        cmp #10
        bcs _letter

        sta _wanted             ; Digits add up to a number for as long as there is such a pair.
        cpx #13                 ; Ten times this is more pairs than any build holds.
        bcs _number
_tens:  dex
        bmi _judge
        adc #10
        bcc _tens               ; Always: the sum stays under 130.
_judge: cmp pick_count
        bcc _number
        beq _number
        lda _wanted
_number:
        sta typed_number
        tax
        beq _done
        dex
        txa
        bpl set_pointer         ; Always: there are fewer than 128 pairs.

_letter:
        ldx pick                ; The next that starts with it, going round from the end.
_next:  inx
        cpx pick_count
        bcc _look
        ldx #0
_look:  cpx pick
        beq _done
        stx pair
        txa
        jsr seek
        ldy #1
        lda (record),y
        jsr fold
        ldx pair
        cmp _wanted
        bne _next
        txa
        bpl set_pointer         ; Always.
_done:  rts
.scend

; BASIC. Shows a page of the list, on clear rows.
; In: A = its first pair; X = the character's colour; character, pick, pick_count.
; Out: nothing.
; Spoils: as find_hider, and pair, initial, cursor.
draw_keywords:
.scope
.alias _red 129
.alias _left_arrow 91
.alias _colour initial
.alias _rows_left cursor
        sta pair
        stx _colour
        lda #list_rows
        sta _rows_left
_row:   ldx pair
        lda #space
        jsr print_at_item
        lda pair
        jsr find_hider
        lda _colour
        ldx #space
        bcc _mark
        lda #_red
        ldx #exclamation
_mark:  jsr oswrch
        txa
        jsr oswrch
        inc pair
        lda pair
        ldx #100
        jsr _digit
        ldx #10
        jsr _digit
        ora #'0
        jsr oswrch

        ldy #0
        lda #space
_put:   jsr oswrch
        lda key_text,y
        iny
        cmp #space
        bcc _ended
        bne _put
        ldx key_text,y
        cpx #cr
        bne _put
        lda #_left_arrow        ; In place of a trailing space.
        bne _put                ; Always.
_ended: lda pair
        cmp pick_count
        beq _done
        dec _rows_left
        bne _row
_done:  jmp show_pointer

; Prints one digit of the pair's number, or a space if the number is too small to have it.
; In: A = what is left of the number; X = 100 or 10; pair.  Out: A = the remainder.  Spoils: Y, scratch.
_digit: stx scratch
        ldy #'0-1
        sec
_less:  iny
        sbc scratch
        bcs _less
        adc scratch
        pha
        tya
        ldy pair
        cpy scratch
        bcs _print
        lda #space
_print: jsr oswrch
        pla
        rts
.scend
