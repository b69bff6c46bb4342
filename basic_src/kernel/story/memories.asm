; What a story remembers. Each memory is a byte with its top bit set, for its name, and then its words.

; Obeys OPEN_MEMORY.
open_memory:
        lda out_length
        sta said_length
        lda #0
        sta out_length
        sec
        ror unshown
        lda #space
        sta before_response     ; So that emit drops leading spaces.
        ; Falls through.

; Makes emit add to the memory that is being composed, or else to the reply.
; In:     unshown.
; Out:    out, out_limit.
; Spoils: A, X, Y.
aim_at_text:
.scope
        bit unshown
        bmi _memory
        jmp aim_at_reply
_memory:
        lda #<before_response
        ldy #>before_response
        ldx #max_memory
        jmp aim
.scend

; Obeys REMEMBER, which first forgets every memory of that name.
remember_step:
.scope
        jsr next_byte_read
_again: jsr find_story_memory
        bcc add_story_memory
        pha
        jsr forget_at
        pla
        bne _again              ; Always.
.scend

; Obeys QUEUE.
queue_step:
        jsr next_byte_read
        ; Falls through.

; Adds the memory that has been composed, unless it is empty. The oldest are forgotten to make room.
; In:     A = its name.
; Out:    remembered; emit is aimed at the reply again.
; Spoils: A, X, Y.
add_story_memory:
.scope
        sta before_response
        jsr close_text
        beq _done
_room:  lda #0
        jsr find_story_memory
        tya
        adc out_length          ; The carry is set, and counts the name.
        bcc _add
        ldy #0
        jsr forget_at
        beq _room               ; Always.
_add:   ldx #0
_copy:  lda before_response,x
        sta (remembered),y
        iny
        cpx out_length
        inx
        bcc _copy
_done:  asl unshown
        lda said_length
        sta out_length
        jmp aim_at_reply
.scend

; Obeys SAY_MEMORY.
say_memory:
        jsr read_story_memory
        bcc memory_done
        tya
        clc
        adc remembered
        ldy remembered+1
        bcc memory_placed
        iny
memory_placed:
        jmp say_from

; Obeys MEMORY.
memory_test:
        jsr read_story_memory
        jmp end_test

; Obeys FORGET.
forget_step:
        jsr read_story_memory
        bcc memory_done
        ; Falls through.

; Forgets a memory. Those after it move down, and zeros follow them.
; In:     remembered; Y = its place.
; Out:    the memories; the zero flag set.
; Spoils: A, Y.
forget_at:
.scope
.alias _to initial
.alias _from scratch
        sty _to
_past:  iny
        lda (remembered),y
        beq _ended
        bpl _past
_ended: sty _from
_move:  ldy _from
        lda (remembered),y
        beq _put                ; It stays at the first zero.
        inc _from
_put:   ldy _to
        sta (remembered),y
        inc _to
        bne _move
.scend
memory_done:
        rts

; As find_story_memory, for the name that comes next in the story.
read_story_memory:
        jsr next_byte_read
        ; Falls through.

; Finds the oldest memory of a name.
; In:     A = the name; or 0, to find the end of them all.
; Out:    remembered; carry set if there is one, and Y = its place.
; Spoils: X.
find_story_memory:
.scope
        jsr point_at_memories
        tax
        ldy #255
_next:  iny
        txa
        cmp (remembered),y
        beq memory_done
        lda (remembered),y
        bne _next
        txa
        clc
        rts
.scend

; Points at the memories. The pointer is borrowed, so this comes before each use.
; In:     memories_at.
; Out:    remembered.
; Spoils: Y.
point_at_memories:
        ldy memories_at
        sty remembered
        ldy memories_at+1
        sty remembered+1
        rts
