; A scripted character's memories: the last records of the character, so that they are saved with it.
; Only person's are ever found. core/store/owners.asm tells whose is whose.

.alias own_count count
.alias last_own source
.alias last_other target

; Readies the memories for a reply. Those with no owner go to the first person who types a line.
; In:     character.
; Out:    first_memory.
; Spoils: A, X, Y, word, record.
ready_memories:
.scope
        jsr find_memories
        ldx line_end
        dex
        beq _done
        jsr open_memories
        bcs _done
        asl                     ; A heading's first byte is field_mark alone, which this makes 0.
        beq _done
        jsr person_spoke
        bcc claim_memories
_done:  rts
.scend

; Says whether the last line came from person, and so was typed.
; In:     listener, person.
; Out:    carry CLEAR if it did.
; Spoils: A, X, Y, word.
person_spoke:
        jsr point_at_listener
        jmp is_another_name

; Gives person a heading, if they have none. It goes in front of any memories with no owner.
; In:     person.
; Out:    carry clear if there is no room for it.
; Spoils: A, X, Y, word, record, key_text, response_text.
claim_memories:
.scope
        lda name
        pha
        lda #cr                 ; A heading is a memory with no name.
        sta name
        sta key_text
        jsr find_memory
        pla
        sta name
        bcs _done
        jsr need_room
        ldx #max_player_name
_copy:  lda person,x
        sta response_text,x
        dex
        bpl _copy
        jsr open_memories
        jsr add_memory
        lda #0
        cmp fault
_done:  rts
.scend

; Finds one of person's memories or notes.
; In:     name.
; Out:    carry set if there is one, with word = its record.
; Spoils: A, X, Y.
find_memory:
.scope
        jsr open_memories
_judge: bcs _none
        bit theirs
        bmi _next
        ldy #1
        jsr same_name
        bcs _done
_next:  jsr next_memory
        jmp _judge
_none:  clc
_done:  rts
.scend

; Clears a flag and forgets a memory; or every one, for the name "all".
; In:     name.
; Out:    nothing.
; Spoils: A, X, Y, word, record.
clear_note:
.scope
        lda #name_all-special_names
        jsr is_special
        bcs _all
        jsr find_flag
        bcc forget
        lda #0
        sta (word),y
        beq forget              ; Always.
_all:   jsr open_notes
        tya                     ; 0.
        ldy #note_size
_flag:  sta (word),y
        iny
        cpy #notes_size
        bne _flag
.scend
        ; Falls through.

; Forgets all of person's memories.  Changes: record.
forget_all:
.scope
        jsr open_memories
_judge: bcs notes_done
        asl                     ; 0 for a heading, which stays.
        beq _next
        bit theirs
        bmi _next
        jsr remove_memory
        jmp forget_all
_next:  jsr next_memory
        jmp _judge
.scend

; Forgets a memory, if there is one.
; In:     name.
; Out:    nothing.
; Spoils: A, X, Y, word, record.
forget:
        jsr find_memory
        bcc notes_done
        jsr remove_memory
        jmp forget              ; There may be one with no owner as well.
notes_done:
        rts

; Ends the dialogue if one more memory could reach a part that it uses.
; In:     nothing.
; Out:    it returns only if there is room.
; Spoils: A, X, Y.
need_room:
        jsr measure_gap
        bne notes_done
        cpy #longest_memory
        bcs notes_done
        jmp memory_is_full

; Adds a memory or a heading.
; In:     key_text, response_text; word = where it goes.
; Out:    fault.
; Spoils: A, X, Y, record.
add_memory:
        lda key_text
        ldy #adding
        jmp edit_memory

; Turns emit to composing a memory in response_text, and sets the reply aside.
; In:     nothing.
; Out:    carry clear if none can be stored, and then emit is as it was.
; Spoils: A, X, Y, word, record.
open_memory_text:
        jsr claim_memories
        bcc notes_done
        lda out_length
        sta reply_length
        lda #0
        sta out_length
        lda #<before_response
        ldy #>before_response
        ldx #max_memory
        jmp aim                 ; This keeps the carry.

; Ends that text, and turns emit back to the reply.
; In:     nothing.
; Out:    response_text.
; Spoils: A, X, Y.
close_memory_text:
        jsr close_text
        lda reply_length
        sta out_length
        jmp aim_at_reply

; Remembers the tail, if there is room. The reply so far is kept.
; In:     name.
; Out:    nothing.
; Spoils: A, X, Y, word, record.
remember:
        jsr open_memory_text
        bcc notes_done
        jsr emit_tail
        jsr close_memory_text
        clc
        ; Falls through.

; Stores a memory or a note in place of any with its name. Then it drops other people's memories until all
; fit, or failing that the new one. claim_memories must have succeeded first.
; In:     name; response_text, not empty; carry set for a note.
; Out:    nothing.
; Spoils: A, X, Y, word, record, key_text.
store_memory:
.scope
.alias _end count
        ldx #max_name
_name:  lda name,x
        sta key_text,x
        dex
        bpl _name
        bcs _note
        jsr is_guest
        beq _note
        lda switches
        and #forgetful_bit
        beq _named
_note:  lda name
        eor #case_bit           ; A note is told from a memory by its capital letter.
        sta key_text
_named: jsr need_room           ; Before the old one is forgotten.
        jsr forget
        jsr survey_memories
        bit switches
        bvs _add                ; With more marks, only their size is limited.
        lda #max_memories       ; The heading is counted too.
        cmp own_count
        bcc notes_done
_add:   ldx #word
        ldy #last_own
        jsr copy_pointer
        jsr skip_record
        jsr add_memory

_trim:  ldx #_end
        jsr point_past_character
        sec
        lda _end
        sbc first_memory
        tay
        lda _end+1
        sbc first_memory+1
        cpy #<[memories_size+2]
        sbc #>[memories_size+2]
        bcc notes_done
        jsr survey_memories
        ldx #word
        ldy #last_other
        jsr copy_pointer
        beq forget              ; A high byte of 0: nobody else has any.
        jsr remove_memory
        jmp _trim
.scend

; Walks through the memories, to see whose they are.
; In:     first_memory.
; Out:    own_count = how many records are person's, and last_own = the last of them; last_other = the last
;         that is another's, with a high byte of 0 if there is none.
; Spoils: A, X, Y, word.
survey_memories:
.scope
        lda #0
        sta own_count
        sta last_other+1
        jsr open_memories
_judge: bcs _done
        ldx #last_other
        bit theirs
        bmi _note
        inc own_count
        ldx #last_own
_note:  ldy #word
        jsr copy_pointer
        jsr next_memory
        jmp _judge
_done:  rts
.scend
