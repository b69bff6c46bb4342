; Passing words on to other pairs, as a new line.

; Obeys a > in a Response. What is passed on is heard as it was said, with nothing swapped.
; In:     out_length.
; Out:    passed_from, unless an earlier > has set it.
; Spoils: A, X, tail, swap_at.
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

; Takes what follows the > out of the reply, and searches for an answer to it; or to the same line again, if
; nothing follows.
; In:     passed_from.
; Out:    as next_keyword; passes_left.
; Spoils: everything.
pass_on:
.scope
        dec passes_left
        jsr close_text
        cpy passed_from
        bcs _new_line
        jsr emit_space          ; Undoes the cut, so that a reply which is already too long stays full.
        jsr index_line
        jmp _search
_new_line:
        ldy passed_from
        ldx #0
_copy:  lda before_reply,y
        sta reheard,x
        iny
        inx
        cmp #cr
        bne _copy
        jsr hear_again
_search:
        ldx passed_from
        dex
        stx out_length
        jmp search_line
.scend
