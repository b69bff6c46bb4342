; What is known of the names in the heard line, so that the disc is read for each word once at most, and
; for most words not at all. At each place where a word starts, findings holds 0 if no name starts there,
; or unknown, or else the place after the name, followed by its found_row.

.alias unknown 1
.alias finding_size 4           ; key_end and found_row.

; Starts the findings afresh, unless they are already those of this group and column. Before a search, all
; the words are sifted at once, since the filing system holds only one sector.
; In:     gathered = the number of the group's definition; book_column; searching; an open book.
; Out:    findings.
; Spoils: A, X, Y, position.
ready_findings:
.scope
        lda gathered
        sec
        rol
        adc searching           ; Never 0 or marked_swaps.
        ldx book_column
        cmp swap_at_holds
        bne _afresh
        cpx findings_column
        beq _done
_afresh:
        sta swap_at_holds
        stx findings_column
        ldy line_end
_place: sty position
        sec
        lda searching           ; For one place, sifting would cost as much as the index.
        beq _note
        lda chain,y
        beq _note
        jsr is_in_a_name
        bcc _note
        jsr may_start_a_name
_note:  lda #0
        rol                     ; unknown, if the carry is set.
        ldy position
        sta findings,y
        dey
        bne _place
_done:  rts
.scend

; Sifts one word. A version 1 book has no sieve, and no name that starts with so short a word.
; In:     Y = position = its place; book_column; an open book.
; Out:    carry clear if no name starts with it.
; Spoils: A, X, Y, fingerprint, book_slot.
may_start_a_name:
.scope
        jsr end_of_key_word
        tya
        sec
        sbc position
        cmp sifted_below
        bcs _done
        lda books_version
        cmp #first_with_a_sieve
        bcc _done
        lda folded-1,y
        cmp #'s
        bne _singular
        dey
_singular:
        jsr take_fingerprint
        lda fingerprint
        and #256-slot_size
        sta book_place
        lda book_column
        and index_mask+1
        and #most_sieve_sectors-1
        adc index_size+1        ; The carry is set, and passes the sector that ends the index.
        sta book_place+1
        lda #0
        adc index_size+2
        sta book_place+2
        jsr seek_book
        jsr read_slot
        ldy #fingerprint_size-1
_test:  lda fingerprint,y       ; This chooses a byte of the slot, from 1,
        and #slot_size-1
        beq _passed
        tax
        lda book_slot-1,x
        ldx fingerprint-1,y     ; and this a bit, by how far the byte is turned.
_turn:  cmp #$80
        rol
        dex
        bne _turn
        bcc _done
_passed:
        dey
        bne _test
        sec
_done:  rts
.scend

; As row_at, for a row that the definition wants, and by the findings if they know.
; In:     position; book_column; word, filter_start; findings.
; Out:    as row_at.
; Spoils: A, X, Y, cell.
find_row:
.scope
        ldy position
        jsr is_in_a_name
        bcc _done
        lda chain,y
        beq _look_up            ; Nothing is noted inside a word.
        ldx #256-finding_size   ; Counts up to 0, and wraps round the zero page.
_recall:
        lda findings,y
        sta key_end+finding_size,x
        iny
        inx
        bne _recall
        lda key_end
        cmp #unknown
        bne _done

        jsr _look_up
        ldy position
        bcs _found
        lda #0
        sta findings,y
_done:  rts
_found: lda chain+1,y           ; There is room for the row only under a word of three letters or more.
        ora chain+2,y
        bne _done
        ldx #256-finding_size
_note:  lda key_end+finding_size,x
        sta findings,y
        iny
        inx
        bne _note
        rts

_look_up:
        jsr row_at
        bcc _done
        jmp row_is_wanted
.scend
