; Changing a character. Each change is one call, so ESCAPE cannot leave half of it done.

.alias removing 1
.alias adding 2
.alias replacing removing+adding

empty_character:
        .dword signature
        .byte format_version
        .word 0, header_size+1
        .byte 0, 0, 0, 0

; BASIC. Gives character the name in entry, which check_name has passed. If the place is empty,
; it makes a new character there.
rename:
.scope
        ldx side
        lda status,x
        bne _name
        ldy #header_size
        lda #end_mark
        sta (character),y
        ldy #at_name-1
_blank: lda empty_character,y
        sta (character),y
        dey
        bpl _blank
_name:  ldy #header_size-1
_copy:  lda entry-at_name,y
        sta (character),y
        dey
        cpy #at_name
        bcs _copy
        jmp touch
.scend

; BASIC. Moves pair number A to be number Y.  Changes: key_text, response_text.
move_pair:
        sty pair
        pha
        jsr fetch
        pla
        ldx #at_pairs
        ldy #removing
        jsr edit
        lda pair
        ldx #at_pairs
        ldy #adding
        ; Falls through.

; BASIC. Removes, adds or replaces a record.
; Takes: A = its number; X = at_pairs, at_starters or at_memories; Y = removing, adding or
;        replacing; key_text and response_text = the new fields.
; Gives: fault, not 0 if there is no room, and then nothing has changed.
edit:
        stx initial
        sty whole
        jsr seek
        ; Falls through.

; As edit, but takes: record; initial = the count's place in the header; whole = what to do.
edit_record:
.scope
        ldx #source
        jsr copy_record
        lda #0
        sta new_size
        lsr whole
        bcc _kept
        jsr skip_record
_kept:  sec
        lda source
        sbc record
        sta old_size
        lda whole
        beq _sized
        jsr measure_record

_sized: ldx #count              ; count = the bytes from source to the end.
        jsr point_past_character
        sec
        lda count
        sbc source
        sta count
        lda count+1
        sbc source+1
        sta count+1
        ldx #target
        jsr copy_record
        lda new_size
        clc
        jsr advance

        ldx #0                  ; A and X = the new length.
        sec
        lda new_size
        sbc old_size
        bcs _grows
        dex
_grows: ldy #at_length
        clc
        adc (character),y
        sta scratch
        txa
        iny
        adc (character),y
        tax
        sta fault
        inc fault
        lda room
        cmp scratch
        lda room+1
        stx size
        sbc size
        bcc _done

        txa
        sta (character),y
        dey
        lda scratch
        sta (character),y
        ldy initial
        lda (character),y
        ldx old_size
        beq _more
        sbc #1                  ; The carry is still set from the test for room.
_more:  ldx new_size
        cpx #1
        adc #0
        sta (character),y
        jsr move_bytes

        lda #0
        sta fault
        lda whole
        beq _written
        jsr write_record
_written:
        jmp touch
_done:  rts
.scend

; Copies count bytes from source to target, which may overlap.  Changes: source, target.
move_bytes:
.scope
        ldx count+1
        lda new_size
        cmp old_size
        beq _done
        bcs _up
        ldy #0
        txa
        beq _down_part
_down:  lda (source),y
        sta (target),y
        iny
        bne _down
        inc source+1
        inc target+1
        dex
        bne _down
_down_part:
        cpy count
        beq _done
        lda (source),y
        sta (target),y
        iny
        bne _down_part

_up:    txa                     ; Upwards, the last byte must go first.
        clc
        adc source+1
        sta source+1
        txa
        clc
        adc target+1
        sta target+1
        ldy count
        beq _up_page
_up_next:
        dey
        beq _up_last
_up_byte:
        lda (source),y
        sta (target),y
        dey
        bne _up_byte
_up_last:
        lda (source),y
        sta (target),y
_up_page:
        dec source+1
        dec target+1
        dex
        bpl _up_next
_done:  rts
.scend
