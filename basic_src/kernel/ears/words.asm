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
        sta whole
        lda (word),y
        cmp #space
        bne _sized
        ror whole               ; The carry is set.
        dey
_sized: sty size
        ldy #1
        lda (word),y
        ldx searching
        bne _search
        jsr stands_next
        bcc words_at
_none:  clc
_done:  rts

_search:
        tax
        tya                     ; No letter, in case there is no second character.
        cpy size
        beq _first
        iny
        lda (word),y
_first: jsr first_likely
_judge: bcs _none
        cpx reached
        bcc _again
        stx position
        jsr words_at
        bcs _done
        ldx position
_again: jsr next_likely
        jmp _judge
.scend

; Judges words by their first two letters alone, before the time is spent on reading them. That rules out
; most of a list.
; In:     field; Y = the place of their first character; searching, reached, best_start.
; Out:    carry CLEAR if try_words might find them, or if what stands there is no lower-case letter.
; Spoils: A, X.
may_start_words:
.scope
        lda (field),y
        bmi likely
        cmp #'a
        bcc likely
        ldx searching
        beq stands_next
        tax
        iny
        lda (field),y
        dey
.scend
        ; Falls through.

; Finds the first place before best_start where words might start. No slip is forgiven in the first two
; letters but a swap of the second with the third, so the second must be one of the line's next two.
; In:     X and A = their first and second characters; best_start.
; Out:    carry CLEAR if there is such a place, and X = that place.
; Spoils: A.
first_likely:
.scope
.alias _second initial          ; 0 unless it is a lower-case letter.
        cmp #field_mark
        bcs _any
        cmp #'a
        bcs _keep
_any:   lda #0
_keep:  sta _second
        txa
        and #bucket_bits
        tax
        lda first_places,x
        bne _try                ; Always: a chain holds places or no_place.

; As first_likely, for the next such place.
; In:     X = the last.
; Out:    as first_likely.
; Spoils: A.
next_likely:
        lda chain,x
_try:   cmp best_start
        bcs _done
        tax
        lda _second
        beq _done
        cmp folded+1,x
        beq likely
        cmp folded+2,x
        bne next_likely
likely: clc
_done:  rts
.scend

; Says whether a character might stand at the place that next_place gives.
; In:     A = the character; reached, best_start.
; Out:    carry CLEAR if so; position = X = that place.
; Spoils: A.
stands_next:
.scope
        pha
        jsr next_place
        pla
        bcs _done
        eor folded,x
        and #bucket_bits
        cmp #1
_done:  rts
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
        ldy #0
        jsr compare_words
        bcs ending_fits
        sty slip_letter
        stx slip_place
        jsr ends_in_ies
        bcs _done
        bit switches
        bpl _done
        lda size
        cmp #long_word
        bcc _done
        lda whole
        pha
        jsr with_a_slip
        pla
        sta whole
        bcc _done
        stx near_miss           ; On the first look, a slip is only noted.
        lda slips
        asl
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
        ldy #letters_before_es
        jsr is_among
        bcs _s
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

; Compares the rest of some words with the line, to the letter. With more marks, a comma in the line will
; do for a space.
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
        cmp #space
        bne _differs
        lda switches
        and #scripted_bit|more_marks_bit
        eor #scripted_bit|more_marks_bit
        bne _differs
        lda folded,x
        cmp #comma
        bne _differs
        lda folded+1,x
        cmp #space
        bne _next
        inx
        bne _next               ; Always.
_differs:
        clc
_done:  rts
.scend

; Says whether a character is in one of the sets below.
; In:     A = the character; Y = the set.
; Out:    carry set if so.
; Spoils: Y.
is_among:
.scope
_next:  dey
        cmp character_sets,y
        beq _done
        pha
        lda character_sets,y
        asl
        pla
        bcc _next
        clc
_done:  rts
.scend

; Each is read from its end back to the field_mark before it.
character_sets:
        .byte field_mark, "hosx"
after_es_set:
        .byte field_mark, "aeiouy"
after_vowels:
        .byte field_mark, ",./:"
after_joiners:
        .byte field_mark, double_quote, apostrophe, "(,"
after_passed_signs:
.alias letters_before_es after_es_set-character_sets
.alias vowels after_vowels-character_sets
.alias number_joiners after_joiners-character_sets
.alias passed_signs after_passed_signs-character_sets
