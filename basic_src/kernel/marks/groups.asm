; Groups with more marks: the word that is furthest left wins, and a word may be another group.

; Looks for one element of an alternative.
; In:     A = plain_words or #, and the rest that next_element gives; reached, searching;
;         best_start = no_place.
; Out:    as find_words; for a group, a capture.
; Spoils: A, Y, word, record.
find_element:
        tax
        bne find_group_element
        ldy size
        jmp try_words

; Looks for the word of a group that stands furthest left. A group's last failure is noted in group_places,
; and not repeated: no_place if it is nowhere in the line, or else the place where it does not come next.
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
_named:
.if not tape
        lda pair_count          ; Only a story has none, and it keeps its groups in its own way.
        bne _defined
        jsr try_story_group
        jmp _judge
.endif
_defined:
        jsr find_group
        bcc _judge
        jsr names_a_book
        bcc _words
        jsr try_book
        jmp _judge
_words: ldy gathered
        lda reached
        ldx searching
        beq _asked
        lda #no_place
_asked: cmp group_places,y
        beq _judge
        pha
        tya
        pha
        jsr try_definition
        pla
        tay
        pla
        ldx best_start
        inx
        bne _judge
        ldx searching
        beq _note
        cpx reached             ; A search of only part of the line settles nothing.
        bne _judge
_note:  sta group_places,y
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

; As try_words, for any number. The 5 of "1.5" or ".5" is not searched for.
; In:     reached, searching, best_start.
; Out:    what note_best gives, if one is found.
; Spoils: A, X, Y, word.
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
        dex
        jsr joins_figures
        inx
        bcc _here
        cmp #space+1
        bcc _on
        jsr is_digit
        bcs _on
_here:  jsr end_of_number
        bcs _found
        lda searching
        bne _on
        rts
_found: lda #0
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
