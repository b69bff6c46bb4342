; Matching a Keyword with more marks: gaps, groups among words, and the ends of the line.

.alias plain_words 0            ; The kind of an element that is no mark.

; Matches each part of a Keyword, by the first of its alternatives that fits.
; In:     field; cursor = the place before the Keyword's words.
; Out:    carry set if every part matches, with match_start, match_end and the captures.
; Spoils: A, X, Y, word, record, cursor, name.
pattern_matches:
.scope
        inc cursor
_part:  lda capture_count
        sta earlier_captures
_alternative:
        jsr alternative_matches
        bcs _won
        lda earlier_captures
        sta capture_count
_rest:  jsr next_element
        jsr ends_alternative
        bne _rest
        cmp #slash
        beq _alternative
        clc
        rts
_unneeded:
        jsr next_element
_won:   cmp #ampersand
        beq _part
        cmp #field_mark
        bcc _unneeded
        rts
.scend

; Matches one alternative, from left to right. Only the last element that was searched for is ever tried
; again, and only so many times.
; In:     field, cursor, earlier_captures.
; Out:    carry set if it matches, and then A = what ended it; match_start, match_end, the captures.
; Spoils: X, Y, word, record, cursor, name.
alternative_matches:
.scope
        ldx #max_retries
        stx retries_left
        ldx #1
        stx reached
        stx match_start
        stx searching
        dex
        stx retry_cursor
        ldy cursor
        jsr skip_space
        cmp #less
        bne _element
        iny
        sty cursor
        stx searching

_element:
        lda searching
        beq _read
        lda cursor
        sta retry_cursor
        lda capture_count
        sta retry_captures
_read:  jsr next_element
        jsr ends_alternative
        beq _ended
        cmp #star
        beq _gap
        cmp #greater
        beq _line_end
        jsr find_element
        lda searching
        bcc _missed
        stx reached
        beq _element
        dec searching
        lda position
        sta retry_start
        ldy retry_captures
        cpy earlier_captures
        beq _first
        sta capture_ends,y      ; Of the gap before it.
        bne _element            ; Always.
_first: sta match_start
        beq _element            ; Always.

_missed:
        bne _no                 ; The flags are still those of searching.
_retry: ldy retry_cursor
        beq _no
        dec retries_left
        bmi _no
        sty cursor
        lda retry_captures
        sta capture_count
        ldy retry_start
        iny
_search:
        sty reached
        lda #1
        sta searching
        bne _element            ; Always.

_gap:   ldy reached
        jsr end_of_word
        jsr open_capture
        jmp _search

_line_end:
        ldx reached
_spare: lda searching
        bne _element
        lda folded,x
        inx
        jsr is_word
        bcs _retry
        cmp #cr
        bne _spare
        beq _element            ; Always.

_ended: ldx reached
        stx match_end
        sec
        rts
_no:    clc
        rts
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
