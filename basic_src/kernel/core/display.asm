; Text on the screen, wrapped between words.

.alias new_row 128              ; In shown, this ends a row early.
.alias row_width 39             ; The first column of each row holds its colour.

.alias rows_to_fill size

; BASIC. Shows text. A colour code at the start of a row is the colour of that row and the next ones.
; Takes: shown, which starts with a colour; Y = the first row. The rows must be clear.
show:
        ldx #0
        ; Falls through.

; BASIC. As show, but fills X rows out with spaces, so that new text replaces old without a flicker.
show_over:
        stx rows_to_fill
        ldx #0
        jsr move_cursor
        jsr unpack
.scope
.alias _colour initial
.alias _row_start cursor
.alias _row_end position
_row:   lda unpacked,y
        cmp #new_row+1
        bcc _start
        sta _colour
        iny
        bne _row
_start: sty _row_start
        sty _row_end
        ldx #row_width+1
_scan:  lda unpacked,y
        cmp #cr
        beq _break
        cmp #new_row
        beq _break
        cmp #space
        bne _fits
        sty _row_end
_fits:  iny
        dex
        bne _scan
        dey                     ; A word too long for a row is broken at the edge.
        lda _row_end
        cmp _row_start
        beq _break
        tay
_break: sty _row_end

        lda _colour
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
        lda rows_to_fill
        beq _next
        dec rows_to_fill
        bpl _next
_space: lda #space
        bne _put
_fill:  lda rows_to_fill
        bne _space
        jsr osnewl
_next:  lda unpacked,y
        cmp #cr
        beq _ended
        cmp #new_row
        beq _skip
        cmp #space
        bne _row
_skip:  iny
        bne _row
_ended: lda rows_to_fill
        bne _row
        rts
.scend
