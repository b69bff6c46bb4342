; Finding, reading and writing records. character/layout.py describes them.

; Takes: X = the address of a pointer to a record.  Changes: that pointer, to the next.  Keeps: X, Y.
skip_record:
        jsr skip_field
        ; Falls through.

; Takes: X = the address of a pointer to a field.  Changes: that pointer, to the next.  Keeps: X, Y.
skip_field:
        lda (0,x)
        and #length_bits
        sec
        ; Falls through.

; Takes: X = the address of a pointer.  Changes: that pointer, by adding A and the carry.  Keeps: X, Y.
advance:
.scope
        adc 0,x
        sta 0,x
        bcc _done
        inc 1,x
_done:  rts
.scend

; Changes: the pointer at X, to a copy of character.  Keeps: X.
copy_character:
        ldy #character
        bne copy_pointer

; Changes: the pointer at X, to a copy of record.  Keeps: X.
copy_record:
        ldy #record
        ; Falls through.

; Takes: Y = the address of a pointer.  Changes: the pointer at X, to a copy of it.  Keeps: X, Y.
copy_pointer:
        lda 0,y
        sta 0,x
        lda 1,y
        sta 1,x
        rts

; Gives: word = record's second field.
word_at_response:
        ldx #word
        ; Falls through.

; Gives: the pointer at X = record's second field.  Keeps: X.
point_at_response:
        jsr copy_record
        jmp skip_field

; Takes: A = a record's number in character, from 0.  Gives: record, and X = its address.
seek:
.scope
        pha
        ldx #record
        jsr copy_character
        lda #header_size
        clc
        jsr advance
        pla
        tay
        beq _done
_next:  jsr skip_record
        dey
        bne _next
_done:  rts
.scend

; Gives: the pointer at X = the address just past character's end mark.  Keeps: X.
point_past_character:
        ldy #at_length
        clc
        lda (character),y
        adc character
        sta 0,x
        iny
        lda (character),y
        adc character+1
        sta 1,x
        rts

; Gives: A = the size of the record that key_text and response_text would make.
measure_record:
.scope
        ldy #0
        ldx #0
        jsr _field
        ldx #response_text-key_text
_field: lda key_text,x
        inx
        iny
        cmp #cr
        bne _field
        tya
        rts
.scend

; Writes key_text and response_text at record.  Gives: Y = the record's size.
write_record:
        ldx #0
        lda #response_text-key_text
        ; Falls through.

; As write_record, but takes: X and A = the places of the first and second fields from key_text.
write_fields:
.scope
.alias _field_start scratch
        pha
        ldy #0
        jsr _field
        pla
        tax
_field: sty _field_start
_copy:  iny
        lda key_text,x
        cmp #cr
        beq _ended
        sta (record),y
        inx
        bne _copy
_ended: tya
        pha
        clc                     ; Takes one more off, for the field's own first byte.
        sbc _field_start
        ora #field_mark
        ldy _field_start
        sta (record),y
        pla
        tay
        rts
.scend
