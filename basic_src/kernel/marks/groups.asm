; Groups with more marks: the word that is furthest left wins, and a word may be another group.

; Looks for one element of an alternative.
; In:     A = plain_words or #, and the rest that next_element gives; reached, searching.
; Out:    as find_words; for a group, a capture.
; Spoils: A, Y, word, record.
find_element:
        ldx #no_place
        stx best_start
        tax
        bne find_group_element
        ldy size
        jmp try_words

; Looks for the word of a group that stands furthest left.
; In:     name; reached, searching; best_start = no_place.
; Out:    as find_words, and a capture.
; Spoils: A, Y, word, record.
find_group_element:
.scope
        jsr open_capture
        sta words_tried
        lda #max_inner_groups
        sta inner_groups_left
        jsr is_number_group
        bne _named
        jsr try_numbers
        jmp _judge
_named: jsr find_group
        bcc _judge
        jsr names_a_book
        bcc _words
        jsr try_book
        jmp _judge
_words: ldy gathered
        lda group_places,y      ; no_place, if none of its words is anywhere in this line.
        and searching
        bne _judge
        tya
        pha
        jsr try_definition
        pla
        tay
        lda reached
        eor searching           ; 0 only after a search of the whole line, when both are 1.
        bne _judge
        lda best_start
        cmp #no_place
        bne _judge
        sta group_places,y
_judge: ldy capture_count
        ldx capture_ends,y
        lda best_start
        sta capture_starts,y
        sta position
        eor #no_place
        cmp #1
        rts
.scend

; Says whether a group is #n.
; In:     name.
; Out:    the zero flag set if so.
; Spoils: A.
is_number_group:
.scope
        lda name
        cmp #'n
        bne _done
        lda name+1
        cmp #cr
_done:  rts
.scend

; Tries each word of a group, and of the groups within it. field and cursor are kept.
; In:     record = its definition; reached, searching, best_start.
; Out:    what note_best gives, for the best.
; Spoils: A, X, Y, word, record, name.
try_definition:
.scope
        lda field
        pha
        lda field+1
        pha
        lda cursor
        pha
        jsr open_definition
_word:  jsr next_piece
        lda delimiter
        pha
        jsr is_group
        bcs _inner
        inc words_tried
        ldy size
        lda #whole_words
        jsr try_words
        bcc _on
        lda words_tried
        jsr note_best
_on:    pla
        ora escape_flag
        bpl _word
        pla
        sta cursor
        pla
        sta field+1
        pla
        sta field
        rts

_inner: jsr is_number_group
        bne _named
        jsr try_numbers
        jmp _on
_named: lda inner_groups_left
        beq _on
        dec inner_groups_left
        jsr find_group
        bcc _on
        jsr try_definition
        jmp _on
.scend

; As try_words, for any number.
; In:     reached, searching, best_start.
; Out:    what note_best gives, if one is found.
; Spoils: A, X, Y.
try_numbers:
.scope
        lda searching
        bne _search
        jsr next_place
        bcc _here
        rts
_search:
        ldx reached
        dex
_on:    inx
        lda folded,x
        cmp #'9+1
        bcs _on
        cmp #space
        beq _on
        bcc _done               ; Only the carriage return is less than a space.
        lda chain,x
        beq _on
        cpx best_start
        bcs _done
        stx position
_here:  jsr number_starts
        bcs _digits
        ldx position
        lda searching
        bne _on
        rts
_digits:
        inx
        jsr digit_stands
        bcs _digits
        lda #0
        ; Falls through.

; Notes the best word of a group so far.
; In:     position and X, as find_words gives them; A = the word's place in its group.
; Out:    best_start, and the last capture.
; Spoils: A, Y.
note_best:
        ldy capture_count
        sta capture_places,y
        txa
        sta capture_ends,y
        lda position
        sta best_start
_done:  rts
.scend

; Says whether a number starts at a place.
; In:     X = the place.
; Out:    carry set if so, and X = its first digit.
; Spoils: A, X.
number_starts:
        lda folded,x
        cmp #hyphen
        bne digit_stands
        inx
digit_stands:
        lda folded,x
        jmp is_digit
