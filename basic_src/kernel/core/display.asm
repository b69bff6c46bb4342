; Text on the screen, wrapped between words.

.alias new_row 128              ; In shown, this ends a row early.
.alias row_width 39             ; The first column of each row holds its colour.

.alias not_gap_bits 255-new_row-space ; A space and new_row have none of these.

; BASIC. Shows text. A colour code at the start of a row is the colour of that row and the next ones.
; In: shown, which starts with a colour; Y = the first row. The rows must be clear.
; Out: unpacked.
; Spoils: A, X, Y, initial, cursor, position.
show:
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
        bcs _short
        lda unpacked,y
        iny
        jsr oswrch
        dex
        bne _print
        beq _next               ; Always. The row is full, so the cursor has moved down by itself.
_short: jsr osnewl
_next:  lda unpacked,y
        cmp #cr
        beq _done
        and #not_gap_bits
        bne _row
        iny                     ; The gap that ended a row is not shown.
        bne _row                ; Always.
_done:  rts
.scend
