; Going through the words of a character's own group.

; Tries each word of a group, and of the groups within it. field and cursor are kept.
; In:     record = its definition; reached, searching, best_start.
; Out:    what note_best gives, for the best.
; Spoils: A, X, Y, word, record, name.
try_definition:
.scope
        lda field
        pha
        lda field+1
        pha
        lda cursor
        pha
        jsr open_definition
        tay
_word:  iny
        jsr may_start_words
        bcc _read
        inc words_tried
_skip:  iny
        lda (field),y
        bmi _ended
        cmp #slash
        bne _skip
        beq _word               ; Always.
_read:  dey
        sty cursor
        jsr next_piece
        lda delimiter
        pha
        jsr is_group
        bcs _inner
        inc words_tried
        ldy size
        lda #whole_words
        jsr try_words
        bcc _on
        lda words_tried
        jsr note_best
_on:    ldy cursor
        pla
        ora escape_flag
        bpl _word
_ended: pla
        sta cursor
        pla
        sta field+1
        pla
        sta field
        rts

_inner: jsr is_number_group
        bne _named
        jsr try_numbers
        jmp _on
_named: lda inner_groups_left
        beq _on
        dec inner_groups_left
        jsr find_group
        bcc _on
        jsr try_definition
        jmp _on
.scend
