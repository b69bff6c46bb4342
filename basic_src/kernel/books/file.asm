; Opening and reading a book's file. docs/formats.md has its layout.
; The file stays open for the rest of the dialogue, which spares each reply a seek to the catalogue.

.alias write_file_pointer 1
.alias place_high_bits 31      ; The three above them count words.
.alias book_error $80           ; BASIC's handler treats it as one of the filing system's.

; Opens a book, unless it is the one that is open.
; In:     word = the byte before the Response that names it, such as "<lands".
; Out:    books_version, book_seed, names_column, index_mask, sifted_below, index_size; Y = the place after the name.
; Spoils: A, X.
open_book:
.scope
.alias _to_read $40
        ldx #0
        ldy #1
_letter:
        iny
        lda (word),y
        jsr is_letter_or_digit
        bcc _ended
        cpx #book_file_letters
        bcs _letter
        jsr _spell
        bcc _letter             ; Always.
_ended: lda #book_file_ending
        jsr _spell
        lda #cr
        sta book_name,x
        tya
        pha
        lda book_handle
        bne _done
        lda #_to_read
        ldx #<book_name
        ldy #>book_name
        jsr osfind
        sta book_handle
        tay
        beq missing_book
        lda #0
        sta book_sum
        jsr read_slot
        ldx #4
_stamp: lda book_slot-1,x
        cmp book_stamp-1,x
        bne damaged_book
        dex
        bne _stamp
        ldx #3
_about: lda book_slot+3,x
        sta books_version-1,x
        dex
        bne _about
        cmp #book_version+1
        bcs damaged_book
        jsr read_slot
        ldx #slot_size-2
_keep:  lda book_slot,x
        sta index_mask,x
        dex
        bpl _keep
_done:  pla
        tay
        rts

; Puts A in book_name at X, and closes the open book if that changes its name.
_spell: jsr fold
        cmp book_name,x
        beq _same
        sta book_name,x
        jsr close_book
_same:  inx
        clc
        rts
.scend

; Ends the dialogue with an error. BASIC's handler closes the file, and shows these words.
; In:     nothing.
; Out:    it does not return.
; Spoils: everything.
missing_book:
        brk
        .byte book_error, "A book is missing from this disc."
damaged_book:
        brk                     ; Its code, 0, also ends the message above.
        .byte book_error, "Damaged book, or wrong disc.", 0

; Reads the next slot of the index.
; In:     the file's pointer.
; Out:    book_slot.
; Spoils: A, X.
read_slot:
.scope
        ldx #0
_next:  jsr read_book
        sta book_slot,x
        inx
        cpx #slot_size-1
        bne _next
.scend
        ; Falls through.

; Reads the check that ends a slot or a value, and ends the dialogue if it is wrong or ESCAPE is waiting.
; In:     book_sum.
; Out:    book_sum = 0.
; Spoils: A.
check_book:
.scope
.alias _escape_error 17
        jsr read_book
        bit escape_flag
        bmi _stopped
        lda book_sum
        eor #sound_sum
        sta book_sum
        bne damaged_book
        rts
_stopped:
        brk                     ; As if BASIC had seen the key itself.
        .byte _escape_error, 0
.scend

; Reads the book's next byte.
; In:     book_handle.
; Out:    A = the byte, and the flags for it; book_sum.
; Spoils: scratch.
read_book:
        sty scratch
        ldy book_handle
        jsr osbget
        bcs damaged_book
        tay
        adc book_sum
        sta book_sum
        tya
        ldy scratch
        ora #0
        rts

book_stamp:
        .dword book_signature

; Closes the book, if one is open.
; In:     book_handle.
; Out:    book_handle = 0.
; Spoils: A.
close_book:
.scope
        tya
        pha
        ldy book_handle
        beq _closed
        lda #0
        sta book_handle
        jsr osfind
_closed:
        pla
        tay
        rts
.scend
