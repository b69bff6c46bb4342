; Copying a person's progress to and from its place after the story's head. That copy changes only between
; replies, so ESCAPE or a disc fault never leaves it with half of one done.

.alias progress_mask_now initial ; The bits of each byte that are copied.
.alias is_outwards whole        ; Top bit set: to the head's copy.

; BASIC. Starts a dialogue with the head's progress; or with none, if this dialogue's is not to be kept.
; In:     side, progress_mask.
; Out:    the memories, the flags and the cells.
; Spoils: A, X, Y, character, source, target, record.
take_up_progress:
        lda progress_mask
        tax
        clc
        jsr copy_progress
        beq reopen              ; Always.

; BASIC. Forgets the room, the things, the numbers and the flags, and has the story opened again.
; In:     side.
; Out:    the flags and the cells.
; Spoils: as take_up_progress.
start_afresh:
        lda #0
        clc
        jsr point_at_progress
        jsr copy_flags_and_cells
reopen: lda #1
        sta cells+cell_ended
        rts

; BASIC. Copies the progress to the head, less a guest's memories, and makes the story unsaved.
; In:     side, memory_mask.
; Out:    the head's copy, sealed.
; Spoils: as take_up_progress.
keep_progress:
        lda memory_mask
        ldx #255
        sec
        jsr copy_progress
        jsr touch
        jmp seal

; Copies progress. A mask of 0 clears it instead.
; In:     side; A = the mask for the memories, and X = that for the rest; carry set to copy to the head.
; Out:    one copy; the zero flag set.
; Spoils: as take_up_progress.
copy_progress:
        stx position
        jsr point_at_progress
        ldy #0                  ; That is 256.
        jsr copy_run
        lda position
        sta progress_mask_now
        ; Falls through.

; As copy_progress, for all but the memories.
; In:     what point_at_progress gives.
copy_flags_and_cells:
        inc source+1
        inc remembered+1
        ldy #at_flag_bytes
        lda (character),y
        tay
        dey
        tya
        pha
        iny
        jsr copy_run
        pla
        sec                     ; With the carry this is the count again, even if that is 256.
        ldx #source
        jsr advance
        lda #<[cells+cell_room]
        sta remembered
        lda #>[cells+cell_room]
        sta remembered+1
        ldy #at_saved_cells
        lda (character),y
        tay
        ; Falls through.

; Copies some bytes, one way or the other.
; In:     source, in the head; remembered; Y = how many; progress_mask_now, is_outwards.
; Out:    the zero flag set.
; Spoils: A, Y.
copy_run:
.scope
_next:  dey
        bit is_outwards
        bmi _out
        lda (source),y
        and progress_mask_now
        sta (remembered),y
        jmp _on
_out:   lda (remembered),y
        and progress_mask_now
        sta (source),y
_on:    tya
        bne _next
        rts
.scend

; Readies a copy.
; In:     side; A = a mask; carry set to copy to the head.
; Out:    character; source and remembered = the two copies of the memories; progress_mask_now, is_outwards.
; Spoils: A, X, Y.
point_at_progress:
        sta progress_mask_now
        ror is_outwards
        jsr select
        ldx #source
        jsr copy_character
        lda #story_head_size+at_remembered
        clc
        jsr advance
        jmp point_at_memories
