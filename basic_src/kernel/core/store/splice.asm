; Removing, adding or replacing one record, through the journal.

.alias count_place initial      ; at_pairs, at_starters or at_memories: the kind of record.

; Adds a pair or a Starter.
; In: edit_number = its number; key_text, response_text.  Out: as edit_record.  Spoils: as edit_record.
add_numbered:
        lda #adding
; Removes, adds or replaces a pair or a Starter.
; In: A = which of those; the rest as add_numbered.  Out: as edit_record.  Spoils: as edit_record.
edit_numbered:
        pha
        lda edit_number
        jsr seek
        pla
        ; Falls through.

; As edit_numbered, when the record has been found.
; In: A = what to do; record; key_text, which is empty for a Starter; response_text.
; Out: as edit_record.
; Spoils: as edit_record.
edit_fetched:
.scope
        ldx #at_pairs
        ldy key_text
        cpy #cr
        bne _known
        ldx #at_starters
_known: stx count_place
        sta change
.scend
        ; Falls through.

; Removes, adds or replaces any record. Deleted records that wait to be undone are kept.
; In: side, character; record = the place; count_place; change = removing, adding or replacing; key_text,
;   response_text.
; Out: fault, not 0 if there is no room.
; Spoils: A, X, Y, target, count, source, size, scratch, whole, initial.
edit_record:
        lda change
        ora #with_header
        ; Falls through.

; As edit_record. Without with_header, the character's file is not altered.
; In: A = change; the rest as edit_record.  Out: as edit_record.  Spoils: as edit_record.
splice:
        sta change
        jsr start_plan
        ; Falls through.

; As splice, when the plan has been started.
; In: change, new_header, new_bounds; the rest as edit_record.  Out: as edit_record.  Spoils: as edit_record.
splice_planned:
.scope
        ldx #target
        jsr copy_record
        ldx #source
        jsr copy_record
        lda change
        lsr                     ; The carry is the removing bit.
        bcc _kept
        jsr skip_record         ; X is still the address of source.
        ldx count_place
        dec new_header,x
_kept:  lda change
        and #adding
        beq _sized
        jsr measure_record
        ldx #target
        clc
        jsr advance
        ldx count_place
        inc new_header,x
_sized: sec                     ; The length changes by target less source.
        lda target
        sbc source
        bpl _add                ; No record is as long as 128 bytes.
        dec new_header+at_length+1
_add:   clc
        adc new_header+at_length
        sta new_header+at_length
        bcc _shift
        inc new_header+at_length+1
_shift: jmp shift_block
.scend
