; Keywords and Responses as the booklet has them.

; Looks at the last character of a Keyword.
; In:     anchor = its pair.
; Out:    Y = its length; the zero flag set if it is a stem.
; Spoils: A.
last_of_keyword:
        ldy #0
        lda (anchor),y
        and #length_bits
        tay
        lda (anchor),y
        cmp #star
        rts

; Makes a plain character's tail: the rest of the line, swapped.
; In:     anchor, match_end.
; Out:    tail, which is empty unless the Keyword is a stem; before_tail = a space to join it with, or 0.
; Spoils: A, X, Y, word.
make_plain_tail:
.scope
        lda #cr
        sta tail
        jsr last_of_keyword
        beq _stem
        rts
_stem:  jsr find_tail
        sty tail_start
        lda line_end
        sta tail_end
        lda folded,y
        jsr is_word
        lda #0
        bcc _join
        lda #space              ; The stem ended in punctuation, and a word came straight after.
_join:  sta before_tail
        jmp make_tail
.scend

; Joins a Response and the tail. It copies without emit, because one stem may have a whole list of Responses
; to try.
; In:     word = the byte before the Response; tail, before_tail.
; Out:    reply, and what close_text gives.
; Spoils: A, X.
finish_plain_response:
.scope
        ldy #0
_response:
        iny
        lda (word),y
        sta before_reply,y
        bpl _response           ; The next record's first byte is copied too, and then written over.
        ldx #0
        lda tail
        cmp #cr
        beq _done
        lda before_tail
        bne _put
_tail:  inx
        lda before_tail,x
        cmp #cr
        beq _done
_put:   sta before_reply,y
        iny
        cpy #max_line+2
        bcc _tail
_done:  dey
        sty out_length
        jmp close_text
.scend

; Says whether a Response can be said now. A plain one can, unless it would repeat the speaker's last line.
; In:     record, gathered, tail, own_line.
; Out:    carry set if it can.
; Spoils: A, X, Y, word; reply, or what scripted_response_is_usable spoils.
response_is_usable:
.scope
        lda scripted
        bne scripted_response_is_usable
        jsr word_at_response
        ldy #1
        lda (word),y
        dey
        eor (own_line),y
        bne _judge              ; The first letter usually settles it.
        jsr finish_plain_response
        ldy #0
        sty out_length
_next:  iny
        lda reply,y
        tax
        eor (own_line),y
        bne _judge
        cpx #cr
        bne _next
_judge: cmp #1                  ; Sets the carry if there was a difference.
        rts
.scend
