; Whose each memory is, and which end with the dialogue. character/formats/layout.py has the records.

.alias first_memory own_line    ; Only a plain character minds what it last said.

; BASIC. Ends character's dialogue, if it was in one: removes its notes, and headings with nothing
; under them. Then gives it the oldest format version that can hold it.
settle_memories:
.scope
        jsr read_status
        beq settled
_again: jsr version_for_bits
        sta (character),y       ; The checksum does not cover it.
        ldy #at_memories
        lda (character),y
        beq _seal
        jsr find_memories
        jsr open_memories
_judge: bcs _seal
        ldy #1
        asl
        beq _heading
        lda (word),y
        and #case_bit
        bne _keep
_remove:
        jsr remove_memory
        jmp _again
_heading:
        lda (word),y
        adc #field_mark+1       ; With the carry, this passes both of the heading's field marks.
        tay
        lda (word),y
        asl
        beq _remove
        cmp #<[end_mark*2]
        beq _remove
        lda #format_version
        ldy #at_version
        sta (character),y
_keep:  jsr next_memory
        jmp _judge
_seal:  jmp seal
.scend

; Gives: A = the oldest format version that has character's bits, and Y = at_version.
version_for_bits:
        ldy #at_switches
        lda (character),y
        cmp #scripted_bit+1
        lda #first_version
        adc #0
        ldy #at_version
settled:
        rts

; Gives: first_memory = character's first memory, or its end mark.
find_memories:
        ldy #at_starters
        lda (character),y
        dey                     ; at_pairs.
        clc
        adc (character),y
        jsr seek
        ldx #first_memory
        jmp copy_record

; Starts on the memories, and gives what next_memory gives.
open_memories:
.scope
        ldx #word
        ldy #first_memory
        jsr copy_pointer
        lsr theirs              ; Memories before any heading have no owner.
        bpl _judge

; Changes: word, to the next memory or heading; theirs.
; Gives: A = its first byte; carry set if that is the end mark.
next_memory:
        ldx #word
        jsr skip_record
_judge: ldy #0
        lda (word),y
        cmp #field_mark
        bne _known
        iny
        jsr is_another_name
        ror theirs
        lda #field_mark
_known: cmp #end_mark
        rts
.scend

; Takes: Y = the place before a name, from word.  Gives: carry clear if it is person's, in any case.
is_another_name:
.scope
.alias _letter scratch
        ldx #$ff
_next:  inx
        iny
        lda person,x
        jsr fold
        sta _letter
        lda (word),y
        bpl _fold
        lda #cr
_fold:  jsr fold
        eor _letter
        bne _done
        lda #cr
        eor _letter
        bne _next
_done:  cmp #1
        rts
.scend

; Takes: word = a memory or a heading.  Changes: record.
remove_memory:
        ldy #1
        lda (word),y
        ldy #removing
        ; Falls through.

; Only a lasting memory makes the character unsaved.
; Takes: word = a place among the memories; Y = removing or adding; A = the first letter of the
;        memory's name, or for a heading a byte that is no lower-case letter.  Gives: fault.
edit_memory:
.scope
        sty change
        asl                     ; Drops a field mark's top bit, which leaves less than any letter.
        cmp #'a*2
        lda #at_memories
        sta count_place
        ldx #record
        ldy #word
        jsr copy_pointer
        bcc _quietly
        jmp edit_record
_quietly:
        jsr read_status
        pha
        jsr edit_record
pull_status:
        pla
        ldx side
        sta status,x
        rts
.scend
