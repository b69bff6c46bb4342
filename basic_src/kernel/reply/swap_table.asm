; Building the swap table from the program's DATA lines.

.alias swap_end own_line        ; Where the next swap goes. No dialogue is going on meanwhile.

; BASIC. Adds a line such as "me = you" or "I > you" to the table.
; Takes: entry, swap_end.  Gives: fault, not 0 if the line is wrong or does not fit.
add_swap:
.scope
        lda #as_text
        jsr tidy
        stx fault
        inc fault
        cpx #max_keyword+1
        bcs _done
        txa                     ; Twice the line is room for it both ways, and the end marks.
        asl
        adc swap_end
        tax
        lda #0
        tay
        adc swap_end+1
        cpx #<[swap_table+swap_room-4]
        sbc #>[swap_table+swap_room-4]
        bcs _done

        ldx #0
        jsr _side
        bcc _done
        sta mark
        cmp #cr
        beq _done
        ldx #response_text-key_text
        jsr _side
        bcc _done
        eor #cr
        bne _done
        sta fault
        tax
        lda #response_text-key_text
        jsr _add
        lda mark
        cmp #equals
        bne _done
        ldx #response_text-key_text
        lda #0
_add:   ldy swap_end
        sty record
        ldy swap_end+1
        sty record+1
        jsr write_fields
        lda #end_mark
        sta (record),y
        iny
        sta (record),y
        ldx #swap_end
        jmp skip_record
_done:  rts

; Copies one side, from place Y in entry to place X from key_text, without the spaces round it.
; Gives: A = the sign or carriage return that ended it; carry set unless it was empty.
_side:  stx scratch
        lda entry,y
        cmp #space
        bne _next
        iny
_next:  lda entry,y
        iny
        sta key_text,x
        inx
        cmp #equals
        beq _ended
        cmp #greater
        beq _ended
        cmp #cr
        bne _next
_ended: pha
        dex
        cpx scratch
        clc
        beq _empty
        lda key_text-1,x
        cmp #space
        bne _end
        dex
_end:   lda #cr
        sta key_text,x
        sec
_empty: pla
        rts
.scend
