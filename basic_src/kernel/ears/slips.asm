; Forgiving one slip in a long word. engine/hearing.py says which slips, and why.

.alias slip_letter target       ; Where the words and the line first differ: from 1 in the words,
.alias slip_place target+1      ; and in the line.

; Tries each slip that could explain the first difference between some words and the line.
; In:     word, size, whole; slip_letter, slip_place.
; Out:    carry set if one does, and X = the place after the words.
; Spoils: A, Y, whole.
with_a_slip:
.scope
.alias _before count            ; Of the word that has the slip: how many letters come before it;
.alias _length count+1          ; how many there are in all;
.alias _last scratch            ; and the place of the last.
        ldy slip_letter
        iny
        iny
        cpy size
        bcc _measure
        ror whole               ; The carry is set. Too little follows to go by, unless the word ends there.
_measure:
        ldy slip_letter
        ldx #$ff
_back:  lda (word),y
        jsr is_letter
        bcc _start
        inx
        dey
        bne _back
_start: stx _before
        dex
        bmi _early
        ldy slip_letter
        inx
_on:    sty _last
        inx
        iny
        lda (word),y
        jsr is_letter
        bcs _on
        stx _length
        cpx #long_word
        bcs _swapped
_early: clc
        rts

_swapped:
        jsr _at_the_slip        ; Two letters swapped.
        bcs _missing
        cmp folded+1,x
        bne _missing
        iny
        lda (word),y
        jsr fold
        cmp folded,x
        bne _missing
        inx
        inx
        jsr rest_matches
        bcs _done
_missing:
        lsr _before             ; Nothing else is forgiven in the second letter.
        beq _no
        rol _before
        jsr _at_the_slip
        bcc _drop
        cmp #'e                 ; A last letter may be missing only if it is silent or doubled.
        beq _drop
        cmp folded-1,x
        bne _extra
_drop:  jsr rest_matches
        bcs _done
_extra: jsr _at_the_slip
        lda folded,x
        jsr is_letter
        bcc _done
        dey
        inx
        jsr rest_matches
        bcs _done

        lda _length             ; A wrong letter.
        cmp #very_long_word
        bcs _wrong
        adc _before
        cmp #very_long_word+1   ; Not the third of six letters.
        bcc _done
        jsr _at_the_slip
        jsr _is_vowel
        bcc _done
        lda folded,x
        jsr _is_vowel
        bcc _done
_wrong: jsr _at_the_slip
        inx
        bcs _no
        jmp rest_matches
_no:    clc
_done:  rts

_is_vowel:
        ldy #vowels
        jmp is_among

_at_the_slip:                   ; Gives X and Y, A = the right letter, and carry set if it is its word's last.
        ldy slip_letter
        ldx slip_place
        lda (word),y
        ora #case_bit
        cpy _last
        rts
.scend
