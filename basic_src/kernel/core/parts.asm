; Bringing a part of the program into use. build/overlays.py links the parts and describes their form.
; The lower parts lie from floor up, below the characters. The others lie above them, at fixed addresses.

.alias is_upper whole
.alias too_full 93              ; An error number, like those in machine.asm.
.alias longest_memory record_overhead+max_name+max_memory

; Finds where a part belongs.
; In: A = its number.  Out: character = its address; X = twice A; carry set for an upper part.  Spoils: A.
locate_part:
        asl
        tax
        lda part_starts-2,x
        sta character
        lda part_starts-1,x
        sta character+1
        cpx #2*swaps_part
        rts

; BASIC. Makes a part's routines callable, if it is whole.
; In: A = its number.
; Out: A = 0, and the zero flag set, if it is whole; character = its address, or setup's if that is missing.
; Spoils: X, Y, is_upper, and as check_checksum and place_part.
use_part:
        cmp #editor_part
        bne use_one_part
        lda #setup_part         ; The editor's routines lead on to setup's, and the two are fetched together.
        jsr use_one_part
        bne part_judged
        lda #editor_part
use_one_part:
        jsr locate_part
        ror is_upper            ; Its top bit keeps the carry.
        ldy #3
compare_stamp:
        lda (character),y
        eor kernel_start,y
        bne part_judged
        dey
        bpl compare_stamp
        jsr check_checksum
        bne part_judged
        bit is_upper
        bmi placed
        jsr place_part
placed: ldy #at_routines+3
.scope
_next:  lda (character),y
        sta routine_lists-at_routines,y
        dey
        cpy #at_routines
        bcs _next
.scend
        lda #0
part_judged:
        rts

; BASIC. Moves the characters out of a part's way: up for a lower part, and down for an upper one.
; In: A = its number.  Out: bounds; BASIC knows only the core's routines.  Spoils: as make_way.
clear_for_part:
        jsr locate_part
        jsr use_core            ; The characters may be about to cover the lists that are in use.
        bcs make_way
        lda character
        adc part_lengths-2,x    ; The carry is clear. target becomes the part's end.
        sta target
        lda character+1
        adc part_lengths-1,x
        sta target+1
        jsr starts_below_target
        bcs part_judged
        jmp slide

; Keeps the characters out of an upper part, by moving them down over as few lower parts as will leave each
; scripted one room for its memories. It raises too_full if they are in the way even at the floor.
; In: character = the part.  Out: ceiling; bounds.  Spoils: A, X, Y, side, cursor, pair, the plan.
make_way:
.scope
.alias _next_floor cursor
.alias _wanted pair             ; In halves of a page.
        lda character+1         ; A dialogue starts with the highest part, which resets the ceiling.
.if not tape
        cpx #2*progress_part    ; Saving a story's progress needs no other part.
        beq _lowest
.endif
        cmp #>talk_start
        bcs _lowest
        cmp ceiling+1
        bcs _start              ; The ceiling only falls. No two upper parts start in one page.
_lowest:
        sta ceiling+1
        lda character
        sta ceiling
_start: lda #0
        sta _wanted
        ldx #last_in_pool
        stx side
_each:  jsr select
        jsr read_switches
        bcc _plain
        lda #[memories_size+longest_memory]/128 ; The set carry rounds it up.
        adc _wanted
        sta _wanted
_plain: dec side
        bpl _each
        jsr start_plan
        jsr _is_enough
        bcs gap_known

        lda #1                  ; Deleted records, kept for undo, go before any part does.
        sta side
_trim:  jsr select
        jsr trim
        dec side
        bpl _trim
        ldx #2*[list_part-1]
_lower: stx _next_floor
        cpx #2*[setup_part-1]
        bne _try
        lda _wanted             ; Below here lies Save, which goes only if hardly one memory would fit.
        beq _try
        lda #1
        sta _wanted
_try:   lda floor,x
        sta target
        lda floor+1,x
        sta target+1
        jsr starts_below_target
        bcc _on                 ; The pool is lower than this floor already.
        jsr plan_slide
        jsr _is_enough
        bcs _move
_on:    ldx _next_floor
        dex
        dex
        bpl _lower
        jsr measure_gap         ; No floor gave the room wanted, so any that fits will do.
        bcs _move
memory_is_full:
        brk
        .byte too_full, 0
_move:  jmp make_change

; Tests whether the gap is as big as is wanted.
; In: as measure_gap; _wanted.  Out: carry set if so.  Spoils: A, Y.
_is_enough:
        jsr measure_gap
        bcc gap_known
        cpy #$80                ; Doubles the gap's high byte, with the top bit of its low one.
        rol
        cmp _wanted
        rts
.scend

; Measures the free bytes between the characters, as last planned, and the ceiling.
; In: new_bounds, ceiling.
; Out: Y = the low byte and A = the high; carry clear if they overlap.
; Spoils: nothing.
measure_gap:
        sec
        lda ceiling
        sbc new_bounds+last_of_run
        tay
        lda ceiling+1
        sbc new_bounds+last_of_run+1
gap_known:
        rts

; Compares the start of the pool with an address.
; In: target.  Out: carry CLEAR if the pool starts below it.  Spoils: A.
starts_below_target:
        lda bounds
        cmp target
        lda bounds+1
        sbc target+1
        rts
