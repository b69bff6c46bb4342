; Bringing a part of the program into use. build/overlays.py links the parts and describes their form.
; The lower parts lie from floor up, below the characters. The others lie above them, at fixed addresses.

.alias part_address heard         ; No dialogue is going on meanwhile.
.alias too_full 124             ; An error number, like those in machine.asm.
.alias longest_memory record_overhead+max_name+max_memory

; For each part from 1, its address (from floor, for a lower part) and its length.
part_extents:
        .invoke extents_of_parts

; BASIC. Keeps the characters out of the part at part_address, by moving them down over one lower
; part after another. It goes on until each scripted one has room for its memories, if that can be had.
; Gives: ceiling. It raises too_full if they are still in the way.  Changes: side, character.
make_way:
.scope
.alias _next_floor cursor
.alias _wanted pair             ; In halves of a page.
        lda part_address+1      ; A dialogue starts with the highest part.
        cmp #>talk_start
        beq _lowest
        cmp ceiling+1
        bcs _start
_lowest:
        sta ceiling+1
        lda part_address
        sta ceiling
_start: lda #6
        sta _next_floor

_judge: lda #0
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
        jsr measure_gap
        bcc _lower
        cpy #$80
        rol
        cmp _wanted
        bcs gap_known

_lower: dec _next_floor
        dec _next_floor
        bpl _move
        jsr measure_gap
        bcs gap_known
memory_is_full:
        brk
        .byte too_full, 0

_move:  lda #1
        sta side
_trim:  jsr select
        jsr trim
        dec side
        bpl _trim
        ldx _next_floor
        lda floor,x
        sta target
        cmp bounds
        lda floor+1,x
        sta target+1
        sbc bounds+1
        bcs _judge
        jsr slide
        jmp _judge
.scend

; Gives: Y and A = the free bytes between the characters and the ceiling; carry clear if they overlap.
measure_gap:
        sec
        lda ceiling
        sbc bounds+last_of_run
        tay
        lda ceiling+1
        sbc bounds+last_of_run+1
gap_known:
        rts
