; Composing a reply or a memory, a character at a time.

; Makes emit add to the reply. out_length is left as it is.
; In:     nothing.
; Out:    out, out_limit.
; Spoils: A, X, Y.
aim_at_reply:
        lda #<before_reply
        ldy #>before_reply
        ldx #max_line
        ; Falls through.

; Makes emit add to a buffer.
; In:     A and Y = the byte before it; X = the most characters it should end up with.
; Out:    out, out_limit.
; Spoils: nothing.
aim:
        sta out
        sty out+1
        stx out_limit
        rts

; Adds a space, as emit does.
; In:     nothing.
; Out:    as emit.
; Spoils: A.
emit_space:
        lda #space
        ; Falls through.

; Adds a character, unless it is a second space. One character past the limit is kept, so that close_text
; can tell whether the limit falls between two words.
; In:     A = the character.
; Out:    out_length; carry clear if there was no room.
; Spoils: scratch.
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
        beq _done               ; The carry is set.
_put:   iny
        sta (out),y
        sty out_length
        sec
_done:  ldy _callers_y
        rts
.scend

; Adds the tail, making it first if need be.
; In:     match_end.
; Out:    out_length.
; Spoils: A, X, Y, word.
emit_tail:
        jsr need_tail
        lda #<before_tail
        ldy #>before_tail
        jsr point_word
        ; Falls through.

; Adds text, up to the next field or a carriage return.
; In:     word = the byte before it.
; Out:    out_length.
; Spoils: A, Y.
emit_text:
.scope
        ldy #1
_next:  lda (word),y
        bmi _done               ; Only the first byte of a field has its top bit set.
        cmp #cr
        beq _done
        jsr emit
        iny
        bcs _next
_done:  rts
.scend

; Ends the text with a carriage return. Past the limit it is cut at the last space that lets it fit, or at
; the limit if it has none.
; In:     out, out_length, out_limit.
; Out:    Y = out_length = its length, less any final space; the zero flag set if that is 0.
; Spoils: A.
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

; Points word at an address.
; In:     A and Y = the address.
; Out:    word; Y = 0.
; Spoils: nothing.
point_word:
        sta word
        sty word+1
        ldy #0
        rts
