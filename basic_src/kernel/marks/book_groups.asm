; Telling the definition of a book, such as "<lands", from that of a list of words.

; BASIC. Gives: fault, not 0 if character has a book.
look_for_books:
.scope
        lda #0
        jsr seek
        ldy #at_pairs
        lda (character),y
        sta fault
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

; Takes: record = a definition.  Gives: carry set if it names a book; word = the byte before its Response.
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
