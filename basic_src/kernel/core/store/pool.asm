; Where the characters lie. Each has a block: its file, and then any deleted records that can still
; be brought back. `bounds` holds the start and end of A's block and of B's. On a Model B, B's
; follows A's, and moves when that grows. A Second Processor has a separate place for B.

.alias bounds_size 8
; OR-ed with a place in bounds, this gives the place of the last bound that moves with that one.
.alias last_of_run 6-[4*tube]
.alias last_in_pool 1-tube

; BASIC. As select, for either side.
; In: A = the side.  Out: side, and as select.  Spoils: A, X.
select_side:
        sta side
        ; Falls through.

; Points at this side's character.
; In: side.  Out: character; record = 0, so that BASIC can read character with !.  Spoils: A, X.
select:
        jsr own_end
        lda bounds-2,x
        sta character
        lda bounds-1,x
        sta character+1
        lda #0
        sta record
        sta record+1
        rts

; Finds the end of this side's block in bounds.
; In: side.  Out: X = its place there; carry clear.  Spoils: A.
own_end:
        lda side
        asl
        asl
        adc #2
        tax
        rts

; Reads this side's status.
; In: side.  Out: A = the status, and the flags for it; X = side.  Spoils: nothing.
read_status:
        ldx side
        lda status,x
        rts

; Reads one of the bounds.
; In: X = its place.  Out: source.  Spoils: A.
read_bound:
        lda bounds,x
        sta source
        lda bounds+1,x
        sta source+1
        rts

; BASIC. Cuts a character's block down to its file, or to nothing if the place is empty.
; In: side, character.  Out: bounds.  Spoils: as shift_block.
trim:
.scope
        jsr read_status
        php
        ldx #target
        jsr copy_character
        plp
        beq resize
        jsr point_past_character
.scend
        ; Falls through.

; BASIC. Moves the end of a character's block.
; In: side, character; target = the new end.  Out: as shift_block.  Spoils: as shift_block.
resize:
        jsr start_plan
        jsr own_end
        jsr read_bound
        lda #0
        sta change
        ; Falls through.

; Finishes a plan in which everything from source on moves to target, and carries it out.
; In: side, character, source, target, change; start_plan has been called.
; Out: fault, not 0 if the block would outgrow its room, and then nothing has changed.
; Spoils: as finish_change.
shift_block:
        jsr own_end
        jsr plan_shift
        jsr own_end
        lda new_bounds,x
        sbc character           ; The clear carry takes one more.
        tay
        lda new_bounds+1,x
        sbc character+1
        cpy room
        sbc room+1
        and #$80                ; Size less one, less room, is negative if it fits.
        eor #$80
        sta fault
        beq shift_now
        rts

; BASIC. Moves the whole pool.
; In: target = its new start.  Out: bounds. Call select afterwards.  Spoils: as finish_change, and whole.
slide:
        jsr plan_slide
shift_now:
        jmp make_change

; Plans what slide does.
; In: target.  Out: the plan.  Spoils: A, X, Y, scratch.
plan_slide:
        jsr start_plan
        ldx #0
        stx change
        jsr read_bound
        ; Falls through.

; Works out how much moves, and where the bounds will be.
; In: source, target; X = the place of the first bound that moves.
; Out: count, new_bounds.
; Spoils: A, X, scratch.
plan_shift:
.scope
.alias _last scratch
        txa
        ora #last_of_run
        sta _last
_next:  sec
        lda bounds,x
        sbc source
        ; The last time round, this is the distance from source to the end of all that moves.
        sta count
        lda bounds+1,x
        sbc source+1
        sta count+1
        clc
        lda count
        adc target
        sta new_bounds,x
        lda count+1
        adc target+1
        sta new_bounds+1,x
        cpx _last               ; INX leaves this carry alone.
        inx
        inx
        bcc _next
        rts
.scend
