; Bringing a part of the program into use. build/overlays.py links the parts and describes their form.
; The lower parts lie from floor up, below the characters. The others lie above them, at fixed addresses.

.alias part_address heard         ; No dialogue is going on meanwhile.

; For each part from 1, its address (from floor, for a lower part) and its length.
part_extents:
        .invoke extents_of_parts

; BASIC. Keeps the characters out of the part at part_address, by moving them down over one lower
; part after another if need be.
; Gives: fault, not 0 if they are still in the way.  Changes: side, character.
make_way:
.scope
        jsr _judge
        beq _done
        ldx #1
_trim:  stx side
        jsr select
        jsr trim
        ldx side
        dex
        bpl _trim
        ldx #4
        jsr _lower
        beq _done
        ldx #2
        jsr _lower
        beq _done
        ldx #0
_lower: lda floor,x
        sta target
        cmp bounds
        lda floor+1,x
        sta target+1
        sbc bounds+1
        bcs _judge
        jsr slide

; A scripted character may grow in a dialogue, by its memories but not past its room.
.alias _reach source
_judge: ldx #last_of_run
        jsr read_bound
        ldx #last_in_pool
_each:  stx side
        lda status,x
        beq _next
        jsr select
        ldy #at_scripted
        lda (character),y
        lsr
        bcc _next
        ldx #_reach
        lda #<[memories_size-1]
        jsr advance
        lda _reach+1
        clc
        adc #>[memories_size-1]
        sta _reach+1
_next:  ldx side
        dex
        bpl _each
        jsr _compare
        beq _done
        ldx #0
        jsr read_bound
        ldy #last_in_pool
_room:  ldx #_reach
        lda room
        clc
        jsr advance
        lda room+1
        clc
        adc _reach+1
        sta _reach+1
        dey
        bpl _room
_compare:
        lda part_address
        cmp _reach
        lda part_address+1
        sbc _reach+1
        lda #0
        sbc #0
        sta fault
_done:  rts
.scend
