; The program's own short lists of words. build/word_lists.py packs them.

; Looks for any word of a list at one place in the line.
; In: A and Y = the low and high bytes of the address before the list; X = a place in folded.
; Out: carry set if one stands there, and then X = the place after it; position = the X given.
; Spoils: A, Y, target.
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
        cmp #last_of_a_word     ; An entry's last letter has bits turned over, so a match leaves just those.
        bcc _skip
        beq _ended
        cmp #last_of_a_start
        bne _word
        rts                     ; The start of a word is enough, and the carry is set.
_skip:  iny
        lda (_list),y
        bpl _skip
        bmi _word               ; Always.
_ended: lda folded,x
        jsr is_word
        bcs _word
        sec
        rts
_no:    clc
        rts
.scend
