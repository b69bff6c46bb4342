; Reading a record, for the editor and PRINTCH.

; BASIC. Takes: A = a record's number.  Gives: record, and its two fields in key_text and response_text.
fetch:
        jsr seek
        ; Falls through.

; As fetch, but takes: record.
fetch_record:
.scope
.alias _last scratch            ; The place of the field's last letter.
        ldx #0
        ldy #0
        jsr _field
        iny
        ldx #response_text-key_text
_field: sty _last
        lda (record),y
        and #length_bits
        clc
        adc _last
        sta _last
_copy:  lda #cr
        sta key_text,x
        cpy _last
        beq _done
        iny
        lda (record),y
        sta key_text,x
        inx
        bne _copy
_done:  rts
.scend
