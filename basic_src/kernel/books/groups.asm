; A book where a group stands. character/engine/consulting.py says what must match.

; As try_definition, for a book. On a Keyword's first match the book is put off: it matches nothing, and
; what follows it is searched for.
; In:     word = the byte before the definition's Response; gathered = its number; field, cursor; reached,
;         searching, book_stage.
; Out:    what note_best gives, and the capture's book and row; cursor, past any column.
; Spoils: A, X, Y.
try_book:
.scope
        bit book_stage
        bmi _consult
        jsr read_column
        ldx #put_off
        stx book_stage
        inx
        stx searching           ; alternative_matches takes 1 off when an element is found.
        ldx reached
        stx position
        jmp note_best

_consult:
        lda #0
        sta sign                ; So that read_value keeps a number's commas.
        jsr open_book
        sty filter_start
        jsr read_column
        ldy #0
        bcc _chosen
        ldy capture_count       ; Once this group has a row, a column is that row's.
_earlier:
        dey
        beq _chosen
        lda word
        eor capture_book_lows,y
        bne _earlier
        lda word+1
        eor capture_books,y
        bne _earlier
_chosen:
        sty same_capture
        tya
        bne _ready
        jsr ready_findings

_ready: jsr next_place
_place: stx position
        lda searching
        beq _try
        lda chain,x
        beq _on
        lda folded,x
        jsr is_letter_or_digit
        bcc _on
_try:   jsr _is_here
        bcs _found
        lda searching
        beq _done
_on:    ldx position
        inx
        cpx line_end
        bcc _place
_done:  rts

_found: lda same_capture
        bne _note
        ldy capture_count
        lda word
        sta capture_book_lows,y
        lda word+1
        sta capture_books,y
        jsr row_of_capture
_keep:  lda found_row,x
        sta capture_rows,y
        dey
        dex
        bpl _keep
_note:  ldx key_end
        lda #0
        jmp note_best

_is_here:
        ldy same_capture
        bne value_is_here
        jmp find_row
.scend

; Says whether a row has one of the values that the definition lists, if it lists any.
; In:     found_row; word, filter_start.
; Out:    carry set if so.
; Spoils: A, X, Y, cell.
row_is_wanted:
.scope
        ldy filter_start
        lda (word),y
        bmi _yes
        jsr seek_row
_value: jsr read_fact
        bcc _done
        ldy filter_start
        dey
_piece: iny
        jsr _after_a_space
        bmi _value
        ldx #0
_same:  lda cell,x
        cmp #cr
        beq _ended
        jsr fold
        sta scratch
        lda (word),y
        jsr fold
        cmp scratch
        bne _rest
        inx
        iny
        bne _same               ; Always.
_ended: jsr _after_a_space
        bmi _yes
        cmp #slash
        beq _yes
_rest:  lda (word),y
        bmi _value
        cmp #slash
        beq _piece
        iny
        bne _rest               ; Always.
_yes:   sec
_done:  rts

_skip:  iny
_after_a_space:
        lda (word),y
        cmp #space
        beq _skip
        ora #0
        rts
.scend

; Says whether one of a captured row's values stands in the line, with or without an added s.
; In:     Y = the capture; position; book_column.
; Out:    carry set if so, and key_end = the place after it.
; Spoils: A, X, Y, cell, found_row.
value_is_here:
.scope
        jsr seek_captured_row
_value: jsr read_fact
        bcc _done
        cmp book_column
        bne _value
        ldx position
        ldy #0
_same:  lda cell,y
        cmp #cr
        beq _ended
        jsr fold
        cmp folded,x
        bne _value
        inx
        iny
        bne _same               ; Always.
_ended: lda folded,x
        cmp #'s
        bne _whole
        inx
_whole: stx key_end
        lda folded,x
        jsr is_word
        bcs _value
        sec
_done:  rts
.scend
