; Proving that the bytes in a character's place are a whole character, before anything trusts them.

.alias damaged 255
.alias as_memory_name 4

; For pairs, Starters, memories and headings in turn: the most characters in each field, and its kind.
field_limits:
        .byte max_keyword, max_response, 0, max_response, max_name, max_memory, 0, max_player_name
field_kinds:
        .byte as_keyword, as_text, as_text, as_text, as_memory_name, as_text, as_text, as_text

; BASIC. Checks character: its header, its checksum, and that every field is as the rules store it.
; Gives: fault = 0, damaged, or a fault in the marks of pair number `pair`.
verify:
.scope
        jsr version_for_bits
        cmp (character),y
        beq _known
        lda #format_version
        cmp (character),y
        bne _bad
_known: dey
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
        lda (character),y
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
        bcc _records
_bad:   lda #damaged
        sta fault
_done:  rts

_records:
        lda #0
        jsr seek
        lda #at_pairs
        sta initial
_kind:  lda #0
        sta pair
_record:
        ldy initial
        lda pair
        cmp (character),y
        beq _next_kind
        ldx #anchor
        jsr copy_record
        ldy #0
        lda (record),y
        ldy initial
        cpy #at_memories
        bne _fields
        cmp #field_mark
        bne _fields
        iny                     ; A heading.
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
        lda initial
        cmp #at_pairs
        bne _good
        jsr check_marks
        lda fault
        bne _done
_good:  inc pair
        bne _record
_next_kind:
        inc initial
        cpy #at_memories
        bne _kind

        ldy #0
        lda (record),y
        cmp #end_mark
        bne _bad
        ldx #source
        jsr point_past_character
        ldx #record
        lda #1
        clc
        jsr advance
        lda record
        cmp source
        bne _bad
        lda record+1
        cmp source+1
        bne _bad
        rts
_most:  .byte tube_pairs, max_starters, memories_size/[record_overhead+1]
.scend

; Takes: record = a field; A = twice its count's place in the header, plus 1 for a second field.
; Gives: carry set if it is sound, and then record = the next field.
verify_field:
.scope
        tax
        ldy #0
        lda (record),y
        eor #field_mark
        sta old_size
        tay
        lda field_limits-[at_pairs*2],x
        cmp old_size
        bcc _done
        cmp #0
        beq _sound
        tya
        beq _bad
        lda #cr
        sta entry,y
_copy:  lda (record),y
        sta folded,y
        dey
        bne _copy

        lda field_kinds-[at_pairs*2],x
        cmp #as_memory_name
        bne _tidy
        jsr check_name
        bne _bad
        jsr lower_entry
        ldy #1
        lda (record),y          ; A note's name starts with a capital.
        sta entry
        jmp _compare
_tidy:  jsr tidy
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
_ended: cpy old_size
        bne _bad
_sound: ldx #record
        jsr skip_field
        sec
_done:  rts
.scend
