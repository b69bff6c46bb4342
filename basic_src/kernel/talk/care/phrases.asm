; The care check, second half: looks for phrases among the kinds of word.
;
; A phrase has a byte for each kind that it names. Bit 7 ends the phrase, bit 6 says that the next
; byte's kind will do as well, and bit 5 that a gap may come first.

.alias phrase_start cursor
.alias part_start scratch

; BASIC. Takes: entry.  Gives: fault, not 0 if the line is serious.
check_care:
.scope
        jsr read_word_kinds
        ldx #0
        stx fault
_phrase:
        stx phrase_start
        ldy #$ff
_unlisted:
        iny
        lda word_kinds,y
        beq _unlisted
        cmp #end_kind
        beq _pass
        sty position
_part:  stx part_start
_kind:  lda _phrases,x
        eor word_kinds,y
        and #kind_bits
        beq _fits
        lda _phrases,x
        inx
        asl
        bmi _kind
        asl
        bpl _on
        lda word_kinds,y
        cmp #first_stop_kind
        bcs _on
        tya
        sbc position            ; The clear carry takes one more.
        cmp #longest_phrase-1
        bcs _on
        iny
        ldx part_start
        bcc _kind

_fits:  lda _phrases,x
        inx
        asl
        bmi _fits
        iny
        bcc _part
        cpx #play_size+1
        bcs _serious
        lda #0                  ; Play's words become unlisted.
_rub:   dey
        sta word_kinds,y
        cpy position
        bne _rub
_on:    ldy position
        ldx phrase_start
        jmp _unlisted

_pass:  inx
        lda _phrases-1,x
        bpl _pass
        cpx #phrases_size
        bne _phrase
        rts
_serious:
        lda #serious_concern
        sta fault
        rts

_phrases: .invoke care_phrases
.scend

; The end of the answer. It is data here, so that whatever the build is given cannot become BASIC.
helpline: .invoke care_helpline
