; Mending the spelling of a typed line. build/word_lists.py packs the tables.

; Mends chat spellings and missing apostrophes. Forgiving ears are only for what a person types, so for any
; other line it turns them off.
; In:     the line, indexed.
; Out:    heard and the index, for the mended line; switches.
; Spoils: A, X, Y, word, out, swap_at.
forgive_spelling:
.scope
.alias _entry_start initial
.alias _any whole
        jsr person_spoke
        bcc mend_spelling
        asl switches            ; These two clear forgiving_bit.
        lsr switches
_done:  rts

; As forgive_spelling, whoever spoke.
mend_spelling:
        jsr clear_swaps         ; swap_at is borrowed, to hold each wrong word's mending.
        sta swap_at_holds
        sta out_length
        sta _any
        tay
_entry: sty _entry_start
        lda _wrong,y
        beq _marked
        and #bucket_bits
        tax
        lda first_places,x
_place: ldy _entry_start
        cmp #no_place
        beq _skip
        sta position
        tax
_next:  iny
        inx
        lda _wrong-1,y
        eor folded-1,x
        beq _next
        cmp #last_of_a_word
        bne _on
        lda chain,x
        beq _on
        dex
        lda _wrong,y
        bmi _mark               ; An apostrophe, before the last letter.
        ldx position
_mark:  sta swap_at,x
        sta _any
_on:    ldx position
        lda chain,x
        bne _place              ; Always.
_skip:  iny
        lda _wrong-1,y
        bpl _skip
        iny
        bne _entry              ; Always.

_marked:
        ldy _any
        beq _done
        lda #<[reheard-1]
        ldy #>[reheard-1]
        ldx #max_line
        jsr aim
        ldy #1
_copy:  ldx swap_at,y
        beq _as_typed
        bpl _word
        lda #apostrophe
        jsr emit
_as_typed:
        lda folded,y
        bit has_lower_case      ; Every lower-case letter has bit 6.
        bvc _put
        dey
        lda (heard),y
        iny
_put:   ldx out_length          ; As emit, in a third of the time.
        cpx #max_line+1
        bcs _full
        sta reheard,x
        inc out_length
_full:  iny
        bne _more               ; Always.
_word:  lda _right-1,x
        and #$7f
        jsr emit
        inx
        lda _right-2,x
        bpl _word
        iny
        jsr end_of_word
_more:  cpy line_end
        bcc _copy
        jsr close_text
        ; Falls through.

; Makes reheard the heard line.
; In:     reheard.
; Out:    heard, and what index_line gives.
; Spoils: A, X, Y.
hear_again:
        lda #<reheard
        ldy #>reheard
        sta heard
        sty heard+1
        jmp index_text

spelling_tables:
_wrong: .invoke wrong_spellings
_right: .invoke right_spellings
.scend
