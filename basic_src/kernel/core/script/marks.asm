; Reading the marks of a scripted character. docs/writing.md says what they mean.

.alias blank_fault 1
.alias name_fault 2
.alias misplaced_fault 3
.alias empty_fault 4

named_marks:
        .byte equals, dollar, hyphen, plus, at_sign, hash
extra_mark:
        .byte percent

; Starts reading a Keyword.
; In:     anchor = its pair.
; Out:    field, cursor; Y = 1; A = its first character; X = the address of field.
; Spoils: nothing.
open_keyword:
        ldx #field
        lda anchor
        sta field
        lda anchor+1
        sta field+1
        bne open_field          ; Always.

; Starts reading a Response.
; In:     record = its pair.
; Out:    field, cursor; Y = 1; A = its first character.
; Spoils: X.
open_response:
        ldx #field
        jsr point_at_response
open_field:
        ldy #0
        sty next_sign
        iny
        sty cursor
        lda (field),y
        rts

; Reads one character or one named mark, and moves cursor past it. With more marks, $1 and ^x are named
; marks, whose names are that one character.
; In:     field, cursor.
; Out:    mark_place = where it began. For a named mark, carry set, A = mark = its symbol, and name. For
;         anything else, carry clear, Y = mark_place and A = the character, with the negative flag set at
;         the end of the field. fault, if the name is wrong.
; Spoils: X, Y.
read_mark:
.scope
        ldy cursor
        sty mark_place
        inc cursor
        lda (field),y
        cmp #caret_sign
        beq _caret
        bcs _text               ; Lower-case letters and the field's end, which are most of it.
        cmp #at_sign+1
        bcs _text
        cmp #hash
        bcc _text
        ldx #extra_mark-named_marks
        bit switches
        bvs _which
        dex
_which: cmp named_marks,x
        beq _symbol
        dex
        bpl _which
_text:  clc
        lda (field),y
        rts

_caret: bit switches
        bvc _text
_symbol:
        sta mark
        cmp #hyphen
        bne _letter
        dey
        lda (field),y
        iny
        jsr is_word
        bcs _text
_letter:
        iny
        lda (field),y
        dey
        ldx mark
        cpx #caret_sign
        beq _escaped
        jsr is_letter
        bcs _named
        cpx #at_sign
        beq _nameless
        cpx #dollar
        bne _text
        bit switches
        bvc _text
        cmp #'0
        beq _text
        jsr is_digit
        bcc _text
_single:
        sta name
        inc cursor
        iny
        bne _done               ; Always.
_escaped:
        cmp #space
        beq _nameless
        tax
        bpl _single
_nameless:
        jsr _wrong
        jmp _text

_named: ldx #0
_name:  iny
        lda (field),y
        cmp #'a
        bcc _unusual
        cmp #'z+1
        bcc _keep
_unusual:
        cmp #'0
        bcc _ended
        jsr is_letter_or_digit
        bcc _ended
        ora #case_bit           ; Digits have this bit already.
_keep:  sta name,x
        inx
        cpx #max_name+1
        bcc _name
        dex
        jsr _wrong
        jmp _name
_ended: sty cursor
        ldy #cr
        sty name,x
        cmp #apostrophe
        beq _runs_on
        cmp #hyphen
        bne _done
_runs_on:
        lda mark
        cmp #dollar             ; "$name's" is good English, but "@back-room" is a slip.
        beq _done
        bit switches
        bvc _slip
        cmp #percent            ; These can begin a sum, such as %lives-1.
        beq _done
        cmp #equals
        beq _done
_slip:  jsr _wrong
_done:  lda mark
        sec
        rts
_wrong: lda #name_fault
.scend
        ; Falls through.

; Notes a fault, unless an earlier one is there.
; In:     A = the fault; cursor = the place after the wrong mark, or at the end of an empty piece.
; Out:    fault, fault_place.
; Spoils: A.
note_fault:
.scope
        pha
        lda fault
        cmp #1
        pla
        bcs _kept
        sta fault
        lda cursor
        sta fault_place
_kept:  rts
.scend

; Reads a Keyword's next condition, passing over spaces and a > at its very start.
; In:     field, cursor.
; Out:    carry set, with A and name as read_mark gives them; or carry clear, with cursor at the place
;         before the Keyword's words, in_keyword not 0, and the zero flag set if it has none.
; Spoils: X, Y.
read_condition:
.scope
_next:  ldy cursor              ; Words and groups would only be read again.
        lda (field),y
        cmp #at_sign+1
        bcs _here
        cmp #space
        beq _space
        cmp #hash
        beq _here
        jsr read_mark
        bcs _named
        cmp #greater
        bne _words
        cpy #1
        beq _next
        bne _words              ; Always.
_space: inc cursor
        bne _next               ; Always.
_named: cmp #at_sign
        beq _done
        cmp #plus
        beq _done
        cmp #hyphen
        beq _done
        cmp #percent
        beq _done
_words: ldy mark_place
_here:  sty cursor
        dec cursor
        sty in_keyword
        lda (field),y
        cmp #star
        bne _look
        iny
_look:  lda (field),y
        and #field_mark
        eor #field_mark
        clc
_done:  rts
.scend

; Says whether a pair defines a group.
; In:     anchor.
; Out:    carry set if so, and name.
; Spoils: A, X, Y, field, cursor.
is_definition:
.scope
        jsr open_keyword
        cmp #equals
        bne _no
        jmp read_mark
_no:    clc
        rts
.scend

; Says whether a piece starts with a group's mark.
; In:     word, size and cursor, as next_piece gives them.
; Out:    carry set if so, with name, and Y = the place after that in field.
; Spoils: A, X.
is_group:
.scope
        ldy #1
        lda (word),y
        eor #hash
        clc
        bne _done
        lda cursor
        pha
        sec
        sbc size
        sta cursor
        jsr read_mark
        ldy cursor
        pla
        sta cursor
_done:  rts
.scend

; As read_mark, but in a Response: a ! at the start is passed over, and an & at the end is the end. The
; operands of a sum come one at a time, as read_operand gives them, with the carry set.
; In:     field, cursor, next_sign.
; Out:    as read_mark; sign, next_sign.
; Spoils: X, Y.
read_response:
.scope
        lda next_sign
        sta sign
        beq _next
        jsr read_operand
        cmp #star
        beq _done
        ldx #first_step_sign-step_signs-1
_step:  pha
        jsr look_for_step
        pla
_mark:  sec
        rts
_named: bit switches
        bvc _done
        ldx #first_step_sign-step_signs
        cmp #percent
        beq _step
        cmp #equals
        beq _step
        bne _mark               ; Always.

_next:  jsr read_mark
        bcs _named
        cmp #exclamation
        bne _ampersand
        cpy #1
        beq _next
_ampersand:
        cmp #ampersand
        bne _give
        iny
        lda (field),y
        bmi _give
        lda #ampersand
_give:  clc
        tax                     ; For the negative flag.
_done:  rts
.scend

; Reads a character's switches.
; In:     character.
; Out:    switches; carry set if it is scripted.
; Spoils: A, Y.
read_switches:
        ldy #at_switches
        lda (character),y
        sta switches
        lsr                     ; scripted_bit.
        rts

; Says whether a byte ends an alternative: /, & or the end of a field.
; In:     A = the byte.
; Out:    the zero flag set if so.
; Spoils: X.
ends_alternative:
.scope
        cmp #slash
        beq _done
        cmp #ampersand
        beq _done
        cmp #field_mark
        bcc _done
        ldx #0
_done:  rts
.scend

; Says whether a Response ended in &.
; In:     field and mark_place, as read_response leaves them at its end.
; Out:    the zero flag set if so.
; Spoils: A, Y.
was_a_remark:
        ldy mark_place
        lda (field),y
        cmp #ampersand
        rts
