; Whole numbers from -32767 to 32767. Going outside them sets the top bit of overflowed.

; Reads the number that some text starts with.
; In:     word; Y = the text's place from there; thousands_sign.
; Out:    operand, or 0 if there is none; overflowed.
; Spoils: A, X, Y, work.
read_number:
.scope
.alias _high work
        lda #0
        jsr set_operand
        lda (word),y
        cmp #hyphen
        php
        bne _first
        iny
_first: jsr figure_stands
        bcc _ended
        and #$0f
_add:   sta operand
        jsr next_figure
        bcc _ended
        and #$0f
        ldx #0
        stx _high
        ldx #10
_times: clc                     ; The figure, plus operand ten times over.
        adc operand
        pha
        lda _high
        adc operand+1
        sta _high
        jsr watch_top_bit
        pla
        dex
        bne _times
        ldx _high
        stx operand+1
        jmp _add
_ended: plp
        beq negate_operand
        rts
.scend

; Makes operand a small number.
; In:     A = the number.
; Out:    operand; A = 0.
; Spoils: nothing.
set_operand:
        sta operand
        lda #0
        sta operand+1
        rts

; Changes the sign of operand.
; In:     operand.
; Out:    operand.
; Spoils: A, X.
negate_operand:
        ldx #operand
        ; Falls through.

; Changes the sign of a number.
; In:     X = its address in the zero page.
; Out:    the number.
; Spoils: A.
negate:
        sec
        lda #0
        sbc 0,x
        sta 0,x
        lda #0
        sbc 1,x
        sta 1,x
        rts

; Makes a number positive.
; In:     X = its address in the zero page.
; Out:    the number.
; Spoils: A.
drop_sign:
        lda 1,x
        bmi negate
        rts

; Does one step of a sum.
; In:     A = one of = + - * /; total, operand.
; Out:    total, overflowed.
; Spoils: A, X, Y, operand, work.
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
        pha                     ; The sign of the answer.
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
        beq overflow            ; Always.
.scend

; Starts a sum.
; In:     operand.
; Out:    total = operand.
; Spoils: A, X, Y.
start_total:
        ldx #total
        ldy #operand
        jmp copy_pointer

; Adds operand to total.
; In:     total, operand.
; Out:    total, overflowed.
; Spoils: A.
add_operand:
.scope
        clc
        lda total
        adc operand
        sta total
        lda total+1
        adc operand+1
        sta total+1
        bvs overflow
        eor #$80                ; -32768 is out of range too.
        ora total
        bne _done
overflow:
        lda #$80
watch_top_bit:
        ora overflowed
        sta overflowed
_done:  rts
.scend

; Multiplies.
; In:     total and operand, neither negative.
; Out:    total, overflowed.
; Spoils: A, X, Y, work.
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

; Divides.
; In:     total and operand, neither negative.
; Out:    total; work = the remainder.
; Spoils: A, X, Y.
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

; Adds a number, in figures.
; In:     total.
; Out:    out_length.
; Spoils: A, X, Y, total, operand, work.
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
