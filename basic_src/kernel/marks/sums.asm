; The % mark: comparing numbers in a Keyword, and working out and storing them in a Response.

; Tests a condition such as %score>3.
; In:     name; field, with cursor at the <, = or >.
; Out:    carry set if it holds; cursor, past it.
; Spoils: A, X, Y, word, name, total, operand.
comparison_holds:
.scope
        jsr start_with_own_value
        jsr read_operand
        jsr value_operand
        ldx #less               ; <, = and > have codes in that order, so inx steps through them.
        sec
        lda total
        sbc operand
        sta work
        lda total+1
        sbc operand+1
        bvc _signed
        lda total+1             ; Their signs differ, so total's decides.
        ora #1
_signed:
        bmi _judge
        inx
        ora work
        beq _judge
        inx
_judge: cpx sign
        clc
        bne _done
        lda #$7f
        cmp overflowed          ; The carry is set unless a number was too big.
_done:  rts
.scend

; Starts a sum with the number that is held under a name.
; In:     name.
; Out:    total; overflowed, only by that.
; Spoils: A, X, Y, word, operand.
start_with_own_value:
        lda #0
        sta overflowed
        lda #percent
        jsr value_operand
        jmp start_total

; Finds the value of an operand.
; In:     A, name and mark_place, as read_operand gives them.
; Out:    operand, overflowed.
; Spoils: A, X, Y, word.
value_operand:
.scope
        ldx #comma
        stx thousands_sign
        cmp #dollar
        beq _words
        cmp #percent
        beq _held
        lda mark_place
        jsr point_into_field
        ldy #0
        sty thousands_sign      ; A sum's own figures have no commas.
_read:  jmp read_number
_held:  jsr find_held_words
        jmp _found
_words: jsr is_capture
        bcc _capture
        jsr find_words_to_say
_found: ldy #1
        bcs _read
        lda #0
_small: jmp set_operand
_capture:
        jsr find_capture
        ldx tail_start
        beq _found              ; A cell of a book.
        jsr end_of_number
        ldy capture
        lda capture_places,y
        bcc _small
        ldy tail_start
        bne _read               ; Always.
.scend

; Adds a capture's words; or its figures, if it is only a number. Words borrow the tail's buffer, so the
; tail is made again if it is wanted.
; In:     name = a digit.
; Out:    out_length.
; Spoils: A, X, Y, word, tail.
say_capture:
.scope
        jsr find_capture
        ldx tail_start          ; 0 for a cell of a book.
        bne _heard
        jmp emit_text
_heard: jsr end_of_number
        bcc _words
        cpx tail_end
        bne _words
        ldy tail_start
        lda (word),y
_figure:
        jsr emit
        jsr next_figure
        bcs _figure
        rts
_words: jsr make_tail
        jsr emit_tail
        lda #0
        sta tail
        rts
.scend

; Obeys %name alone: adds the words held under that name, or 0.
; In:     name.
; Out:    out_length.
; Spoils: A, X, Y, word.
say_value:
.scope
        jsr find_held_words
        bcc _nothing
        jmp emit_text
_nothing:
        lda #'0
        jmp emit
.scend

; Carries out a sum, and stores its result; or sets the flag oops.
; In:     name, mark_place and next_sign, of the % or = mark that has just been read.
; Out:    cursor, past the sum.
; Spoils: A, X, Y, word, record, name, total, operand.
do_sum:
.scope
        lda mark_place
        pha
        jsr start_with_own_value
_step:  jsr read_response
        ldx sign
        cpx #equals
        bne _number
        lsr overflowed              ; The old value is not wanted.
        ldx next_sign
        bne _number
        cmp #star
        beq _store
        cmp #dollar
        beq _store
_number:
        jsr value_operand
        lda sign
        jsr work_out
        lda next_sign
        bne _step
        bit overflowed
        bpl _store
        ldx #4
_oops:  lda oops_name,x
        sta name,x
        dex
        bpl _oops
        pla
        jmp set_flag

_store: pha
        jsr open_memory_text
        pla
        bcc _no_room
        jsr _say
        jsr close_memory_text
        pla
        ldx cursor
        sta cursor
        txa
        pha
        jsr read_mark           ; The operands have spoilt its name.
        pla
        sta cursor
        lda response_text
        cmp #cr
        beq _nothing
        lda #percent
        cmp mark
        jmp store_memory
_nothing:
        jmp forget
_no_room:
        pla
        rts

_say:   cmp #dollar             ; A is 0 after a number, and otherwise the $ or * whose words are copied.
        bcc _total
        beq _words
        jmp emit_tail
_words: jmp say_words
_total: jmp say_total
.scend
