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
        jsr hear_again
_same_line:
        jsr emit_space
        jsr index_line
        jmp search_line
.scend
