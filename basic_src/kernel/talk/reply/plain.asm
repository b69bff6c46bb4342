; Keywords and Responses as the booklet has them.

; Takes: anchor.  Gives: Y = the length of its Keyword, and the zero flag set if that is a stem.
last_of_keyword:
        ldy #0
        lda (anchor),y
        and #length_bits
        tay
        lda (anchor),y
        cmp #star
        rts

; Takes: anchor, match_end.  Gives: tail, which is empty unless the Keyword is a stem.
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

; Takes: word = a Response, and tail.  Gives: reply = the two together.
; It copies without emit, because one stem may have a whole list of Responses to try.
finish_plain_response:
.scope
        ldy #0
_response:
        iny
        lda (word),y
        sta before_reply,y
        bpl _response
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

; Takes: record, tail, own_line.  Gives: carry set if its Response can be said now. A plain one can,
; unless it would repeat that line.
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
_judge: cmp #1
        rts
.scend
