; Whose each memory is, and which end with the dialogue. character/formats/layout.py has the records.

.alias first_memory own_line    ; Only a plain character minds what it last said.

; BASIC. Ends a character's dialogue, if it was in one: removes its notes, and headings with nothing under them.
; Then gives it the oldest format version that can hold it.
; In: side, character.  Out: the character, sealed.  Spoils: as edit_record, and word, own_line, theirs.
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
        asl                     ; A heading's first field is empty, so this leaves 0, and the carry set.
        beq _heading
        lda (word),y
        and #case_bit           ; A note's name starts with a capital.
        bne _keep
_remove:
        jsr remove_memory
        jmp _again              ; The records have moved, so start afresh.
_heading:
        lda (word),y
        adc #field_mark+1       ; With the carry, this passes both of the heading's field marks.
        tay
        lda (word),y
        asl
        beq _remove             ; Another heading comes next.
        cmp #<[end_mark*2]
        beq _remove
        jsr version_for_headings
        sta (character),y
_keep:  jsr next_memory
        jmp _judge
_seal:  jmp seal
.scend

; Finds the oldest format version that has a character's switches.
; In: character.  Out: A = the version; Y = at_version.  Spoils: nothing.
version_for_bits:
.scope
        lda #0
        beq _bits               ; Always.

; As version_for_bits, but at least version 2, which headings need.
; In: character.  Out: A = the version; Y = at_version.  Spoils: nothing.
version_for_headings:
        lda #forgetful_bit      ; Any bit that version 1 lacks will do.
_bits:  ldy #at_switches
        ora (character),y
        cmp #scripted_bit+1     ; Any other bit sets the carry, which adds one.
        and #about_bit
        beq _add
        lda #format_version-second_version
_add:   adc #first_version
.scend
        ldy #at_version
settled:
        rts

; Finds where a character's memories start.
; In: character.  Out: first_memory = the first, or the end mark.  Spoils: A, X, Y, record.
find_memories:
        ldy #at_starters
        lda (character),y
        dey                     ; at_pairs.
        clc
        adc (character),y
        jsr seek
        ldx #first_memory
        jmp copy_record

; Starts on the memories.
; In: first_memory, person.  Out: as next_memory.  Spoils: X, Y, scratch.
open_memories:
.scope
        ldx #word
        ldy #first_memory
        jsr copy_pointer
        lsr theirs              ; Memories before any heading have no owner.
        bpl _judge              ; Always: LSR clears the top bit.

; Steps to the next memory or heading.
; In: word, person.
; Out: word; theirs; A = its first byte; carry set if that is the end mark.
; Spoils: X, Y, scratch.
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

; Compares a heading's name with the person's, in any case.
; In: word; Y = the place before the name.  Out: carry clear if they are the same.  Spoils: A, X, Y, scratch.
is_another_name:
.scope
.alias _letter scratch
        ldx #$ff
_next:  inx
        iny
        lda person,x
        cmp (word),y
        beq _alike              ; Folding is slow, and seldom needed.
        jsr fold
        sta _letter
        lda (word),y
        bpl _fold
        lda #cr                 ; The next field has begun, so the name ends here as person does.
_fold:  jsr fold
        eor _letter
        bne _done
        lda _letter
_alike: eor #cr
        bne _next
_done:  cmp #1                  ; A is 0 only if both ended together.
        rts
.scend

; Removes a memory or a heading.
; In: word = its address.  Out: as edit_memory.  Spoils: as edit_memory.
remove_memory:
        ldy #1
        lda (word),y
        ldy #removing
        ; Falls through.

; Removes or adds a memory or a heading. Only a lasting memory makes the character unsaved.
; In: word = the place; Y = removing or adding; A = the first letter of the memory's name, or for a heading a
;   byte that is no lower-case letter; key_text and response_text, to add.
; Out: fault; record = the place.
; Spoils: as edit_record.
edit_memory:
.scope
        sty change
        asl                     ; Drops a field mark's top bit, which leaves less than any letter.
        cmp #'a*2               ; Nothing before the branch changes this carry.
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
; Jump here to put back a status that was pushed.
; In: the stack; side.  Out: status.  Spoils: A, X.
pull_status:
        pla
        ldx side
        sta status,x
        rts
.scend
