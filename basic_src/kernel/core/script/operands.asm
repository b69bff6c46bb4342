; Reading the steps of a sum or a comparison, such as the +1 in %score+1.

step_signs:
        .byte plus, hyphen, star, slash
first_step_sign:
        .byte equals

; Looks ahead for a step of a sum.
; In:     field, cursor; X = the last of step_signs that may stand there.
; Out:    next_sign, or 0 for no step.
; Spoils: A, X, Y.
look_for_step:
.scope
        ldy cursor
        lda (field),y
_which: cmp step_signs,x
        beq look_for_operand
        dex
        bpl _which
        bmi _none               ; Always.

; Looks ahead for an operand: figures, %name, $name, $1, or * after =.
; In:     field; A = a sign, Y = its place.
; Out:    carry set if one follows; next_sign = the sign, or 0 if none does.
; Spoils: A, X, Y.
look_for_operand:
        sta next_sign
        iny
        lda (field),y
        jsr is_digit
        bcs _done
        tax
        iny
        lda (field),y
        cpx #percent
        beq _letter
        cpx #hyphen
        beq _digit
        cpx #dollar
        beq _either
        cpx #star
        bne _none
        lda next_sign
        cmp #equals
        beq _done
_none:  lda #0
        sta next_sign
        clc
_done:  rts
_either:
        cmp #'0
        beq _none
_digit: jsr is_digit
        bcs _done
        cpx #hyphen
        beq _none
_letter:
        jsr is_letter
        bcc _none
        rts
.scend

; Reads a sign, and the operand that must follow it.
; In:     field, cursor.
; Out:    cursor, past them; sign; A = % or $, with name; or *; or "0" for figures, which start at
;         mark_place.
; Spoils: X, Y, next_sign.
read_operand:
.scope
        ldy cursor
        inc cursor
        lda (field),y
        sta sign
        lda #0
        sta next_sign
        jsr read_mark
        bcs _done
        cmp #star
        beq _done
_digit: iny
        lda (field),y
        jsr is_digit
        bcs _digit
        sty cursor
        lda #'0
_done:  rts
.scend
