; Finding, reading and writing records. character/formats/layout.py describes them.

; Steps a pointer over a record.
; In: X = the pointer's address.  Out: the pointer.  Spoils: A.
skip_record:
        jsr skip_field
        ; Falls through.

; Steps a pointer over a field.
; In: X = the pointer's address.  Out: the pointer.  Spoils: A.
skip_field:
        lda (0,x)
        and #length_bits
        sec                     ; One more, for the field's own first byte.
        ; Falls through.

; Adds to a pointer.
; In: X = the pointer's address; A and the carry = what to add.  Out: the pointer.  Spoils: A.
advance:
.scope
        adc 0,x
        sta 0,x
        bcc _done
        inc 1,x
_done:  rts
.scend

; Copies character to another pointer.
; In: X = that pointer's address.  Out: the pointer.  Spoils: A, Y.
copy_character:
        ldy #character
        bne copy_pointer        ; Always.

; Copies record to another pointer.
; In: X = that pointer's address.  Out: the pointer.  Spoils: A, Y.
copy_record:
        ldy #record
        ; Falls through.

; Copies one pointer to another.
; In: Y = the first one's address; X = the other's.  Out: the other.  Spoils: A.
copy_pointer:
        lda 0,y
        sta 0,x
        lda 1,y
        sta 1,x
        rts

; Points word at a record's second field.
; In: record.  Out: word; X = its address.  Spoils: A, Y.
word_at_response:
        ldx #word
        ; Falls through.

; Points at a record's second field.
; In: record; X = a pointer's address.  Out: the pointer.  Spoils: A, Y.
point_at_response:
        jsr copy_record
        jmp skip_field

; Finds a record by its number.
; In: character; A = the number, from 0.  Out: record; X = its address; Y = 0.  Spoils: A.
seek:
.scope
        pha
        jsr point_past_header
        ldy #at_switches
        lda (character),y
        and #about_bit
        cmp #about_bit
        pla
        adc #0                  ; The record about the character, if there is one, comes before number 0.
        tay
        beq _done
_next:  jsr skip_record
        dey
        bne _next
_done:  rts
.scend

; Points at a character's very first record, which may be the one about it.
; In: character.  Out: record; X = its address.  Spoils: A, Y.
point_past_header:
        ldx #record
        jsr copy_character
        lda #header_size
        clc
        bcc advance             ; Always.

; Points just past a character's end mark.
; In: character; X = a pointer's address.  Out: the pointer.  Spoils: A, Y.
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

; Finds the size of the record that two fields would make.
; In: key_text, response_text.  Out: A = Y = the size.  Spoils: X.
measure_record:
.scope
        ldy #0
        ldx #0
        jsr _field              ; Called for the first field, and then run into for the second.
        ldx #response_text-key_text
_field: lda key_text,x
        inx
        iny                     ; The carriage return counts for the field's first byte.
        cmp #cr
        bne _field
        tya
        rts
.scend

; Writes a record.
; In: record = the place; key_text, response_text.  Out: Y = its size.  Spoils: A, X, scratch.
write_record:
        ldx #0
        lda #response_text-key_text
        ; Falls through.

; As write_record, with the fields in either order.
; In: record; X and A = the places, from key_text, of the first and second.
; Out: Y = its size.
; Spoils: A, X, scratch.
write_fields:
.scope
.alias _field_start scratch
        pha
        ldy #0
        jsr _field              ; Called for the first field, and then run into for the second.
        pla
        tax
_field: sty _field_start
_copy:  iny
        lda key_text,x
        cmp #cr
        beq _ended
        sta (record),y
        inx
        bne _copy               ; Always.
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
