; Proving that the bytes in a character's place are a whole character, before anything trusts them.

.alias damaged 255

empty_character:
        .dword signature
        .byte first_version
        .word 0, header_size+1
        .byte 0, 0, 0, 0

; For the record about the character, then pairs, Starters, memories and headings in turn: the most characters in each field.
field_limits:
        .byte max_name, max_about
        .byte max_keyword, max_response, 0, max_response, max_name, max_memory, 0, max_player_name

; BASIC. Checks a character: its header, its checksum, and that every field is as the rules store it.
; In: character, room.
; Out: fault = 0, damaged, or a fault in the marks of pair number `pair`.
; Spoils: as check_checksum and check_marks, and record, anchor, initial, position, entry.
verify:
.scope
.alias _count_place initial     ; Of the kind of record being checked.
.alias _first_byte old_size     ; Of the first such record.
        jsr version_for_bits
        cmp (character),y
        beq _known
        jsr version_for_headings
        cmp (character),y
        bne _bad
_known: dey                     ; From at_version to the signature's last byte.
_sign:  lda (character),y
        cmp empty_character,y
        bne _bad
        dey
        bpl _sign
        ldy #at_length
        lda room
        cmp (character),y
        lda room+1
        iny
        sbc (character),y
        bcc _bad
        lda (character),y
        bne _long_enough
        dey
        lda #header_size
        cmp (character),y
        bcs _bad
_long_enough:
        jsr check_checksum
        bne _bad

        ldy #at_memories
_count: lda _most-at_pairs,y
        cmp (character),y
        bcc _bad
        dey
        cpy #at_pairs
        bcs _count
        lda (character),y       ; Y is now at_switches.
        and #$ff-known_bits
        bne _bad

        ldy #header_size-1
_name:  lda (character),y
        sta entry-at_name,y
        dey
        cpy #at_name
        bcs _name
        jsr check_name
        bne _bad
        ldy #header_size-1
_same:  lda (character),y
        cmp entry-at_name,y
        bne _bad
        dey
        cpy #at_name
        bcs _same
        bcc _records            ; Always.
_bad:   lda #damaged
        sta fault
_done:  rts

_records:
        jsr point_past_header
        ldy #at_switches
        lda (character),y
        and #about_bit
        beq _pairs
        lda #at_switches*2
        jsr verify_field
        bcc _bad
        lda #at_switches*2+1
        jsr verify_field
        bcc _bad
_pairs: lda #at_pairs
        sta _count_place
_kind:  lda #0
        sta pair
_record:
        ldy _count_place
        lda pair
        cmp (character),y
        beq _next_kind
        ldx #anchor
        jsr copy_record
        ldy #0
        lda (record),y
        ldy pair
        bne _later
        sta _first_byte
_later: ldy _count_place
        cpy #at_memories
        bne _fields
        cmp #field_mark
        bne _fields
        cmp _first_byte         ; A heading. If any memory has an owner, the first has.
        bne _bad
        iny                     ; Its limits come after the memories' in field_limits.
_fields:
        tya
        asl
        pha
        jsr verify_field
        pla
        bcc _bad
        ora #1
        jsr verify_field
        bcc _bad
        lda _count_place
        cmp #at_pairs
        bne _good
        jsr check_marks
        lda fault
        bne _done
_good:  inc pair
        bne _record             ; Always.
_next_kind:
        inc _count_place
        cpy #at_memories
        bne _kind

        ldy #0
        lda (record),y
        cmp #end_mark
        bne _bad
        ldx #source
        jsr point_past_character
        clc                     ; Takes one more off, for the end mark.
        lda source
        sbc record
        bne _bad
        lda source+1
        sbc record+1
        bne _bad
        rts                     ; check_name left fault at 0.
_most:  .byte tube_pairs, max_starters, memories_size/[record_overhead+1]
.scend

; Checks a field, by tidying a copy of it and comparing the two.
; In: record = the field; A = twice its count's place in the header, plus 1 for a second field.
;   For the record about the character, that place is at_switches.
; Out: carry set if it is sound, and then record = the next field.
; Spoils: A, X, Y, cursor, target, position, entry.
verify_field:
.scope
.alias _length cursor
        tax
        ldy #0
        lda (record),y
        eor #field_mark         ; A byte without the mark gives a length that exceeds every limit.
        sta _length
        tay
        lda field_limits-[at_switches*2],x
        cmp _length
        bcc _done
        beq _fits
        tya                     ; Only a field whose limit is 0 may be empty, and the partner's name.
        bne _fits
        cpx #at_switches*2
        bne _bad
        beq _ended              ; Always.
_fits:  lda #cr
        sta entry,y
_copy:  lda (record),y
        sta before_entry,y
        dey
        bpl _copy

        cpx #at_switches*2
        bne _other
        jsr check_name
        beq _compare
        bne _bad                ; Always.
_other: cpx #at_memories*2
        bne _tidy
        jsr check_name
        bne _bad
        jsr lower_entry
        ldy #1
        lda (record),y          ; A note's name starts with a capital.
        sta entry
        bne _compare            ; Always: check_name has passed the letter.
_tidy:  lda #as_keyword
        cpx #at_pairs*2
        beq _as
        lda #as_text
_as:    jsr tidy_field
_compare:
        ldy #0
_next:  lda entry,y
        cmp #cr
        beq _ended
        iny
        cmp (record),y
        beq _next
_bad:   clc
        rts
_ended: cpy _length
        bne _bad
        ldx #record
        jsr skip_field
        sec
_done:  rts
.scend
