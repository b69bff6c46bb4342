; The program's own short lists of words, which are in lower case with / between.
; A word that is followed by * instead need only start a word of the line.

; Takes: A and Y = the byte before a list; X = a place in folded.
; Gives: carry set if a whole word from the list stands there, and X = the place after it;
;        position = the X that it was given.  Changes: target.
word_in_list:
.scope
.alias _list target
        sta _list
        sty _list+1
        stx position
        ldy #0
_word:  ldx position
_next:  iny
        lda (_list),y
        bmi _ended
        cmp #slash
        beq _ended
        cmp #star
        beq _yes
        inx
        cmp folded-1,x
        beq _next
_skip:  iny
        lda (_list),y
        bmi _no
        cmp #star
        beq _word
        cmp #slash
        bne _skip
        beq _word
_ended: dey
        lda folded,x
        jsr is_word
        bcs _skip
_yes:   sec
        rts
_no:    clc
        rts
.scend
