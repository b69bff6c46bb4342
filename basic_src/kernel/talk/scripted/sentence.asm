; Where a scripted character's tail starts and stops.

; Makes the tail, unless that is done: the rest of the sentence, without the spaces and commas round it.
; In:     match_end; tail, whose first byte is 0 until it is made.
; Out:    tail, and A = its first character.
; Spoils: X, Y, word, tail_start, tail_end.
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

; Passes over spaces and commas.
; In:     X = a place.
; Out:    tail_start = the first from there that is neither.
; Spoils: A, X.
start_tail:
.scope
_next:  stx tail_start
        inx
        jsr follows_a_pause
        beq _next
        rts
.scend

; Goes back over spaces and commas.
; In:     X = a place; tail_start.
; Out:    tail_end = X, less any before it; carry set if that leaves some words.
; Spoils: A, X.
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

; Looks at the character before a place.
; In:     X = the place.
; Out:    the zero flag set if it is a space or a comma.
; Spoils: A.
follows_a_pause:
.scope
        lda folded-1,x
        cmp #space
        beq _known
        cmp #comma
_known: rts
.scend

; Finds the end of a sentence.
; In:     tail_start = a place in it.
; Out:    X = the place of its stop, or of the line's end.
; Spoils: A, Y, position.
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
