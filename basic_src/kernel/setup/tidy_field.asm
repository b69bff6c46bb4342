; The rest of the form in which a field is stored, which a dialogue has no use for.

; BASIC. As tidy, and gives a Keyword its case and its ending.
tidy_field:
.scope
        pha
        jsr tidy
        pla
        lsr
        txa
        beq _done
        bcc _done
        lda folded,x
        cmp #space
        bne _lone
        lda folded-1,x
        cmp #star
        bne _lower
        dex
_lone:  cpx #1
        bne _lower
        cmp #star
        bne _lower
        dex
_lower: lda #cr
        sta entry,x
        jsr lower_entry
_word:  lda folded,x            ; X runs back over the Keyword, looking for I, I'm and the like.
        cmp #'i
        bne _on
        lda folded-1,x
        jsr is_word
        bcs _on
        lda _before_list
        ldy _before_list+1
        jsr word_in_list
        ldx position
        bcc _on
        lda #'I
        sta folded,x
_on:    dex
        bpl _word
_done:  rts
_before_list:
        .word _i_words-1
_i_words: .invoke i_words
.scend

; Puts entry in lower case.  Gives: X = its length.
lower_entry:
.scope
        ldx #$ff
_next:  inx
        lda entry,x
        jsr fold
        sta entry,x
        cmp #cr
        bne _next
        rts
.scend
