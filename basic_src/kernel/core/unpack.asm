; Messages, in which a code can stand for a phrase.

; The dictionary lies just after the core's header, in the form that build/messages.py describes.
.alias column_1 kernel_start+part_header_size
.alias column_2 column_1+height_1
.alias column_3 column_2+height_2
.alias column_4 column_3+height_3
.alias column_5 column_4+height_4
.alias column_6 column_5+height_5

; Writes shown out in full. The rest of a phrase waits on the stack, above a 0.
; In: shown; X = 0.  Out: unpacked; Y = 0.  Spoils: A, X, cursor.
unpack:
.scope
.alias _taken cursor
        stx _taken
        txa
        beq _take               ; Always.
_plain: inx
        pla
        bne _look
_take:  pha                     ; A is 0.
        ldy _taken
        inc _taken
        lda shown,y
_look:  sta unpacked,x          ; If this is a code, the start of its phrase will be written over it.
        cmp #cr
        beq _done
        sec
        sbc #first_packed
        cmp #height_1
        bcs _plain
        tay
        lda column_1,y          ; A phrase is stored backwards. Its first byte ends in A, and may be a code too.
        pha
        lda column_2,y
        cpy #height_3
        bcs _look
        pha
        lda column_3,y
        cpy #height_4
        bcs _look
        pha
        lda column_4,y
        cpy #height_5
        bcs _look
        pha
        lda column_5,y
        cpy #height_6
        bcs _look
        pha
        lda column_6,y
        bcc _look               ; Always.
_done:  pla                     ; The 0.
        tay
        rts
.scend
