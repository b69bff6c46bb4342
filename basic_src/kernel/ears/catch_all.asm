; Holding back a catch-all while slips are looked for.

; Makes a catch-all wait until slips have been looked for, unless it is only a remark.
; In:     anchor, slips.
; Out:    carry set if it may answer now; otherwise pair is at the end of the list.
; Spoils: A, Y, record, gathered.
catch_all_may_answer:
.scope
        sec
        bit slips
        bmi _done
        jsr rewind_to_anchor
        jsr next_record
        dec record+1            ; With Y, this reaches the byte before the next pair.
        ldy #$ff
        lda (record),y          ; The last character of its Response.
        cmp #ampersand
        beq _done
        lda pair_count
        sta pair
        clc
_done:  rts
.scend
