; Finding a row by the words of the heard line. character/books/book.py says which row that must be.

; Finds the row whose name starts at a place in the line.
; In:     position, where a letter or digit stands; book_column; an open book.
; Out:    carry set if there is one, with found_row = the row's place in the file, and key_end = the place
;         after the longest such name.
; Spoils: A, X, Y, fingerprint, book_slot.
row_at:
.scope
        ldy position
        sty words_end
        lda #0
        sta key_end
        ldx #1                  ; The index says how many words to add each time.
_more:  ldy words_end
        dey
_gap:   iny
        cpy line_end
        bcs _done
        jsr is_in_a_name
        bcc _gap
        jsr end_of_key_word
        sty words_end
        dex
        bne _more

        jsr probe
        bcs _listed
        ldy words_end
        dey
        lda folded,y
        cmp #'s
        bne _done
        jsr probe
        bcc _done
_listed:
        lda slot_place+2
        and #place_high_bits
        ora slot_place+1
        ora slot_place
        beq _longer             ; These words only begin a longer name.
        lda slot_place
        sta found_row
        lda slot_place+1
        sta found_row+1
        lda slot_place+2
        asl                     ; With the ror below, this puts in the top bit whether the name was heard whole.
        ldx words_end
        stx key_end
        ldy name_end
        cpy words_end
        ror
        sta found_row+2
_longer:
        lda slot_place+2
        lsr                     ; The top three bits say how many more words a longer name has.
        lsr
        lsr
        lsr
        lsr
        tax
        bne _more
_done:  lda key_end
        cmp #1
        rts
.scend

; Finds the end of one word of a name.
; In:     Y = the place of its first letter.
; Out:    Y = the place after it.
; Spoils: A.
end_of_key_word:
        iny
        jsr is_in_key_word
        bcs end_of_key_word
        rts

; Says whether a character is a letter or digit, or joins two as in "o'clock" and "1,234".
; In:     Y = its place.
; Out:    carry set if so.
; Spoils: A.
is_in_key_word:
.scope
        jsr is_in_a_name
        bcs _done
        lda folded-1,y
        jsr is_letter_or_digit
        bcc _done
        lda folded,y
        cmp #apostrophe
        beq name_goes_on
        eor #comma
        bne _no
        lda folded+1,y
        cmp #'9+1
        bcs _no
name_goes_on:
        lda folded+1,y
        jmp is_letter_or_digit
_no:    clc
_done:  rts
.scend

; Says whether a character is a letter or digit.
; In:     Y = its place.
; Out:    A = the character; carry set if so.
; Spoils: nothing.
is_in_a_name:
        lda folded,y
        jmp is_letter_or_digit

; Takes the fingerprint of some words of the line.
; In:     position; Y = the place after them; book_column.
; Out:    fingerprint; name_end = Y.
; Spoils: A, X, Y.
take_fingerprint:
.scope
        sty name_end
        jsr clear_fingerprint
        ldy position
        dey
        lda book_column
_mix:   jsr mix
_next:  iny
        cpy name_end
        bcs _done
        jsr is_in_a_name
        bcs _mix
        jsr is_in_key_word
        bcs _next
        jsr name_goes_on        ; Whatever lies between two words counts as one space.
        bcc _next
        lda #space
        bne _mix                ; Always.
_done:  rts
.scend

; Looks in the index for some words of the line.
; In:     as take_fingerprint.
; Out:    carry set and book_slot, if they are there; name_end = Y.
; Spoils: A, X, Y, fingerprint.
probe:
.scope
        jsr take_fingerprint
        bcs _settle             ; Always.
_stir:  lda #0                  ; Until it falls within the index, which spares a division.
        jsr mix
_settle:
        ldx #0
        ldy #3
        sec
_place: lda fingerprint,x
        and index_mask,x
        sta book_place,x
        sbc index_size,x
        inx
        dey
        bne _place
        bcs _stir
        jsr seek_book
_slot:  jsr read_slot
        clc
        lda slot_place
        ora slot_place+1
        ora slot_place+2
        beq _done               ; An empty slot ends the search.
        ldx #fingerprint_size
_same:  lda book_slot-1,x
        cmp fingerprint-1,x
        bne _slot
        dex
        bne _same
_done:  rts
.scend
