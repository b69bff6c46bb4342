; Holding back a catch-all while slips are looked for.

; A catch-all must wait until slips have been looked for, unless it is only a remark.
; Takes: anchor.  Gives: carry set if it may answer now; otherwise pair is at the end of the list.
catch_all_may_answer:
.scope
        sec
        bit slips
        bmi _done
        jsr rewind_to_anchor
        jsr next_record
        dec record+1
        ldy #$ff
        lda (record),y          ; The last character of its Response.
        cmp #ampersand
        beq _done
        lda pair_count
        sta pair
        clc
_done:  rts
.scend
