; The standard build keeps buffers in pages &9 and &A. On a Second Processor, PAGE is below those.

.alias clear_page $b00

; Moves the running program up three pages, and leaves at the old PAGE
; a line that finds it again after BREAK, OLD and GOTO 100.
; In: nothing.  Out: BASIC's PAGE, TOP and place in the program.  Spoils: A, X, Y, source, target.
vacate_low_pages:
.scope
        ldx #3
_raise: inc basic_page
        inc basic_top_page
        inc basic_text_page
        dex
        bne _raise
        stx source              ; X is 0. Whole pages move, from the top down.
        stx target
        ldx basic_top_page
        ldy #0
_page:  stx target+1
        txa
        sec
        sbc #3
        sta source+1
_byte:  lda (source),y
        sta (target),y
        iny
        bne _byte
        dex
        cpx basic_page
        bcs _page
        ldy #_done-_line-1
_write: lda _line,y
        sta (source),y          ; source is left at the old PAGE.
        dey
        bpl _write
        rts
_line:  .byte cr, 0, 100, 15, $d0, "=&B00:", $e5, "100", cr, $ff ; 100 PAGE=&B00:GOTO100
_done:
.scend
