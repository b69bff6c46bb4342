; Finding words at or after a place, forgivingly if the speaker has such ears.

; As find_words, with forgiving ears, for a Keyword with no patterns in it.
; In:     as find_words.
; Out:    as find_words.
; Spoils: A, Y, reached, searching, best_start.
find_forgivingly:
        ldx #1
        stx reached
        stx searching
        ldx #no_place
        stx best_start
        ; Falls through.

; Looks for words from reached on if searching, and otherwise just there; but only before best_start.
; In:     word, Y and A, as find_words takes them; reached, searching, best_start.
; Out:    as find_words.
; Spoils: A, Y, whole.
try_words:
.scope
.alias _second initial          ; The second character rules out most places without a call.
.alias _third count+1
.alias _may_slip count
        sta whole
        lda (word),y
        cmp #space
        bne _sized
        ror whole               ; The carry is set.
        dey
_sized: sty size
        lda searching
        bne _search
        jsr next_place
        bcs _none
        ldy #1
        lda (word),y
        eor folded,x
        and #bucket_bits
        beq words_at
_none:  clc
        rts

_search:
        ldy #1
        lda (word),y
        and #bucket_bits
        tax
        lda first_places,x
        cmp best_start
        bcs _none
        tax
        lda size                ; A long word's slip may have moved its second and third letters.
        cmp #long_word
        ror
        and switches
        sta _may_slip
        ldy #3
        lda (word),y
        and #bucket_bits
        sta _third
        dey
        lda (word),y
        and #bucket_bits
        sta _second
        dey
        bne _place              ; Always.
_slipped:
        cmp _third
        beq _likely
        lda folded+2,x
        and #bucket_bits
        cmp _second
        beq _likely
        cmp _third
        bne _on
        beq _likely             ; Always.
_again: ldx position
_on:    lda chain,x
_try:   cmp best_start
        bcs _none
        tax
_place: lda folded+1,x
        and #bucket_bits
        cmp _second
        beq _likely
        bit _may_slip
        bmi _slipped
        cpy size                ; Y is 1.
        bne _on
_likely:
        cpx reached
        bcc _on
        stx position
        jsr words_at
        ldy #1
        bcc _again
        rts
.scend

; Finds where the next element must stand, if it is not searched for.
; In:     reached, best_start.
; Out:    position = X = reached, or the place after if a space is there; carry clear if that is before
;         best_start.
; Spoils: A.
next_place:
.scope
        ldx reached
        lda folded,x
        cmp #space
        bne _here
        inx
_here:  stx position
        cpx best_start
        rts
.scend

; Compares words with one place in the line, forgiving what the ears and this look allow.
; In:     word, size, whole; X = the place.
; Out:    carry set if they stand there, and X = the place after them; near_miss, if a slip would explain
;         them.
; Spoils: A, Y.
words_at:
.scope
.alias _letter target           ; Where the words and the line first differ: from 1 in the words,
.alias _place target+1          ; and in the line.
        ldy #0
        jsr compare_words
        bcs ending_fits
        sty _letter
        stx _place
        jsr ends_in_ies
        bcs _done
        bit switches
        bpl _done
        jsr _with_a_slip
        bcc _done
        stx near_miss           ; On the first look, a slip is only noted.
        lda slips
        asl
        rts

_with_a_slip:
        ldy _letter
_back:  lda (word),y
        jsr is_letter
        bcc _run
        dey
        bne _back
_run:   iny
        cpy _letter
        bcs _no
        ldx #long_word
_long:  lda (word),y
        jsr is_letter
        bcc _done
        iny
        dex
        bne _long

        jsr _at_the_slip        ; Two letters swapped.
        cpy size
        bcs _missing
        lda (word),y
        jsr fold
        cmp folded+1,x
        bne _missing
        iny
        lda (word),y
        jsr fold
        cmp folded,x
        bne _missing
        inx
        inx
        jsr rest_matches
        bcs _done
_missing:
        jsr _at_the_slip
        jsr rest_matches
        bcs _done
        jsr _at_the_slip        ; An extra letter.
        lda folded,x
        jsr is_letter
        bcc _done
        dey
        inx
        jsr rest_matches
        bcs _done
        jsr _at_the_slip        ; A wrong one.
        inx
        bne rest_matches        ; Always.
_at_the_slip:
        ldy _letter
        ldx _place
_no:    clc
_done:  rts
.scend

; As words_at, with no slip, for the rest of the words.
; In:     Y = how many of their characters are dealt with; X = the place for the next.
; Out:    carry set if the rest stands there, and X = the place after it.
; Spoils: A, Y.
rest_matches:
        jsr compare_words
        bcc ends_in_ies
        ; Falls through.

; Checks the end of words that have matched. A whole word may go on by "s", or by "es" as "boxes" does.
; In:     carry set; X = the place after the words; whole.
; Out:    carry set if the ending fits, and X = the place after it.
; Spoils: A, Y.
ending_fits:
.scope
        bit whole
        bpl _done               ; The carry is set.
        lda chain,x
        bne _done
        jsr has_a_plural
        bcc _done
        lda folded,x
        cmp #'e
        bne _s
        ldy size
        lda (word),y
        ora #case_bit
        inx
        ldy #3
_which: cmp letters_before_es,y
        beq _s
        dey
        bpl _which
_no:    clc
_done:  rts
_s:     lda folded,x
        cmp #'s
        bne _no
        inx
        bit whole
        bpl _done
        lda chain,x
        cmp #1
        rts

; As ending_fits, for "puppy" in "puppies".
; In:     A, X and Y, as compare_words gives them.
; Out:    as ending_fits.
; Spoils: A, Y.
ends_in_ies:
        cpy size
        bne _no
        cmp #'y
        bne _no
        lda folded,x
        cmp #'i
        bne _no
        inx
        lda folded,x
        cmp #'e
        bne _no
        inx
        jsr has_a_plural
        bcs _s
        rts
.scend

; Says whether words may take a plural: the ears are forgiving, and the words end in three letters.
; In:     word, size.
; Out:    carry set if so.
; Spoils: A, Y.
has_a_plural:
.scope
        lda switches
        asl                     ; forgiving_bit.
        bcc _done
        ldy size
        cpy #3
        jsr _letter             ; Twice by a call, and a third time by running on.
        jsr _letter
_letter:
        bcc _done
        lda (word),y
        dey
        jmp is_letter
_done:  rts
.scend

; Compares the rest of some words with the line, to the letter.
; In:     word, size; Y = how many of their characters are dealt with; X = the place for the next.
; Out:    carry set if they are the same, and X = the place after them. Otherwise A = the first that
;         differs, in lower case, and Y and X = its places.
; Spoils: nothing.
compare_words:
.scope
        dex
_next:  inx
        cpy size
        bcs _done
        iny
        lda (word),y
        cmp folded,x
        beq _next
        jsr fold
        cmp folded,x
        beq _next
        clc
_done:  rts
.scend
