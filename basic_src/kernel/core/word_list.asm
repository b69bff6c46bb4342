; The program's own short lists of words. build/word_lists.py packs them.

; Takes: A and Y = the byte before a list; X = a place in folded.
; Gives: carry set if a word from the list stands there, and X = the place after it;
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
        inx
        lda (_list),y
        beq _no
        eor folded-1,x
        beq _next
        cmp #last_of_a_word
        bcc _skip
        beq _ended
        cmp #last_of_a_start
        bne _word
        rts
_skip:  iny
        lda (_list),y
        bpl _skip
        bmi _word
_ended: lda folded,x
        jsr is_word
        bcs _word
        sec
        rts
_no:    clc
        rts
.scend
