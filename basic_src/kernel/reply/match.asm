; Finding words in the heard line.

.alias bucket_bits 31           ; A letter's two cases share these bits.

; Folds the heard line, and chains together the places where a Keyword could start, so that each
; Keyword is tried only where its first letter stands.
; Takes: heard.  Gives: folded, chain, first_places, has_lower_case.
index_line:
.scope
        lda #0
        sta has_lower_case
        sta folded
        ldx #bucket_bits
_clear: sta first_places,x
        dex
        bpl _clear
        tay
_outside:
        ldx #0                  ; X is not 0 while the last character was part of a word.
_next:  lda (heard),y
        iny
        cmp #'a
        bcc _other
        cmp #'z+1
        bcs _other
        sta has_lower_case
_inside:
        sta folded,y
        txa
        sta chain,y
        ldx #1
        bne _next
_other: jsr fold
        jsr is_word
        bcs _inside
        sta folded,y
        tax
        lda #0
        sta chain,y
        cpx #cr
        bne _outside

_link:  lda chain,y             ; Backwards, so that each chain runs from left to right.
        bne _linked
        lda folded,y
        and #bucket_bits
        tax
        lda first_places,x
        sta chain,y
        tya
        sta first_places,x
_linked:
        dey
        bne _link
        rts
.scend

; Looks for a Keyword's words. A trailing space asks for the end of a word.
; Takes: word; Y = how many characters, not 0.  Gives: carry set if found, and match_end.
find_keyword:
        lda #0
        ; Falls through.

; As find_keyword, but takes: A = whole.
find_words:
.scope
        sta whole
        lda (word),y
        cmp #space
        bne _sized
        ror whole               ; The carry is set.
        dey
_sized: sty size
        lda (word),y
        sta initial
        ldy #1
        lda (word),y
        and #bucket_bits
        tax
        lda first_places,x
        beq _none
        bit escape_flag
        bmi _none
_try:   tax                     ; The last letter rules out most places, and is quicker than a call.
        clc
        adc size
        tay
        lda folded-1,y
        eor initial
        and #bucket_bits
        bne _on
        stx position
        jsr match_at
        bcs _found
        ldx position
_on:    lda chain,x
        bne _try
_none:  clc
        rts
_found: stx match_end
        rts
.scend

; Takes: word, size, whole; X = a place in folded.
; Gives: carry set if the words stand there, and X = the place after them.
match_at:
.scope
        ldy #0
_next:  iny
        lda (word),y
        cmp folded,x
        bne _differs
_same:  inx
        cpy size
        bne _next
        bit whole
        bpl _done               ; The carry is set.
        jsr is_word
        bcc _yes
        lda folded,x
        jsr is_word
        bcs _no
_yes:   sec
_done:  rts
_differs:
        cmp #'Z+1
        bcs _no
        jsr fold
        cmp folded,x
        beq _same
_no:    clc
        rts
.scend

; Takes the next piece of a list like "take/get/pick up". In a Keyword, & and a final * end one too.
; Takes: field; cursor = the place before the piece; in_keyword.
; Gives: word; Y = size = its length; delimiter = what ended it, negative after the last;
;        cursor = that place.
next_piece:
.scope
        ldy cursor
_space: iny
        lda (field),y
        cmp #space
        beq _space
        dey
        sty scratch
        tya
        clc
        adc field
        sta word
        lda field+1
        adc #0
        sta word+1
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
        sbc scratch
        sta size
        tay
        rts
.scend

; Starts on the list at field.  Changes: cursor, in_keyword.
open_list:
        lda #0
        sta cursor
        sta in_keyword
        rts

; Takes: A and Y = the byte before a list; X = a place in folded.
; Gives: carry set if a whole word from the list stands there; position = X.
word_in_list:
.scope
        sta field
        sty field+1
        stx position
        jsr open_list
_next:  jsr next_piece
        sec
        ror whole
        ldx position
        jsr match_at
        bcs _done
        lda delimiter
        bpl _next
_done:  rts
.scend
