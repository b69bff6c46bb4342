; Passing words on to other pairs, as a new line.

; Obeys a > in a Response. What is passed on is heard as it was said, with nothing swapped.
start_passing:
.scope
        lda passed_from
        bne _done
        jsr emit_space
        ldx out_length
        inx
        stx passed_from
        lda #0
        sta tail
        jmp clear_swaps
_done:  rts
.scend

; Takes what follows the > out of the reply, and searches for an answer to it.
pass_on:
.scope
        dec passes_left
        jsr close_text
        cpy passed_from
        bcc _same_line
        ldy passed_from
        dey
        sty out_length
        ldx #0
_copy:  lda reply,y
        sta reheard,x
        iny
        inx
        cmp #cr
        bne _copy
        jsr hear_again
        jmp _search
_same_line:
        jsr index_line
_search:
        jsr emit_space
        jmp search_line
.scend
