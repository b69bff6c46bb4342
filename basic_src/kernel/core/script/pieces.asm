; Splitting a scripted Keyword into its alternatives, and a group into its words.

; Takes the next piece of a list like "take/get/pick up". In a Keyword, & and a final * end one too.
; In:     field; cursor = the place before the piece; in_keyword.
; Out:    word = the byte before it; Y = size = its length; delimiter = what ended it, negative after the
;         last; cursor = that place.
; Spoils: A, X.
next_piece:
.scope
.alias _before scratch          ; The place before the piece.
        ldy cursor
_space: iny
        lda (field),y
        cmp #space
        beq _space
        dey
        sty _before
        tya
        jsr point_into_field
_next:  iny
        lda (field),y
        bmi _ended
        cmp #slash+1
        bcs _next
        cmp #slash
        beq _ended
        ldx in_keyword
        beq _next
        cmp #ampersand
        beq _ended
        cmp #star
        bne _next
        iny
        lda (field),y
        dey
        tax
        bpl _next
_ended: sta delimiter
        sty cursor
        tya
        clc                     ; Takes one more off, for the delimiter.
        sbc _before
        sta size
        tay
        rts
.scend

; Starts on the list in a Response.
; In:     record = its pair.
; Out:    field, cursor, in_keyword.
; Spoils: A, X, Y.
open_definition:
        ldx #field
        jsr point_at_response
        ; Falls through.

; Starts on a list.
; In:     field = the byte before it.
; Out:    cursor, in_keyword.
; Spoils: A.
open_list:
        lda #0
        sta cursor
        sta in_keyword
        rts

; Points word at a place in field.
; In:     A = the place.
; Out:    word.
; Spoils: A.
point_into_field:
        clc
        adc field
        sta word
        lda field+1
        adc #0
        sta word+1
        rts

; Passes over a space, if one stands here.
; In:     field; Y = a place in it.
; Out:    Y; A = what stands there then.
; Spoils: nothing.
skip_space:
.scope
        lda (field),y
        cmp #space
        bne _done
        iny
_done:  lda (field),y
        rts
.scend
