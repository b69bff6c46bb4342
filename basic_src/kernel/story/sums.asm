; A story's sums. marks/numbers.asm does the arithmetic.

; Obeys STORE. A sum that fails changes nothing.
store_step:
.scope
        jsr start_sum
        jsr next_byte_read
        tax
        lda overflowed
        bmi _failed
        lda total
        sta cells,x
        lda total+1
        sta cells+1,x
_failed:
        jsr next_byte_read
        tax
        lda overflowed
        and #$80
        sta cells,x
        rts
.scend

; Obeys COMPARE. It never holds if a sum fails.
compare_test:
.scope
        lsr overflowed
        jsr read_two_sums
        ldx #less_bit
        lda total
        cmp operand
        lda total+1
        sbc operand+1
        bvc _signed
        eor #$80
_signed:
        bmi _judge
        inx                     ; equal_bit.
        lda total
        eor operand
        bne _more
        lda total+1
        eor operand+1
        beq _judge
_more:  ldx #greater_bit
_judge: jsr next_byte_read
        txa
        and (frame),y
        bit overflowed
        bpl _known
        lda #0
_known: cmp #1
        jmp end_test
.scend

; Works out the next two sums.
; In:     overflowed.
; Out:    total = the first; operand = the second; overflowed.
; Spoils: A, X, Y, work, word, field.
read_two_sums:
        jsr read_sum
        lda total
        pha
        lda total+1
        pha
        jsr read_sum
        ldx #operand
        ldy #total
        jsr copy_pointer
        pla
        sta total+1
        pla
        sta total
        rts

; As read_sum, with nothing wrong so far.
start_sum:
        lsr overflowed
        ; Falls through.

; Works out the next sum.
; In:     overflowed.
; Out:    total, overflowed.
; Spoils: A, X, Y, operand, work, word, field.
read_sum:
.scope
        jsr next_byte_read
        cmp #heard_sum
        beq _heard
        bcs _sign
        tax
        jsr next_byte_read
        dex
        beq _number
        bpl _dice
        sta total
        jsr next_byte_read
        sta total+1
        rts
_number:
        tax
        lda cells,x
        sta total
        lda cells+1,x
        sta total+1
        rts
_heard: jsr read_capture
        dec sign                ; So that a book's number comes without its commas.
        jsr find_capture
        ldy #1
        ldx tail_start
        beq _figures            ; A cell of a book.
        jsr end_of_number
        ldy capture
        lda capture_places,y    ; A group's word that is no number counts as its place.
        bcc _small
        ldy tail_start
_figures:
        jsr read_number
        jmp start_total
_sign:  pha
        jsr read_two_sums
        pla
        jmp work_out

_dice:  jsr set_operand
        ldx #3
        lda dice
_turn:  ldy dice,x              ; So that the next throw is a different one.
        sta dice,x
        tya
        dex
        bpl _turn
        lda dice
        sta total
        lda dice+1
        and #$7f
        sta total+1
        jsr divide
        ldx work
        inx
        txa
_small: jsr set_operand
        jmp start_total
.scend
