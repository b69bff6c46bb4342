; Checksums. This file comes first, so that checking the kernel relies on little of it.

; BASIC. Checks the kernel's own code, which may have been overwritten since it was loaded.
; Gives: A = 0 if it is whole.
check_kernel:
.scope
        ldx #3
_copy:  lda _extent,x
        sta target,x
        dex
        bpl _copy
        jsr add_up
        eor kernel_checksum
        bne _done
        lda sum_of_sums
        eor kernel_checksum+1
_done:  rts
_extent: .word kernel_checked, kernel_end-kernel_checked
.scend

; Takes: count bytes at target.  Gives: A = sum, and sum_of_sums.  Changes: target, count.
add_up:
.scope
        lda #0
        sta sum_of_sums
        tay
        ldx count+1
        beq _part
_page:  clc
        adc (target),y
        tax
        clc
        adc sum_of_sums
        sta sum_of_sums
        txa
        iny
        bne _page
        inc target+1
        dec count+1
        bne _page
_part:  cpy count
        beq _done
        clc
        adc (target),y
        tax
        clc
        adc sum_of_sums
        sta sum_of_sums
        txa
        iny
        bne _part
_done:  rts
.scend

; Takes: a character at source.  Gives: its checksum, as add_up does, and Y = at_checksum.
add_up_character:
        clc
        lda source
        adc #at_length
        sta target
        lda source+1
        adc #0
        sta target+1
        ldy #at_length
        sec
        lda (source),y
        sbc #at_length
        sta count
        iny
        lda (source),y
        sbc #0
        sta count+1
        jsr add_up
        ldy #at_checksum
        rts

; Notes that character has changed.  Changes: status, unsealed.  Keeps: Y.
touch:
        ldx side
        lda #changed
        sta status,x
        lda character
        sta unsealed
        lda character+1
        sta unsealed+1
        rts

; BASIC. Brings the checksum of a changed character up to date, so that it can be saved or outlast
; BREAK. This is the slow part of an edit, so BASIC leaves it until the page has been drawn.
seal:
.scope
        lda unsealed+1
        beq _done
        sta source+1
        lda unsealed
        sta source
        jsr add_up_character
        sta (source),y
        iny
        lda sum_of_sums
        sta (source),y
        lda #0
        sta unsealed+1
_done:  rts
.scend
