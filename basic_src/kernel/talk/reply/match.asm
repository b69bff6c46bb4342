; Finding words in the heard line.

.alias bucket_bits 31           ; A letter's two cases share these bits.
.alias whole_words $80
.alias no_place 255             ; Ends a chain.

; skip_record for the busiest loops, in half the time.
; In:     a pointer to a record.
; Out:    that pointer, to the next.
; Spoils: A, Y.
.macro step_record
        ldy #0
        lda (_1),y
        sec
        sbc #field_mark-1
        tay
        adc (_1),y              ; The carry is set, and counts the second field's mark.
        and #length_bits
        adc _1
        sta _1
        bcc _stepped
        inc _1+1
_stepped:
.macend

; Folds the heard line to lower case, and chains together the places where a Keyword could start, so that
; each Keyword is tried only where its first letter stands. Places count from 1. Inside a word, and only
; there, chain holds 0.
; In:     heard.
; Out:    folded, line_end, chain, first_places, has_lower_case; no swap is marked.
; Spoils: A, X, Y, target.
index_line:
        lda heard
        ldy heard+1
        ; Falls through.

; As index_line, for any line.
; In:     A and Y = the line.
; Out:    as index_line.
; Spoils: A, X, Y, target.
index_text:
.scope
.alias _line target
        sta _line
        sty _line+1
        lda #no_place
        sta chain
        ldy #bucket_bits+1
_clear: sta first_places-1,y
        dey
        bne _clear
        sty has_lower_case
        sty folded
        sty swap_at_holds
_outside:
        ldx #1                  ; X is 0 while the last character was part of a word.
_next:  lda (_line),y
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
        ldx #0
        beq _next               ; Always.
_other: cmp #space
        beq _apart
        jsr fold
        jsr is_word
        bcs _inside
_apart: sta folded,y
        sta chain,y             ; Anything but 0, until it is linked.
        cmp #cr
        bne _outside
        sty line_end

_link:  lda chain,y             ; Backwards, so that each chain runs from left to right.
        beq _linked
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
        lda string_buffer_end   ; This byte of chain is cleared by BASIC's next CALL, so respond puts it back.
        sta spoilt_link
        rts
.scend

; Looks for a Keyword's words, with the speaker's ears. A trailing space asks for the end of a word.
; In:     word = the byte before them; Y = how many characters, not 0.
; Out:    carry set if found, with position = their first place and X = the place after them.
; Spoils: A, Y, size, whole.
find_keyword:
        lda #0
        ; Falls through.

; As find_keyword, but the end of a word can be asked for without a space.
; In:     word, Y; A = whole_words or 0.
; Out:    as find_keyword.
; Spoils: A, Y, size, whole.
find_as_heard:
        bit switches
        bpl find_words
        jmp find_forgivingly

; As find_as_heard, but to the letter, whatever ears the speaker has. At each place it first tries the
; guard: the character that failed at the last place. From there it compares backwards and round, so that
; even a row of dots costs two or three steps a place.
; In:     word, Y; A = whole_words or 0.
; Out:    as find_keyword; size = their length, less any trailing space.
; Spoils: A, Y, whole.
find_words:
.scope
.alias _guard initial           ; Its place in the words, from 1.
.alias _guard_letter scratch
.alias _too_late count+1        ; From this place on, the words would run off the line.
        sta whole
        lda (word),y
        cmp #space
        bne _sized
        ror whole               ; The carry is set.
        dey
        lda (word),y
_sized: sty size
        sty _guard
        jsr fold
        sta _guard_letter
        lda line_end
        sec
        sbc size
        bcc _done
        adc #0                  ; The carry is set, so this adds 1.
        sta _too_late
        ldy #1
        lda (word),y
        and #bucket_bits
        tax
        lda first_places,x
        bne _try                ; Always: a chain holds places or no_place.

_differs:                       ; The Keyword may have a capital, as "I" has.
        cmp #'Z+1
        bcs _new_guard
        cmp #'A
        bcc _new_guard
        ora #case_bit
        cmp folded-1,x
        beq _same
_new_guard:
        sty _guard
        sta _guard_letter

; Goes on from the place that find_words found, to the next.
; In:     all that find_words left.
; Out:    as find_words.
; Spoils: A, Y.
find_again:
        ldx position
_on:    lda chain,x
_try:   cmp _too_late
        bcs _none
        tax
        adc _guard              ; The carry is clear.
        tay
        lda folded-1,y
        eor _guard_letter
        bne _on
        bit whole
        bpl _compare
        txa
        adc size
        sty position
        tay
        lda chain,y
        beq _on
        ldy position
_compare:
        stx position
        tya
        tax
        ldy _guard
_back:  dex
        dey
        bne _letter
        ldy size
        txa
        clc
        adc size
        tax
_letter:
        lda (word),y
        cmp folded-1,x
        bne _differs
_same:  cpy _guard
        bne _back
        lda position
        clc
        adc size
        tax
        sec
        rts
_none:  clc
_done:  rts
.scend

; Keeps the places of the words that were found.
; In:     position and X, as find_words gives them.
; Out:    match_start, match_end.
; Spoils: A, but not the carry.
note_match:
        lda position
        sta match_start
        stx match_end
        rts
