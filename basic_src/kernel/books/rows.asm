; Reading a row's values.

; As find_capture, for a row of a book.
; In:     capture; field, with cursor at the column.
; Out:    carry set if that cell is not empty, with word = the byte before its text, and tail_start = 0;
;         cursor, past the column.
; Spoils: A, X, Y, tail.
read_cell:
.scope
        ldx capture
        lda capture_book_lows,x
        ldy capture_books,x
        jsr point_word
        jsr open_book
        jsr read_column
        ldy capture
        jsr seek_captured_row
_value: jsr read_value
        bcc _done
        cmp book_column
        bne _value
        txa
        bne _give

        ldy capture             ; A name of no length is said as it was heard, less an added s.
        lda found_row+2
        asl
        lda capture_ends,y
        sbc #0
        sta name_end
        lda capture_starts,y
        tay
_heard: jsr is_in_a_name
        bcc _next
        sta cell,x
        inx
_next:  iny
        cpy name_end
        bcc _heard
        jsr end_cell
_give:  lda #<[cell-1]
        ldy #>[cell-1]
        jsr point_word
        sty tail_start
        sec
_done:  rts
.scend

; Finds where a capture's row is noted.
; In:     Y = the capture.
; Out:    X = 2, and Y = the place of the row's last byte in capture_rows.
; Spoils: A, scratch.
row_of_capture:
        sty scratch
        tya
        asl
        adc scratch
        tay
        dey
        ldx #2
        rts

; Goes to a capture's row in the file.
; In:     Y = the capture.
; Out:    found_row.
; Spoils: A, X, Y.
seek_captured_row:
.scope
        jsr row_of_capture
_copy:  lda capture_rows,y
        sta found_row,x
        dey
        dex
        bpl _copy
.scend
        ; Falls through.

; Goes to a row in the file.
; In:     found_row.
; Out:    nothing.
; Spoils: A, X, Y, book_place.
seek_row:
        ldx #book_place
        ldy #found_row
        jsr copy_pointer
        lda found_row+2
        and #place_high_bits
        sta book_place+2
        ; Falls through.

; Goes to a place in the file.
; In:     book_place, three bytes.
; Out:    book_sum = 0.
; Spoils: A, X, Y.
seek_book:
        lda #0
        sta book_place+3
        sta book_sum
        lda #write_file_pointer
        ldx #book_place
        ldy book_handle
        jmp osargs

; As read_value, but passes over the row's name.
; In:     as read_value.
; Out:    as read_value.
; Spoils: Y, tail.
read_fact:
.scope
_next:  jsr read_value
        bcc _done
        cmp names_column
        beq _next
        sec
_done:  rts
.scend

; Reads a row's next value. A number keeps its commas, unless it is to be stored or summed.
; In:     the file's pointer; sign, not 0 in a sum.
; Out:    carry clear at the end of the row; otherwise A = the value's column, cell, and X = its length.
; Spoils: Y, tail.
read_value:
.scope
        jsr read_book
        sta value_column
        jsr read_book
        cmp #max_cell+1
        bcs _damaged
        tay
        ldx #0
        stx tail
_next:  dey
        bmi _ended
        jsr read_book
        bmi _damaged
        cmp #space
        bcc _damaged
        cmp #thousands_mark
        bne _put
        lda sign
        bne _next
        lda #comma
_put:   sta cell,x
        inx
        bne _next               ; Always.
_damaged:
        jmp damaged_book
_ended: jsr check_book
end_cell:
        lda #cr
        sta cell,x
        lda value_column
        cmp #1
        rts
.scend
