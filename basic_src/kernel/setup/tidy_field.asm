; The rest of the form in which a field is stored, which a dialogue has no use for.

; BASIC. As tidy, and gives a Keyword its case and its ending.
; In: A = as_text, as_keyword or as_response.  Out: entry.  Spoils: A, X, Y, target, position.
tidy_field:
.scope
        pha
        jsr tidy
        pla
        lsr                     ; The carry is set for as_keyword.
        txa
        beq _done
        bcc _done
        lda before_entry,x
        cmp #space
        bne _lone
        lda before_entry-1,x
        cmp #star
        bne _lower
        dex                     ; A space after a final * goes.
_lone:  cpx #1                  ; A * on its own is no Keyword.
        bne _lower
        cmp #star
        bne _lower
        dex
_lower: lda #cr
        sta entry,x
        jsr lower_entry
_word:  lda before_entry,x      ; X runs back over the Keyword, looking for I, I'm and the like.
        cmp #'i
        bne _on
        lda before_entry-1,x
        jsr is_word
        bcs _on
        lda _before_list
        ldy _before_list+1
        jsr word_in_list
        ldx position
        bcc _on
        lda #'I
        sta before_entry,x
_on:    dex
        bpl _word
_done:  rts
_before_list:                   ; A word that place_part can adjust, since this part moves.
        .word _i_words-1
_i_words: .invoke i_words
.scend

; Puts entry in lower case.
; In: entry.  Out: entry; X = its length.  Spoils: A.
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
