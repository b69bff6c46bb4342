; Clearing a story's progress, and copying it to and from the story's head. The head changes only between
; replies, so ESCAPE or a disc fault never leaves it with half of one done.

; BASIC. Forgets the memories, and all that start_afresh does.
; In:     nothing.
; Out:    progress.
; Spoils: A, X.
forget_everything:
.scope
        lda #0
        tax
_next:  sta remembered,x
        inx
        bne _next
.scend
        ; Falls through.

; BASIC. Forgets the room, the things, the numbers and the flags, and has the story opened again.
; In:     nothing.
; Out:    progress.
; Spoils: A, X.
start_afresh:
.scope
        lda #0
        tax
_next:  sta cells+cell_room,x   ; These two runs overlap, and cover all between them.
        sta cells+flags_from,x
        inx
        bne _next
        inx
        stx cells+cell_ended
        rts
.scend

; BASIC. Copies the progress into the story's head, less a guest's memories, and makes the story unsaved.
; In:     side, memory_mask.
; Out:    the head, sealed.
; Spoils: A, X, Y, character, source, target.
keep_progress:
        ldx #target
        ldy #source
        jsr point_at_progress
        lda memory_mask
        jsr copy_progress
        jsr touch
        jmp seal

; BASIC. Copies the progress out of the story's head.
; In:     side.
; Out:    progress.
; Spoils: A, X, Y, character, source, target.
fetch_progress:
        ldx #source
        ldy #target
        jsr point_at_progress
        lda #255
        ; Falls through.

; Copies progress.
; In:     source, target; A = the bits to keep of the memories.
; Out:    what lies at target.
; Spoils: A, X, Y, source, target.
copy_progress:
.scope
.alias _mask initial
.alias _half at_remembered/2    ; What comes before the memories is copied in two runs.
        pha
        lda #255
        sta _mask
        jsr _run
        jsr _run
        pla
        sta _mask
        ldy #0
        beq _next               ; Always.
_run:   ldy #_half
_next:  dey
        lda (source),y
        and _mask
        sta (target),y
        tya
        bne _next
        ldx #source
        jsr _on
        ldx #target
_on:    lda #_half
        clc
        jmp advance
.scend

; Points at the two copies of the progress.
; In:     side; X and Y = the addresses of two pointers.
; Out:    the one at X = the head's copy; the one at Y = progress.
; Spoils: A, Y, character, record.
point_at_progress:
        lda #<progress
        sta 0,y
        lda #>progress
        sta 1,y
        txa
        pha
        jsr select
        pla
        tax
        jsr copy_character
        lda #at_progress
        clc
        jmp advance
