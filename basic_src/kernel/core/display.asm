; Text on the screen, wrapped between words.

.alias new_row 128              ; In shown, this ends a row early.
.alias row_width 39             ; The first column of each row holds its colour.

.alias rows_to_fill size        ; After this one. Negative if this one is not to be filled.
.alias not_gap_bits 255-new_row-space ; A space and new_row have none of these.

; BASIC. Shows text. A colour code at the start of a row is the colour of that row and the next ones.
; In: shown, which starts with a colour; Y = the first row. The rows must be clear.
; Out: unpacked.
; Spoils: A, X, Y, size, initial, cursor, position.
show:
        ldx #0
        ; Falls through.

; BASIC. As show, but fills rows out with spaces, so that new text replaces old without a flicker.
; In: as show; X = how many rows.  Out: as show.  Spoils: as show.
show_over:
        dex
        stx rows_to_fill
        ldx #0
        jsr move_cursor
        jsr unpack              ; X is still 0, as it needs.
.scope
.alias _colour initial
.alias _row_start cursor
.alias _row_end position
_row:   lda unpacked,y
        cmp #new_row+1
        bcc _start
        sta _colour
        iny
        bne _row                ; Always: no text is 256 long.
_start: sty _row_start
        sty _row_end
        ldx #row_width+1        ; One more, because a gap just past the edge still ends a full row.
_scan:  lda unpacked,y
        cmp #new_row
        beq _gap
        cmp #space+1
        bcs _fits
_gap:   sty _row_end
        cmp #space
        bne _draw               ; A carriage return or new_row ends the row here.
_fits:  iny
        dex
        bne _scan
        ldx _row_end
        cpx _row_start
        bne _draw
        dey                     ; A word too long for a row is broken at the edge.
        sty _row_end

_draw:  lda _colour
        jsr oswrch
        ldy _row_start
        ldx #row_width
_print: cpy _row_end
        bcs _fill
        lda unpacked,y
        iny
_put:   jsr oswrch
        dex
        bne _print
        beq _next               ; Always. The row is full, so the cursor has moved down by itself.
_fill:  lda #space
        bit rows_to_fill
        bpl _put
        jsr osnewl
_next:  dec rows_to_fill
        lda unpacked,y
        cmp #cr
        beq _ended
        and #not_gap_bits
        bne _row
        iny                     ; The gap that ended a row is not shown.
        bne _row                ; Always.
_ended: bit rows_to_fill        ; Any rows still to be filled are drawn as empty ones.
        bpl _row
        rts
.scend
