; Matching a Keyword with more marks: gaps, groups among words, and the ends of the line.

.alias plain_words 0            ; The kind of an element that is no mark.

; Matches each part of a Keyword, by the first of its alternatives that fits. Reading a book takes far longer
; than all the rest, so a Keyword must first match with its books put off: see try_book.
; In:     field; cursor = the place before the Keyword's words.
; Out:    carry set if every part matches, with match_start, match_end and the captures.
; Spoils: A, X, Y, word, record, cursor, name.
pattern_matches:
.scope
        inc cursor
        lda cursor
        pha
        lda #0
        sta book_stage
        jsr _part
        pla
        bcc _done
        ldx book_stage
        beq _done
        sta cursor
        ror book_stage          ; The carry is set.
        dex
        stx capture_count
_part:  lda capture_count
        sta earlier_captures
_alternative:
        ldx #no_place           ; Most are ruled out before anything else is made ready.
        stx best_start
        stx searching
        ldy cursor
        jsr may_start_words
        bcs _skip
        jsr alternative_matches
        bcs _won
        ldy element_start
_skip:  jsr skip_alternative
        cmp #slash
        beq _alternative
        clc
_done:  rts
_unneeded:
        ldy cursor
        jsr skip_alternative
_won:   cmp #ampersand
        beq _part
        cmp #field_mark
        bcc _unneeded
        rts
.scend

; Passes over the rest of an alternative.
; In:     field; Y = the place of one of its elements.
; Out:    A = what ended it; cursor = the place after that.
; Spoils: Y.
skip_alternative:
.scope
        dey
_next:  iny
        lda (field),y
        bmi _done
        cmp #caret_sign
        bcc _sign
        bne _next
        iny
        bne _next               ; Always.
_sign:  cmp #slash
        beq _done
        cmp #ampersand
        bne _next
_done:  iny
        sty cursor
        rts
.scend

; Matches one alternative, from left to right. Only the last element that was searched for is ever tried
; again, and only so many times. If a gap would cross the end of a sentence, all starts again from there.
; In:     field, cursor, earlier_captures.
; Out:    carry set if it matches, and then A = what ended it; match_start, match_end, the captures.
;         Otherwise element_start = a place in it.
; Spoils: X, Y, word, record, cursor, name, tail_start.
alternative_matches:
.scope
        ldy cursor
        jsr skip_space
        sty alternative_start
        ldx #1
_start: stx reached
        stx match_start
        lda #max_retries
        sta retries_left
        lda #0
        sta retry_cursor
        ldy alternative_start
        lda (field),y
        cmp #less
        bne _anywhere
        iny
        dex
        bne _no                 ; It cannot start again.
        beq _from               ; Always.
_anywhere:
        ldx #1
_from:  stx searching
        ldx earlier_captures

_resume:                        ; Y = a place in the Keyword, and X = how many captures to keep.
        stx capture_count
        sty cursor
_element:
        ldy cursor
        jsr skip_space
        sty element_start
        ldx capture_count
        stx element_captures
        lda searching
        beq _read
        sty retry_cursor
        stx retry_captures
_read:  lda #no_place
        sta best_start
        jsr may_start_words
        bcs _missed
        jsr next_element
        jsr ends_alternative
        beq _ended
        cmp #star
        beq _gap
        cmp #greater
        beq _line_end
        jsr find_element
        bcs _found

_missed:
        lda searching
        bne _no
        jsr next_place          ; A comma or a quotation mark may stand before it.
        lda folded,x
        cmp #comma+1
        bcs _retry
        ldy #passed_signs
        jsr is_among
        bcc _retry
        inx
        stx reached
        ldy element_start
        ldx element_captures
        bpl _resume             ; Always.
_retry: ldy retry_cursor
        beq _no
        dec retries_left
        bmi _no
        inc searching
        ldx retry_start
        inx
        stx reached
        ldx retry_captures
        bpl _resume             ; Always.
_no:    clc
        rts

_ended: pha
        jsr stops_in_a_number
        pla
        bcs _retry
        ldx reached
        stx match_end
        sec
        rts

_gap:   jsr stops_in_a_number
        bcs _retry
        ldy reached
        jsr end_of_word
        jsr open_capture
        sty reached
        sty tail_start          ; For end_of_sentence.
        lda #1
        sta searching
_on:    jmp _element

_line_end:
        ldx reached
_spare: lda searching
        bne _on
        lda folded,x
        inx
        jsr is_word
        bcs _retry
        cmp #cr
        bne _spare
        beq _on                 ; Always.

_found: stx reached
        lda searching
        beq _on
        dec searching
        lda position
        sta retry_start
        ldy retry_captures
        cpy earlier_captures
        bne _closed
        sta match_start
        beq _on                 ; Always.
_closed:
        sta capture_ends,y      ; Of the gap before it.
        ldx book_stage
        dex
        beq _on                 ; A name that was put off may have a stop in it.
        jsr end_of_sentence
        cpx retry_start
        bcs _on
        inx
        jmp _start
.scend

; Reads one element of an alternative, and moves cursor past it.
; In:     field, cursor.
; Out:    A = plain_words, with word and size; or #, with name; or *, >, /, & or the end of the field.
; Spoils: X, Y.
next_element:
.scope
.alias _before scratch
_space: ldy cursor
        inc cursor
        lda (field),y
        bmi _done
        cmp #'a
        bcs _words
        cmp #slash
        beq _done
        cmp #space
        beq _space
        jsr _is_mark
        bcc _words
        lda (field),y
        cmp #hash
        beq _group
        cmp #caret_sign
        bne _done
        sty _before
        iny
        iny
        bne _ended              ; Always: the character after a ^ is words of its own.
_group: sty cursor
        jmp read_mark

_words: dey
        sty _before
        iny
_next:  iny
        lda (field),y
        bmi _ended
        cmp #'a
        bcs _next
        cmp #space
        beq _next
        cmp #slash
        beq _ended
        jsr _is_mark
        bcc _next
_ended: sty cursor
        tya
        clc                     ; Takes one more off, for the place before.
        sbc _before
        sta size
        lda _before
        jsr point_into_field
        lda #plain_words
_done:  rts

_is_mark:                       ; Keeps Y.
        ldx #_marks_end-element_marks-1
_which: cmp element_marks,x
        beq _known
        dex
        bpl _which
        eor #hash
        clc
        bne _known
        iny
        lda (field),y
        dey
        jmp is_letter
_known: rts
element_marks:
        .byte star, greater, caret_sign, ampersand
_marks_end:
.scend
