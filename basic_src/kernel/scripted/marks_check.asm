; Finding wrong marks, so that they are explained when typed and never reach a dialogue.

; BASIC. Checks what has just been typed into key_text or response_text, and is still in entry.
; Takes: A = as_text, as_keyword or as_response.  Gives: fault.
check_typed:
.scope
        ldx #blank_fault
        stx fault
        ldx entry
        cpx #cr
        beq _done
        dec fault
        pha
        lda #<trial_record
        sta record
        sta anchor
        lda #>trial_record
        sta record+1
        sta anchor+1
        jsr write_record
        lda #end_mark
        sta (record),y
        pla
        beq _done
        lsr
        bcc check_marks
        ldy #at_scripted
        lda (character),y
        lsr                     ; scripted_bit.
        bcs check_keyword
_done:  rts
.scend

; Checks both fields of the pair at anchor, if character is scripted.  Changes: fault.
check_marks:
.scope
        ldy #at_scripted
        lda (character),y
        lsr                     ; scripted_bit.
        bcc _done
        jsr check_keyword
        jsr is_definition
        php
        jsr open_keyword
        jsr skip_field          ; X is still the address of field.
        plp
        bcc check_response
        jsr open_list
_word:  jsr check_piece
        lda delimiter
        bpl _word
_done:  rts
.scend

; As next_piece, and an empty piece is a fault.
check_piece:
.scope
        jsr next_piece
        bne _done
        lda #empty_fault
        jmp note_fault
_done:  rts
.scend

; Checks the Keyword at anchor.  Changes: fault.
check_keyword:
.scope
.alias _piece_end new_size
        jsr is_definition
        bcc _conditions
        ldy cursor
        jsr _skip_space
        lda (field),y
        bpl misplaced
_done:  rts

_conditions:
        jsr open_keyword
_condition:
        jsr read_condition
        bcs _condition
        beq _done
_piece: jsr check_piece
        jsr is_group
        bcc _words
        jsr _skip_space
        cpy cursor
        beq _ended
        sty cursor
        bne misplaced
_words: lda cursor
        sta _piece_end
        sec
        sbc size
        sta cursor
_text:  lda cursor
        cmp _piece_end
        bcs _ended
        jsr read_mark
        bcs misplaced
        cmp #star
        beq misplaced
        cmp #greater
        bne _text
        beq misplaced
_ended: lda delimiter
        bpl _piece
        rts

_skip_space:
        lda (field),y
        cmp #space
        bne _done
        iny
        rts
.scend

misplaced:
        lda #misplaced_fault
        jmp note_fault

; Checks the Response at field.  Changes: fault.
check_response:
.scope
.alias _speaks new_size
        jsr open_field
        lda #0
        sta _speaks             ; Not 0 once the Response has something to say.
_next:  jsr read_response
        bcs _named
        bmi _ended
        cmp #space
        beq _next
_says:  sta _speaks
        bne _next
_named: cmp #hash
        beq misplaced
        cmp #dollar
        bne _next
        sta _speaks
        beq _next
_ended: lda _speaks
        ora delimiter
        bne _done
        lda #blank_fault
        jmp note_fault
_done:  rts
.scend
