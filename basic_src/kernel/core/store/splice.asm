; Removing, adding or replacing one record, through the journal.

.alias count_place initial      ; at_pairs, at_starters or at_memories: the kind of record.

; Adds key_text and response_text as record number edit_number.
add_numbered:
        lda #adding
edit_numbered:
        pha
        lda edit_number
        jsr seek
        pla
        ; Falls through.

; Takes: A = what to do; record = the place; key_text, which is empty for a Starter.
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

; Takes: record = the place; count_place; change = removing, adding or replacing; key_text and
; response_text.  Gives: fault.  Keeps: record, and any deleted records.
edit_record:
        lda change
        ora #with_header
        ; Falls through.

; As edit_record, but takes: A = change. Without with_header, the character's file is not altered.
splice:
.scope
        sta change
        jsr start_plan
        ldx #target
        jsr copy_record
        ldx #source
        jsr copy_record
        lda change
        lsr
        bcc _kept
        jsr skip_record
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
_sized: sec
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
