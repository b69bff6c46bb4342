; Where a scripted character's tail starts and stops.

; Makes the tail, unless that is done: the rest of the sentence, without the spaces and commas round it.
; Takes: match_end.  Gives: tail, and A = its first character.
need_tail:
.scope
        lda tail
        bne _made
        jsr find_tail
        tya
        tax
        jsr start_tail
        jsr end_of_sentence
        jsr end_tail
        jsr make_tail
        lda tail
_made:  rts
.scend

; Takes: X = a place.  Gives: tail_start = the first from there that is no space or comma.  Keeps: Y.
start_tail:
.scope
_next:  stx tail_start
        inx
        jsr follows_a_pause
        beq _next
        rts
.scend

; Takes: X = a place.  Gives: tail_end = X, less any spaces and commas before it; carry set if that
; leaves some words.
end_tail:
.scope
        inx
_back:  dex
        stx tail_end
        dex
        cpx tail_start
        inx
        bcc _done
        jsr follows_a_pause
        beq _back
        sec
_done:  rts
.scend

; Takes: X = a place.  Gives: the zero flag set if a space or a comma stands before it.
follows_a_pause:
.scope
        lda folded-1,x
        cmp #space
        beq _known
        cmp #comma
_known: rts
.scend

; Takes: tail_start.  Gives: X = the place where that sentence ends.
end_of_sentence:
.scope
        ldx tail_start
        dex
_next:  inx
        lda folded,x
        cmp #question+1
        bcs _next
        cmp #cr
        beq _done
        cmp #exclamation
        beq _stop
        cmp #question
        beq _stop
        cmp #full_stop
        bne _next
_stop:  tay
        lda folded+1,x          ; The stop in "3.5" ends nothing, and nor does the one in "Mr. Smith".
        jsr is_word
        bcs _next
        cpy #full_stop
        bne _done
        lda #<[title_words-1]
        ldy #>[title_words-1]
        jsr follows_word
        bcs _next
_done:  rts
.scend
