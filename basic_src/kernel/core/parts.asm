; Bringing a part of the program into use. build/overlays.py links the parts and describes their form.
; The lower parts lie from floor up, below the characters. The others lie above them, at fixed addresses.

.alias is_upper whole
.alias too_full 93              ; An error number, like those in machine.asm.
.alias longest_memory record_overhead+max_name+max_memory

; Takes: A = a part's number.  Gives: character = its address; X = twice A; carry set for an upper part.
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
; Takes: A = its number.  Gives: character = its address; A = 0 if it is whole.
use_part:
        cmp #editor_part
        bne use_one_part
        lda #setup_part         ; The editor's routines lead on to setup's, and the two are fetched together.
        jsr use_one_part
        bne part_judged
        lda #editor_part
use_one_part:
        jsr locate_part
        ror is_upper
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

; BASIC. Moves the characters out of a part's way.  Takes: A = its number.
clear_for_part:
        jsr locate_part
        jsr use_core            ; The characters may be about to cover the lists that are in use.
        bcs make_way
        lda character
        adc part_lengths-2,x
        sta target
        lda character+1
        adc part_lengths-1,x
        sta target+1
        jsr starts_below_target
        bcs part_judged
        jmp slide

; Keeps the characters out of the part at character, by moving them down over as few lower
; parts as will leave each scripted one room for its memories, or else over all.
; Gives: ceiling. It raises too_full if they are still in the way.  Changes: side, character.
make_way:
.scope
.alias _next_floor cursor
.alias _wanted pair             ; In halves of a page.
        lda character+1         ; A dialogue starts with the highest part.
        cmp #>talk_start
        bcs _lowest
        cmp ceiling+1
        bcs _start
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
        lda #[memories_size+longest_memory]/128 ; The carry rounds it up.
        adc _wanted
        sta _wanted
_plain: dec side
        bpl _each
        jsr start_plan
        jsr _is_enough
        bcs gap_known

        lda #1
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
        bcc _on
        jsr plan_slide
        jsr _is_enough
        bcs _move
_on:    ldx _next_floor
        dex
        dex
        bpl _lower
        jsr measure_gap
        bcs _move
memory_is_full:
        brk
        .byte too_full, 0
_move:  jmp make_change

_is_enough:
        jsr measure_gap
        bcc gap_known
        cpy #$80
        rol
        cmp _wanted
        rts
.scend

; Gives: Y and A = the free bytes between the characters, as last planned, and the ceiling; carry clear
; if they overlap.
measure_gap:
        sec
        lda ceiling
        sbc new_bounds+last_of_run
        tay
        lda ceiling+1
        sbc new_bounds+last_of_run+1
gap_known:
        rts

; Gives: carry CLEAR if the pool starts below target.
starts_below_target:
        lda bounds
        cmp target
        lda bounds+1
        sbc target+1
        rts
