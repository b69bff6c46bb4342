; The tail: what follows a match, with its words swapped.

.alias tail_length count

; Gives: Y = the place after the match, and after the rest of any word that it ends inside.
find_tail:
.scope
        ldy match_end
        lda folded-1,y
        jsr is_word
        bcc _done
        dey
_next:  iny
        lda folded,y
        jsr is_word
        bcs _next
_done:  rts
.scend

; Takes: Y and tail_end = where the tail starts and stops in the heard line.
; Gives: tail, with at most one character more than a line holds.  Changes: heard, word, field.
make_tail:
.scope
        ldx has_lower_case
        bne _start
        lda #<[folded+1]
        sta heard
        lda #>[folded+1]
        sta heard+1
_start: ldx #0
_next:  cpy tail_end
        bcs _done
        lda folded,y
        cmp #cr
        beq _done
        jsr is_word
        bcs _word
        jsr _copy
        jmp _next

_word:  stx tail_length
        jsr find_swap
        bcs _swap
        ldx tail_length
        ldy position
_letter:
        jsr _copy
        lda folded,y
        cmp #'a
        bcc _unusual
        cmp #'z+1
        bcc _letter
_unusual:
        jsr is_word
        bcs _letter
        bcc _next

_swap:  stx position
        ldx #word
        jsr skip_field
        ldx tail_length
        ldy #0
_new:   iny
        lda (word),y
        bmi _swapped
        jsr _put
        jmp _new
_swapped:
        ldy position
        bne _next

_done:  lda #cr
        bne _put
_copy:  dey                     ; Unlike folded, the heard line starts at place 0.
        lda (heard),y
        iny
        iny
_put:   sta tail,x
        cpx #max_line+1
        bcs _full
        inx
_full:  rts
.scend

; Takes: Y = the start of a word in folded, A = its first character.
; Gives: position = Y; carry set if a swap fits, with word = its record and X = the place after.
find_swap:
.scope
        sty position
        ora #case_bit
        sta initial
        lda scripted
        beq _own_table
        lda #<grammar_swaps
        ldy #>grammar_swaps
        bne _start
_own_table:
        lda #<swap_table
        ldy #>swap_table
_start: sta word
        sty word+1
        bne _entry

_skip:  ldy #0                  ; skip_record, written out because this is the busiest loop of all.
        lda (word),y
        sec
        sbc #field_mark-1
        tay
        adc (word),y            ; The carry is set, and counts the second field's mark.
        and #length_bits
        adc word
        sta word
        bcc _entry
        inc word+1
_entry: ldy #1
        lda (word),y
        bmi _none
        ora #case_bit
        cmp initial
        bne _skip
        dey
        lda (word),y
        and #length_bits
        sta size
        ror whole               ; The carry is set.
        ldx position
        jsr match_at
        bcc _skip

        lda word
        cmp #<subject_entry
        bne _found
        lda word+1
        cmp #>subject_entry
        bne _found
        txa
        pha
        lda position
        pha
        jsr is_object
        pla
        sta position
        pla
        bcs _own_table
        tax
        lda #<subject_entry
        sta word
        lda #>subject_entry
        sta word+1
_found: sec
        rts
_none:  clc
        rts
.scend

; Takes: position and X = the start of "you" and the place after it.
; Gives: carry set if it is an object, and so should become "me".  Changes: position, word.
is_object:
.scope
        lda folded,x
        cmp #space
        bne _object
        inx
        lda folded,x
        jsr is_word
        bcc _object
        lda position
        pha
        lda #<[_after-1]
        ldy #>[_after-1]
        jsr word_in_list
        pla
        bcs _done
        tax
        lda folded-1,x
        eor #space              ; Unlike cmp, this leaves the carry clear.
        bne _done
_back:  dex
        lda folded-1,x
        jsr is_word
        bcs _back
        lda #<[_before-1]
        ldy #>[_before-1]
        jmp word_in_list
_object: sec
_done:  rts
object_words:
_before: .invoke words_before_an_object
_after: .invoke words_after_an_object
.scend
