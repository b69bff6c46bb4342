; Choosing among scripted Responses, and carrying one out.

; Says whether a Response can be said now: it is not used up, and all that it says or stores is there.
; In:     record, and gathered = its number.
; Out:    carry set if it can; tail, if the Response needs it.
; Spoils: A, X, Y, word, field, cursor, name.
scripted_response_is_usable:
.scope
        ldx gathered
        jsr is_used
        php
        jsr open_response
        plp
        beq _next
        cmp #exclamation
        beq _no
_next:  ldy cursor
        dey
_text:  iny                     ; Most of it is small letters and spaces, which are passed over unread.
        lda (field),y
        bmi _yes
        cmp #'a
        bcs _text
        cmp #space
        beq _text
        sty cursor
        jsr read_response
        bcs _named
        bmi _yes
        cmp #greater
        bne _star
        ldx passes_left
        beq _no
_star:  cmp #star
        bne _next
_tail:  jsr need_tail
        cmp #cr
        bne _next
_no:    clc
        rts
_named: cmp #dollar
        beq _words
        cmp #equals
        bne _star
        lda next_sign
        beq _tail
        bne _next               ; Always.
_words: jsr _are_there
        bcs _next
        rts
_are_there:
        jsr is_capture
        bcs find_words_to_say
        jmp find_capture
_yes:   sec
        rts
.scend

; Says whether the speaker has used a pair in this dialogue.
; In:     X = its number.
; Out:    the zero flag clear if so; Y = side.
; Spoils: A.
is_used:
        ldy side
        lda pair_states,x
        and used_by_side,y
        rts

; Tells $1 from $name.
; In:     name, of a $ mark.
; Out:    carry CLEAR if it is a digit.
; Spoils: A.
is_capture:
        lda name
        cmp #'a
        rts

; Finds what $name stands for: who spoke, a memory or a note.
; In:     name.
; Out:    carry set if it stands for something, with word = the byte before that text.
; Spoils: A, X, Y.
find_words_to_say:
.scope
        lda #name_you-special_names
        jsr is_special
        bcc find_held_words
point_at_listener:
        lda #<[listener-1]
        ldy #>[listener-1]
        jmp point_word

; As find_words_to_say, for memories and notes alone.
; In:     name.
; Out:    as find_words_to_say.
; Spoils: A, X, Y.
find_held_words:
        jsr find_memory
        bcc _done
        ldx #word
        jsr skip_field
        sec
_done:  rts
.scend

; Narrows what gather found: to the next in turn, or to all but the last answer.
; In:     anchor, pair, choices, pair_states.
; Out:    choices, pair_states; turn_offset = how many candidates to pass over.
; Spoils: A, X, Y.
narrow_choices:
.scope
        ldx choices
        beq _done
        ldy #1
        lda (anchor),y
        cmp #greater
        beq _in_turn
        dex
        beq _done
        ldy side
        ldx last_answer,y
        lda pair_states,x
        bpl _done
        eor #candidate
        sta pair_states,x
        dec choices
_done:  rts

_in_turn:
        sty choices             ; 1.
        ldx pair
_find:  lda pair_states,x
        bpl _on
        jsr is_used
        beq _done
        inc turn_offset
_on:    inx
        cpx pair_count
        bcc _find
        lda #0                  ; All have had their turn, so they start again.
        sta turn_offset
_again: dex
        bmi _done
        lda pair_states,x
        bpl _again
        eor used_by_side,y
        sta pair_states,x
        jmp _again
.scend

; Adds a Response to the reply and obeys its marks. After a remark or a >, it searches again.
; In:     record, and Y = its number.
; Out:    as say_a_response.
; Spoils: everything.
perform_response:
.scope
        tya
        pha
        tax
        ldy side
        lda pair_states,x
        ora used_by_side,y
        sta pair_states,x
        lda #0
        sta passed_from
        jsr open_response
_next:  ldy cursor
        lda (field),y
        bmi _read
        cmp #space              ; A space or a small letter is no mark, and need not be read.
        beq _text
        cmp #'a
        bcc _read
_text:  inc cursor
        bcs _say                ; Always.
_read:  jsr read_response
        bcs _named
        bmi _ended
        bit switches
        bvc _star
        cmp #greater
        beq _named
_star:  cmp #star
        beq _named
_say:   jsr emit
        jmp _next
_named: jsr obey_mark
        jmp _next

_ended: pla
        tax
        lda passed_from
        beq _kept
        jmp pass_on
_kept:  jsr was_a_remark
        bne _answer
        jsr emit_space          ; It was a remark.
        lda #tried|used_bits
        jmp search_on
_answer:
        ldy side
        txa
        sta last_answer,y
        jsr close_text
        sty choices             ; Only whether this is 0 matters now.
        beq _done               ; It came to nothing, so a Starter must follow.
        inx
        stx answer_pair
_done:  rts
.scend

; Carries out one mark of a Response. It pushes the address of the mark's routine, and rts goes there with A
; = name's first character, which is what ^ must emit.
; In:     A = the mark; name; next_sign, not 0 if a sum follows.
; Out:    out_length, or the notes and memories.
; Spoils: A, X, Y, word, record, name.
obey_mark:
.scope
        ldx #_last-obeyed_marks
        ldy next_sign
        bne _obey
_which: dex
        cmp obeyed_marks,x
        bne _which
_obey:  txa
        asl
        tax
        lda _routines+1,x
        pha
        lda _routines,x
        pha
        lda name
        rts

; Obeys @name.
; In:     name.
; Out:    nothing.
; Spoils: A, X, Y, word.
go_to_topic:
        jsr open_notes
        jmp write_note

; Adds what a $ mark stands for.
; In:     name.
; Out:    out_length.
; Spoils: A, X, Y, word.
say_words:
        jsr is_capture
        bcs _held
        jmp say_capture
_held:  jsr find_words_to_say
        bcc _done
        jmp emit_text
_done:  rts

obeyed_marks:
        .byte greater, percent, caret_sign, equals, hyphen, plus, at_sign, dollar, star
_last:
_routines:                      ; Each less one, for rts. The last is for a mark that begins a sum.
        .word start_passing-1, say_value-1, emit-1, remember-1, clear_note-1, set_flag-1
        .word go_to_topic-1, say_words-1, emit_tail-1, do_sum-1
.scend
