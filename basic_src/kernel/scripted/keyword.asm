; Matching a scripted Keyword: its conditions, its parts, their alternatives and groups.

; Takes: anchor.  Gives: carry set if its Keyword matches, and match_end.
scripted_keyword_matches:
.scope
        jsr is_definition
        bcs _no
        jsr open_field
_condition:
        jsr read_condition
        bcc _words
        jsr condition_holds
        bcs _condition
_no:    clc
        rts

_words: beq _anything
_piece: jsr next_piece
        jsr is_group
        bcc _plain
        jsr group_is_heard
        jmp _judge
_plain: ldy size
        jsr find_keyword
_judge: lda delimiter
        bcs _found
        cmp #slash
        beq _piece
        bne _no
_unneeded:
        jsr next_piece
        lda delimiter
_found: cmp #slash
        beq _unneeded
        cmp #ampersand
        beq _piece
        sec
        rts
_anything:
        lda #1
        sta match_end
        sec
        rts
.scend

; Takes: A = @, + or -, and name.  Gives: carry set if the condition holds.
condition_holds:
.scope
        cmp #at_sign
        bne _note
        jsr open_notes
        jsr same_name
        bcs _done
        lda #name_any-special_names
        jmp is_special
_note:  jsr find_flag
        bcs _judge
        jsr find_memory
_judge: lda mark
        eor #plus
        beq _done
        rol                     ; For -, the opposite.
        eor #1
        ror
_done:  rts
.scend

; Takes: name.  Gives: carry set if a word of that group is in the heard line, and match_end.
; Keeps: field, cursor, delimiter, in_keyword.
group_is_heard:
.scope
        lda #0
        jsr seek
        ldx #word
        ldy #record
        jsr copy_pointer
        lda pair_count
        sta count
_pair:  ldy #1
        lda (word),y
        cmp #equals
        bne _skip
        iny
        jsr same_name
        bcs _defined
_skip:  ldx #word
        jsr skip_record
        dec count
        bne _pair
        clc
        rts

_defined:
        lda delimiter
        pha
        lda cursor
        pha
        ldx #field
        ldy #word
        jsr copy_pointer
        jsr skip_field
        jsr open_list
_word:  jsr next_piece
        lda #$80
        jsr find_words
        bcs _done
        lda delimiter
        bpl _word
_done:  jsr open_keyword        ; This keeps the carry.
        sty in_keyword
        pla
        sta cursor
        pla
        sta delimiter
        rts
.scend

; Takes: match_end.  Gives: tail = the rest of that sentence, without the spaces and commas round it.
make_scripted_tail:
.scope
        jsr find_tail
        dey
_start: iny
        lda folded,y
        jsr _is_gap
        beq _start
        sty tail_end
        sty position
_next:  lda folded,y
        iny
        cmp #question+1
        bcs _keep
        cmp #cr
        beq _done
        jsr _is_gap
        beq _next
        cmp #full_stop
        beq _stop
        cmp #exclamation
        beq _stop
        cmp #question
        bne _keep
_stop:  lda folded,y            ; The stop in "3.5" ends nothing.
        jsr is_word
        bcc _done
_keep:  sty tail_end
        jmp _next
_done:  ldy position
        jmp make_tail
_is_gap:
        cmp #space
        beq _known
        cmp #comma
_known: rts
.scend
