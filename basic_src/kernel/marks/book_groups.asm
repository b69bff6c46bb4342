; Telling the definition of a book, such as "<lands", from that of a list of words.

; BASIC. Says whether a character has a book.
; In:     character.
; Out:    fault, not 0 if it has.
; Spoils: A, X, Y, record, word.
look_for_books:
.scope
        lda #0
        jsr seek
        ldy #at_pairs
        lda (character),y
        sta fault               ; It counts the pairs down, and so is 0 if none names a book.
        beq _done
_pair:  ldy #1
        lda (record),y
        cmp #equals
        bne _skip
        jsr names_a_book
        bcs _done
_skip:  ldx #record
        jsr skip_record
        dec fault
        bne _pair
_done:  rts
.scend

; Says whether a definition names a book.
; In:     record = the definition.
; Out:    carry set if so; word = the byte before its Response.
; Spoils: A, X, Y.
names_a_book:
.scope
        jsr word_at_response
        ldy #1
        lda (word),y
        eor #less
        clc
        bne _done
        iny
        lda (word),y
        jmp is_letter
_done:  rts
.scend
