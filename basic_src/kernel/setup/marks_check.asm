; Finding wrong marks, so that they are explained when typed and never reach a dialogue.

; BASIC. Checks what has just been typed into key_text or response_text, and is still in entry.
; In: A = as_text, as_keyword or as_response; character.
; Out: fault, fault_mark, fault_place.
; Spoils: as check_marks, and record, anchor.
check_typed:
.scope
        ldx #blank_fault
        stx fault
        ldx entry
        cpx #cr
        beq _done
        dec fault               ; blank_fault is 1, so this is no fault.
        pha
        jsr write_trial
        pla
        beq _done               ; A Starter has no marks.
        lsr                     ; The carry is set for as_keyword, whose Response is not yet typed.
        bcc check_marks
        jsr read_switches
        bcs find_keyword_fault
_done:  rts
.scend

; Makes a record, outside any character, whose marks can be read.
; In: key_text, response_text.  Out: record = anchor = its address.  Spoils: A, X, Y, scratch.
write_trial:
        lda #<trial_record
        sta record
        sta anchor
        lda #>trial_record
        sta record+1
        sta anchor+1
        jsr write_record
        lda #end_mark
        sta (record),y
        rts

; Checks both fields of a pair, if the character is scripted.
; In: character; anchor = the pair; fault = 0.
; Out: as locate_fault.
; Spoils: A, X, Y, field, cursor, word, size, scratch, and the variables of script/variables.asm.
check_marks:
        jsr read_switches
        bcc located
        jsr find_keyword_fault
        bne located
        jsr check_second_field
        jmp locate_fault

; Checks a Keyword.
; In: anchor, switches; fault = 0.  Out: as locate_fault.  Spoils: as check_marks.
find_keyword_fault:
        jsr check_keyword
        ; Falls through.

; Goes back from where a fault was noticed to the mark that caused it.
; In: field, and what note_fault gave.
; Out: the zero flag clear after a fault, with fault_mark = the wrong mark and fault_place = its place.
; Spoils: A, Y.
locate_fault:
.scope
        ldy fault_place
        lda fault
        beq located
        cmp #empty_fault
        beq _look
_back:  dey
_look:  lda (field),y
        cpy #2                  ; The first place is as far back as it can be.
        bcc _found
        cmp #space
        beq _back
        jsr is_letter_or_digit
        bcs _back
        cmp #field_mark
        bcs _back
_found: sta fault_mark
        sty fault_place
located:
        rts
.scend

; Checks a pair's Response, or a group's words.
; In: anchor, switches.  Out: fault.  Spoils: as check_marks.
check_second_field:
.scope
        jsr is_definition
        php
        jsr open_keyword
        jsr skip_field          ; X is still the address of field.
        plp
        bcc check_response
        jsr open_list
_word:  jsr check_piece
        bit switches            ; Only with more marks can a group hold another.
        bvc _on
        jsr check_group
_on:    lda delimiter
        bpl _word               ; It is negative after the last piece.
_done:  rts
.scend

; As next_piece, and an empty piece is a fault.
; In: as next_piece.  Out: as next_piece, and fault.  Spoils: as check_marks.
check_piece:
.scope
        jsr next_piece
        bne _done
nothing_there:
        lda #empty_fault
        jmp note_fault
_done:  rts
.scend

; A piece that starts with a group's mark must be nothing more.
; In: the piece that next_piece gave.  Out: carry set if it does start so; fault.  Spoils: as check_marks.
check_group:
.scope
        jsr is_group
        bcc _done
        jsr skip_space
        cpy cursor
        beq _done
        sty cursor
        jsr misplaced
        sec
_done:  rts
.scend

; Checks a Keyword's conditions, and then its words.
; In: anchor, switches.  Out: fault.  Spoils: as check_marks.
check_keyword:
.scope
.alias _piece_end new_size
        jsr is_definition
        bcc _conditions
        ldy cursor
        jsr skip_space
        bpl misplaced           ; Nothing may follow the name of a group that is being defined.
_done:  rts

_conditions:
        jsr open_keyword
_condition:
        jsr read_condition
        bcc _read
        cmp #percent
        bne _condition
        ldy cursor
        lda (field),y           ; A number must be compared, and <, = and > are neighbours.
        cmp #less
        bcc misplaced
        cmp #greater+1
        bcs misplaced
        jsr look_for_operand
        bcc misplaced
        lda cursor
        pha
        jsr read_operand
        tax
        pla
        cpx #percent
        beq _condition
        cpx #'0
        beq _condition
        sta cursor
        bne misplaced           ; Always.
_read:  beq _done               ; The Keyword has conditions and no words.
        bit switches
        bvs check_pattern       ; It has more marks.

_piece: jsr check_piece
        jsr check_group
        bcs _ended
        lda cursor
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
        beq misplaced           ; Always.
_ended: lda delimiter
        bpl _piece
        rts
.scend

; Notes that a mark is in the wrong place.
; In: cursor = the place after it.  Out: as note_fault.  Spoils: A.
misplaced:
        lda #misplaced_fault
        jmp note_fault

; Checks the words of a Keyword with more marks.
; In: field; cursor = the place before them.  Out: fault.  Spoils: as check_marks.
check_pattern:
.scope
        inc cursor
_alternative:
        ldy cursor
        jsr skip_space
        jsr ends_alternative
        bne _next
        sty cursor
        jmp nothing_there
_next:  jsr read_mark
        bcs _named
        bmi _done
        jsr ends_alternative
        beq _alternative
        cmp #greater
        bne _next
        iny                     ; A > must be the last thing in its alternative.
        jsr skip_space
        jsr ends_alternative
        beq _next
        bne misplaced           ; Always.
_named: cmp #hash
        beq _next
        cmp #caret_sign
        beq _next
        bne misplaced           ; Always.
_done:  rts
.scend

; Checks a Response, which must say something unless it is a remark.
; In: field, switches.  Out: fault.  Spoils: as check_marks.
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
        bne _next               ; Always: A is a character of the text.
_named: ldx sign                ; An operand says nothing.
        bne _next
        cmp #hash
        beq misplaced
        cmp #caret_sign
        beq _speak
        ldx next_sign           ; Nor does the start of a sum.
        bne _next
        lsr
        cmp #dollar/2           ; Or %, which is next to it.
        bne _next
_speak: sta _speaks
        beq _next               ; Always: both ways here found their mark.
_ended: lda _speaks
        bne _done
        jsr was_a_remark
        beq _done
        lda #blank_fault
        jmp note_fault
_done:  rts
.scend
