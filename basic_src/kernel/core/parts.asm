; Bringing a part of the program into use. build/overlays.py links the parts and describes their form.
; The editor lies at HIMEM, below the characters. The others lie above them, each at its own address.

.alias part_address heard         ; No dialogue is going on meanwhile.

; For each part from 1, its address (0 for the editor) and its length.
part_extents:
        .invoke extents_of_parts

; BASIC. Keeps the characters out of the part at part_address, by moving them down over the editor if
; need be.  Gives: fault, not 0 if they are still in the way.  Changes: side, character.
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
        lda basic_himem
        sta target
        lda basic_himem+1
        sta target+1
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

; BASIC. The editor is linked for address 0. This adds its real address to each address in its two lists of
; routines, as far as the links that lead on into the core.  Takes: character = that address.
place_editor:
.scope
.alias _entry record
        ldy #at_routines
        jsr _list
        ldy #at_routines+2
        jsr _list
        ldy #at_placed
        tya
        sta (character),y
        ldx #source
        ldy #character
        jsr copy_pointer
        jmp write_checksum

_list:  lda character
        sta _entry
        lda character+1
        sta _entry+1
_link:  iny
        lda (_entry),y
        dey
        cmp #>kernel_start
        bcs _done
        jsr _add
        sta _entry
        stx _entry+1
        ldy #1
_name:  iny
        lda (_entry),y
        bne _name
        iny
        jsr _add
        ldy #0
        beq _link

; Adds character to the address at place Y in the entry.  Gives: A and X = the sum.
_add:   clc
        lda (_entry),y
        adc character
        sta (_entry),y
        pha
        iny
        lda (_entry),y
        adc character+1
        sta (_entry),y
        tax
        pla
_done:  rts
.scend
