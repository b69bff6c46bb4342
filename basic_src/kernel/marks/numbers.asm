; Whole numbers from -32767 to 32767. Going outside them sets the top bit of spoilt.

; Takes: Y = a place from word.  Gives: operand = the number that starts there, or 0.
read_number:
.scope
.alias _high work
        lda #0
        jsr set_operand
        lda (word),y
        cmp #hyphen
        php
        bne _digit
_next:  iny
_digit: lda (word),y
        eor #'0
        cmp #10
        bcs _ended
        ldx #0
        stx _high
        ldx #10
_times: clc
        adc operand
        pha
        lda _high
        adc operand+1
        sta _high
        jsr watch_top_bit
        pla
        dex
        bne _times
        sta operand
        lda _high
        sta operand+1
        jmp _next
_ended: plp
        beq negate_operand
        rts
.scend

; Takes: A.  Gives: operand = A.
set_operand:
        sta operand
        lda #0
        sta operand+1
        rts

negate_operand:
        ldx #operand
        ; Falls through.

; Takes: X = the address of a number.
negate:
        sec
        lda #0
        sbc 0,x
        sta 0,x
        lda #0
        sbc 1,x
        sta 1,x
        rts

; Takes: X = the address of a number.  Changes: that number, to its size.
drop_sign:
        lda 1,x
        bmi negate
        rts

; Takes: A = one of = + - * /.  Changes: total, by that and operand.
work_out:
.scope
        cmp #equals
        beq start_total
        cmp #plus
        beq add_operand
        cmp #hyphen
        bne _signs
        jsr negate_operand
        jmp add_operand
_signs: lsr                     ; The carry is set for a slash.
        lda total+1
        eor operand+1
        pha
        php
        ldx #total
        jsr drop_sign
        ldx #operand
        jsr drop_sign
        plp
        jsr _scale
        ldx #total
        pla
        bmi negate
        rts
_scale: bcc multiply
        lda operand
        ora operand+1
        bne divide
        beq spoil
.scend

start_total:
        ldx #total
        ldy #operand
        jmp copy_pointer

add_operand:
.scope
        clc
        lda total
        adc operand
        sta total
        lda total+1
        adc operand+1
        sta total+1
        bvs spoil
        eor #$80
        ora total
        bne _done
spoil:  lda #$80
watch_top_bit:
        ora spoilt
        sta spoilt
_done:  rts
.scend

; Takes: total and operand, neither negative.  Gives: total.
multiply:
.scope
        ldx #work
        ldy #total
        jsr copy_pointer
        lda #0
        sta total
        sta total+1
        ldy #16
_bit:   asl total
        rol total+1
        lda total+1
        jsr watch_top_bit
        asl work
        rol work+1
        bcc _on
        jsr add_operand
_on:    dey
        bne _bit
        rts
.scend

; Takes: total and operand, neither negative.  Gives: total, and work = the remainder.
divide:
.scope
        lda #0
        sta work
        sta work+1
        ldy #16
_bit:   asl total
        rol total+1
        rol work
        rol work+1
        sec
        lda work
        sbc operand
        tax
        lda work+1
        sbc operand+1
        bcc _on
        stx work
        sta work+1
        inc total
_on:    dey
        bne _bit
        rts
.scend

; Adds total, in figures.
say_total:
.scope
        lda total+1
        bpl _figures
        lda #hyphen
        jsr emit
        ldx #total
        jsr negate
_figures:
        lda #10
        jsr set_operand
_figure:
        jsr divide
        lda work
        pha
        lda total
        ora total+1
        beq _say
        jsr _figure             ; Those to the left come first.
_say:   pla
        ora #'0
        jmp emit
.scend
