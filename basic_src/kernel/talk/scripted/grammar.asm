; The better grammar with which a scripted character says words back. engine/grammar.py has its tables.

; Stops an apostrophe at either end of a word from hiding the word, since it is a quotation mark.
; In:     the line, indexed.
; Out:    carry set if there was one, and then the line is indexed with " in its place.
; Spoils: A, X, Y.
hide_quotes:
.scope
        ldx line_end
        ldy #0
_next:  lda folded,x
        cmp #apostrophe
        bne _on
        lda chain,x
        ora chain+1,x           ; 0 only if this and the next place are both inside a word.
        beq _on
        ldy #double_quote
        tya
        sta folded,x
_on:    dex
        bne _next
        cpy #double_quote
        bcc _done
        lda #<[folded+1]
        ldy #>[folded+1]
        jsr index_text
        sec
_done:  rts
.scend

; Leaves the "am" of "7 am" as it is.
; In:     swap_at.
; Out:    swap_at.
; Spoils: A, X, Y.
unmark_times:
.scope
        lda first_places+['a&bucket_bits]
_next:  cmp #no_place
        beq _done
        tax
        lda folded+1,x
        cmp #'m
        bne _on
        lda chain+2,x
        beq _on
        lda folded-1,x
        cmp #space
        bne _on
        lda folded-2,x
        jsr is_digit
        bcs _time
        dex
        lda #<[time_words-1]
        ldy #>[time_words-1]
        jsr follows_word
        inx
        bcc _on
_time:  lda #0
        sta swap_at,x
        sta swap_at+1,x
_on:    lda chain,x
        bne _next               ; Always.
_done:  rts
.scend

; Looks at the word that ends just before a place.
; In:     A and Y = the byte before a list of words; X = the place.
; Out:    carry set if it is in the list.
; Spoils: A, Y, position.
follows_word:
.scope
.alias _place initial
        stx _place
        pha
_back:  dex
        lda chain,x
        beq _back
        pla
        jsr word_in_list
        ldx _place
        rts
.scend

; Marks each "you" that is a subject, and so should become "I".
; In:     the line, indexed.
; Out:    swap_at.
; Spoils: A, X, Y.
mark_subjects:
.scope
.alias _you count
        lda first_places+['y&bucket_bits]
_next:  cmp #no_place
        beq _done
        sta _you
        tax
        lda #<[subject_word-1]
        ldy #>[subject_word-1]
        jsr word_in_list
        bcc _on
        jsr is_object
        bcs _on
        ldx _you
        lda #<subject_entry
        ldy #>subject_entry
        jsr mark_swap
_on:    ldx _you
        lda chain,x
        bne _next               ; Always.
_done:  rts
.scend

; Judges a "you" by the words that are one space from it.
; In:     position and X = its start and the place after it.
; Out:    carry set if it is an object, and so should become "me".
; Spoils: A, X, Y, position.
is_object:
.scope
        lda folded,x
        cmp #space
        bne _object
        inx
        lda folded,x
        jsr is_word
        bcc _object
        lda position
        pha
        lda #<[_after-1]
        ldy #>[_after-1]
        jsr word_in_list
        pla
        bcs _done
        tax
        lda folded-1,x
        eor #space              ; Unlike cmp, this leaves the carry clear.
        bne _done
        dex
        lda #<[_before-1]
        ldy #>[_before-1]
        jmp follows_word
_object: sec
_done:  rts

grammar_tables:
_before: .invoke words_before_an_object
_after: .invoke words_after_an_object
.scend
subject_entry:
        .invoke subject_swap
grammar_swaps:
        .invoke scripted_swaps
        .byte end_mark
subject_word:
        .invoke subject_as_a_list
time_words:
        .invoke words_before_a_time
title_words:
        .invoke titles
