; Composing a reply or a memory, a character at a time.

; Points out at the reply, keeping its length.  Changes: out, out_limit.
aim_at_reply:
        lda #<before_reply
        ldy #>before_reply
        ldx #max_line
        ; Falls through.

; Takes: A and Y = the byte before a buffer; X = the most characters it should end up with.
aim:
        sta out
        sty out+1
        stx out_limit
        rts

; Adds a space.  Keeps: X, Y.
emit_space:
        lda #space
        ; Falls through.

; Adds A, unless it is a second space. One character past the limit is kept, for close_text to judge.
; Gives: carry clear if there was no room.  Keeps: X, Y.
emit:
.scope
.alias _callers_y scratch
        sty _callers_y
        ldy out_limit
        cpy out_length
        bcc _done
        ldy out_length
        cmp #space
        bne _put
        cmp (out),y
        beq _done
_put:   iny
        sta (out),y
        sty out_length
        sec
_done:  ldy _callers_y
        rts
.scend

; Adds the tail.  Changes: word.
emit_tail:
        jsr need_tail
        lda #<before_tail
        ldy #>before_tail
        jsr point_word
        ; Falls through.

; Adds the text after the byte at word, up to the next field or a carriage return.
emit_text:
.scope
        ldy #1
_next:  lda (word),y
        bmi _done
        cmp #cr
        beq _done
        jsr emit
        iny
        bcs _next
_done:  rts
.scend

; Ends the text. Past the limit it is cut at the last space that lets it fit, or at the limit if
; it has none.  Gives: Y = its length.
close_text:
.scope
        ldy out_limit
        cpy out_length
        bcs _trim
        iny
_back:  lda (out),y
        cmp #space
        beq _cut
        dey
        bne _back
        ldy out_limit
_cut:   sty out_length
_trim:  ldy out_length
        beq _end
        lda (out),y
        cmp #space
        beq _ended
_end:   iny
_ended: lda #cr
        sta (out),y
        dey
        sty out_length
        rts
.scend
