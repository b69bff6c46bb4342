; Reading a record, for the editor and PRINTCH.

; BASIC. Reads a record by its number.
; In: character; A = the number.
; Out: record; key_text and response_text = its fields.
; Spoils: A, X, Y, scratch.
fetch:
        jsr seek
        ; Falls through.

; Reads a record.
; In: record.  Out: key_text, response_text.  Spoils: A, X, Y, scratch.
fetch_record:
.scope
.alias _last scratch            ; The place of the field's last letter.
        ldx #0
        ldy #0
        jsr _field              ; Called for the first field, and then run into for the second.
        iny
        ldx #response_text-key_text
_field: sty _last
        lda (record),y
        and #length_bits
        clc
        adc _last
        sta _last
_copy:  lda #cr                 ; The next letter, if there is one, goes over this.
        sta key_text,x
        cpy _last
        beq _done
        iny
        lda (record),y
        sta key_text,x
        inx
        bne _copy               ; Always.
_done:  rts
.scend
