; Where a number starts and ends, as people write them.

.alias thousands_sign whole     ; A comma, or 0 where a comma ends a number.

; Finds the end of a number in the line.
; In:     X = a place.
; Out:    carry set if a number starts there, and then X = the place after it; word = folded.
; Spoils: A, Y.
end_of_number:
.scope
        lda #<folded
        ldy #>folded
        jsr point_word
        lda #comma
        sta thousands_sign
        txa
        tay
        lda (word),y
        cmp #hyphen
        bne _first
        iny
_first: jsr figure_stands
        bcc _done
_next:  jsr next_figure
        bcs _next
        tya
        tax
        sec
_done:  rts
.scend

; Steps on to a number's next figure, passing a comma that three figures follow.
; In:     word; Y = a place from there; thousands_sign.
; Out:    Y; carry set if a figure stands there, and A = that figure.
; Spoils: A, X, scratch.
next_figure:
.scope
        iny
        lda (word),y
        cmp thousands_sign
        bne figure_stands
        sty scratch
        ldx #3
_next:  iny
        jsr figure_stands
        bcc _ended
        dex
        bne _next
        dey
        dey
figure_stands:
        lda (word),y
        jmp is_digit
_ended: ldy scratch
        rts
.scend

; Says whether what has matched stops in the middle of a number such as "1.5", "1/2" or "3:30".
; In:     reached, searching.
; Out:    carry set if so.
; Spoils: A, X, Y.
stops_in_a_number:
.scope
        clc
        ldx searching
        bne _done
        ldx reached
        jsr joins_figures
        bcc _done
        jmp is_digit

; Says whether a place holds one of number_joiners, with a figure after it.
; In:     X = the place.
; Out:    carry set if so, and then A = the character before it.
; Spoils: A, Y.
joins_figures:
        lda folded+1,x
        jsr is_digit
        bcc _done
        lda folded,x
        ldy #number_joiners
        jsr is_among
        lda folded-1,x
_done:  rts
.scend
