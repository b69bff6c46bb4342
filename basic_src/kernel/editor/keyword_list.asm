; Jumping about in the list of Keywords.

; BASIC. Moves the pointer for key A: an arrow, a digit of a pair's number, or a first letter.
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
        eor #'0
        cmp #10
        bcs _letter

        sta _wanted             ; Digits add up to a number for as long as there is such a pair.
        cpx #13
        bcs _number
_tens:  dex
        bmi _judge
        adc #10
        bcc _tens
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
        bpl set_pointer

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
        bpl set_pointer
_done:  rts
.scend
