; Changing the line that is answered: mending its spelling, and passing words on to other pairs.

; Forgiving ears are only for what a person types.  Changes: heard, switches.
forgive_spelling:
.scope
        jsr person_spoke
        bcc _typed
        asl switches
        lsr switches
        rts
_typed: jsr index_line
        jsr clear_swaps
        lda #<respellings
        ldy #>respellings
        jsr mark_table
        lda line_end
        sta tail_end
        ldx #1
        stx tail_start
        jsr make_tail
        lda #<[reheard-1]
        ldy #>[reheard-1]
        ldx #max_line
        jsr aim_afresh
        jsr emit_tail
        jsr close_text
.scend
        ; Falls through.

hear_again:
        lda #<reheard
        sta heard
        lda #>reheard
        sta heard+1
        rts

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
        ldx passed_from
        dex
        stx out_length
        ldy #0
_copy:  lda reply,x
        sta reheard,y
        inx
        iny
        cmp #cr
        bne _copy
        jsr hear_again
_same_line:
        jsr emit_space
        jmp search_line
.scend

; A catch-all must wait until slips have been looked for, unless it is only a remark.
; Takes: anchor.  Gives: carry set if it may answer now; otherwise pair is at the end of the list.
catch_all_may_answer:
.scope
        bit slips
        bmi _yes
        jsr rewind_to_anchor
        jsr next_record
        dec record+1
        ldy #$ff
        lda (record),y          ; The last character of its Response.
        cmp #ampersand
        beq _yes
        lda pair_count
        sta pair
        clc
        rts
_yes:   sec
        rts
.scend
