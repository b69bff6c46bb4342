; The tail: what follows a match, with its words swapped.

; Finds where the tail starts: after the match, and after the rest of any word that it ends inside.
; In:     match_end.
; Out:    Y = that place.
; Spoils: A.
find_tail:
        ldy match_end
        ; Falls through.

; Passes over the rest of a word.
; In:     Y = a place.
; Out:    Y = the first place from there that is not inside a word.
; Spoils: A.
end_of_word:
.scope
        dey
_next:  iny
        lda chain,y
        beq _next
        rts
.scend

; Copies part of the heard line, with its words swapped.
; In:     tail_start and tail_end = where it starts and stops.
; Out:    tail, with at most one character more than a line holds.
; Spoils: A, X, Y, word.
make_tail:
.scope
.alias _place position
        lda #no_place           ; This is marked_swaps too.
        cmp swap_at_holds
        beq _start
        jsr mark_swaps
_start: ldx #0
        ldy tail_start
        dey
_next:  iny
        cpy tail_end
        bcs _done
        lda swap_at,y
        bne _marked
_copy:  lda folded,y
        bit has_lower_case      ; Every lower-case letter has bit 6.
        bvc _put
        dey                     ; Unlike folded, the heard line starts at place 0.
        lda (heard),y
        iny
_put:   sta tail,x
        inx
        cpx #max_line+1
        bcc _next
_done:  lda #cr
        sta tail,x
        rts

_marked:
        sta word+1
        lda folded,y
        jsr is_word
        bcc _copy
        eor #apostrophe
        ora chain,y
        beq _copy               ; A closing quote, like a space, may hold a swap's low byte.
        lda swap_at+1,y
        sta word
        sty _place
        ldy #0
        lda (word),y
        and #length_bits
        tay
        adc _place              ; The carry is set.
        sbc #1                  ; Now it is clear, so this is the swap's last place.
        cmp tail_end
        bcs _too_long
        sta _place
        iny
_new:   iny
        lda (word),y
        bmi _swapped
        sta tail,x
        inx
        cpx #max_line+1
        bcc _new
        bcs _done               ; Always.
_swapped:
        ldy _place
        bne _next               ; Always.

_too_long:                      ; As "you are" is, for a gap that takes only "you".
        lda tail_end
        jsr mark_swaps
        jsr _start
        lda #0
        sta swap_at_holds
        rts
.scend
