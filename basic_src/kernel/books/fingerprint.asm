; Fingerprints, by which the index knows a key and a row knows a column.

; Says whether a column is named here, by a dot and a letter.
; In:     field, cursor.
; Out:    carry set if so.
; Spoils: A, scratch.
has_column:
.scope
        sty scratch
        ldy cursor
        lda (field),y
        eor #full_stop
        clc
        bne _done
        iny
        lda (field),y
        jsr is_letter
_done:  ldy scratch
        rts
.scend

; Reads the name of a column, if one stands here, and moves cursor past it.
; In:     field, cursor.
; Out:    carry set and book_column = its code; or carry clear and the code of the names.
; Spoils: A, X, Y, fingerprint.
read_column:
.scope
        lda names_column
        sta book_column
        jsr has_column
        bcc _done
        jsr clear_fingerprint
_next:  lda fingerprint
        sta book_column
        inc cursor
        ldy cursor
        lda (field),y
        jsr is_letter_or_digit
        bcc _named
        jsr fold
        jsr mix
        beq _next               ; Always.
_named: sec
_done:  rts
.scend

; Starts a fingerprint.
; In:     nothing.
; Out:    fingerprint.
; Spoils: A, X.
clear_fingerprint:
.scope
        lda #0
        ldx #fingerprint_size
_next:  sta fingerprint-1,x
        dex
        bne _next
        rts
.scend

; Takes a byte into the fingerprint, a CRC-32 that is kept with its bits inverted, as it is stored.
; In:     A = the byte; book_seed.
; Out:    fingerprint; the zero flag set.
; Spoils: A, X, scratch.
mix:
.scope
        clc
        adc book_seed
        eor fingerprint
        sta fingerprint
        lda #8
        sta scratch
_bit:   ldx #fingerprint_size-1
        sec
_shift: ror fingerprint,x
        dex
        bpl _shift
        bcs _next
        ldx #fingerprint_size-1
_term:  lda fingerprint,x
        eor _polynomial,x
        sta fingerprint,x
        dex
        bpl _term
_next:  dec scratch
        bne _bit
        rts
_polynomial:
        .dword $edb88320
.scend
