; A scripted character's memories: the last records of the character, so that they are saved with it.

; Gives: first_memory = character's first memory, or its end mark.
find_memories:
        ldy #at_starters
        lda (character),y
        clc
        adc pair_count
        jsr seek
        ldx #first_memory
        ldy #record
        jmp copy_pointer

; Gives: word = the first memory, or the end mark.
open_memories:
        ldx #word
        ldy #first_memory
        jmp copy_pointer

; Gives: carry set if a memory is called name, with word = its record; otherwise word = the end mark.
find_memory:
.scope
        jsr open_memories
_next:  ldy #0
        lda (word),y
        cmp #end_mark
        beq _none
        iny
        jsr same_name
        bcs _done
        ldx #word
        jsr skip_record
        jmp _next
_none:  clc
_done:  rts
.scend

; Clears the flag and forgets the memory called name; or every one, if name is "all".
clear_note:
.scope
        lda #name_all-special_names
        jsr is_special
        bcs _all
        jsr find_flag
        bcc forget
        lda #0
        sta (word),y
        beq forget
_all:   jsr open_notes
        tya
        ldy #note_size
_flag:  sta (word),y
        iny
        cpy #notes_size
        bne _flag
_memory:
        ldy #at_memories
        lda (character),y
        beq notes_done
        jsr open_memories
        jsr remove_memory
        jmp _memory
.scend

; Forgets the memory called name, if there is one.  Changes: record.
forget:
        jsr find_memory
        bcc notes_done
remove_memory:
        lda #removing
        ; Falls through.

; Takes: word = a memory's place, A = removing or adding.
edit_memory:
        sta whole
        lda #at_memories
        sta initial
        ldx #record
        ldy #word
        jsr copy_pointer
        jmp edit_record
notes_done:
        rts

; Remembers the tail under name, if there is room.  Changes: record.  Keeps: the reply so far.
remember:
.scope
        jsr forget
        ldy #at_memories
        lda (character),y
        cmp #max_memories
        bcs notes_done
        ldx #max_name
_name:  lda name,x
        sta key_text,x
        dex
        bpl _name
        lda out_length
        pha
        lda #<before_response
        ldy #>before_response
        ldx #max_memory
        jsr aim
        lda #0
        sta out_length
        jsr emit_tail
        jsr close_text
        pla
        sta out_length
        jsr aim_at_reply
        jsr find_memory
        lda #adding
        bne edit_memory
.scend
