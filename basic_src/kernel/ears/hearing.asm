; Mending the spelling of a typed line, and holding back a catch-all while slips are looked for.

; Forgiving ears are only for what a person types.  Takes and gives: the line, indexed.
; Changes: heard, switches.
forgive_spelling:
.scope
        jsr person_spoke
        bcc _typed
        asl switches
        lsr switches
        rts
_typed: jsr clear_swaps
        lda #<respellings
        ldy #>respellings
        jsr mark_table
        ldx line_end
        stx tail_end
_any:   lda swap_at,x
        bne _respell
        dex
        bne _any
        stx swaps_marked
        rts

_respell:
        ldx #1
        stx tail_start
        jsr make_tail
        stx out_length
        lda #<before_tail
        ldy #>before_tail
        ldx #max_line
        jsr aim
        jsr close_text
        ldy #0
        jsr hear_again
        jmp index_line
.scend

; Makes the text after place Y from out the heard line.
hear_again:
.scope
        ldx #0
_copy:  iny
        lda (out),y
        sta reheard,x
        inx
        cmp #cr
        bne _copy
        lda #<reheard
        sta heard
        lda #>reheard
        sta heard+1
        rts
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

; The build takes the spellings from the Python engine.
spelling_tables:
letters_before_es:
        .byte "hosx"
respellings:
        .invoke respelling_swaps
        .byte end_mark
