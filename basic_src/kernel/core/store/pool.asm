; Where the characters lie. Each has a block: its file, and then any deleted records that can still
; be brought back. `bounds` holds the start and end of A's block and of B's. On a Model B, B's
; follows A's, and moves when that grows. A Second Processor has a separate place for B.

.alias bounds_size 8
; OR-ed with a place in bounds, this gives the place of the last bound that moves with that one.
.alias last_of_run 6-[4*tube]
.alias last_in_pool 1-tube

; BASIC. As select, but takes: A = the side.
select_side:
        sta side
        ; Falls through.

; Takes: side.  Gives: character, and record = 0, so that BASIC can read character with !.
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

; Gives: X = the place in bounds of the end of this side's block; carry clear.  Keeps: Y.
own_end:
        lda side
        asl
        asl
        adc #2
        tax
        rts

; Gives: A = this side's status, and the flags for it; X = side.  Keeps: Y.
read_status:
        ldx side
        lda status,x
        rts

; Gives: source = the bound at X.  Keeps: X, Y.
read_bound:
        lda bounds,x
        sta source
        lda bounds+1,x
        sta source+1
        rts

; BASIC. Cuts character's block down to its file, or to nothing if the place is empty.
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

; BASIC. Makes character's block end at target.  Gives: fault, as shift_block does.
resize:
        jsr start_plan
        jsr own_end
        jsr read_bound
        lda #0
        sta change
        ; Falls through.

; Finishes a plan in which everything from source on moves to target, and carries it out.
; Gives: fault, not 0 if character's block would outgrow its room, and then nothing has changed.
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
        and #$80
        eor #$80
        sta fault
        beq shift_now
        rts

; BASIC. Moves the whole pool, to start at target.
slide:
        jsr plan_slide
shift_now:
        jmp make_change

plan_slide:
        jsr start_plan
        ldx #0
        stx change
        jsr read_bound
        ; Falls through.

; Takes: source, target; X = the place of the first bound that moves.  Gives: count, new_bounds.
plan_shift:
.scope
.alias _last scratch
        txa
        ora #last_of_run
        sta _last
_next:  sec
        lda bounds,x
        sbc source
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
        cpx _last
        inx
        inx
        bcc _next
        rts
.scend
