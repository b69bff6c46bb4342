; What each gap and group matched, for $1 to $9.

; Adds a capture with no end yet. Past the ninth, all share one that is never said.
; In:     Y = where it starts.
; Out:    X = capture_count; A = 0.
; Spoils: nothing.
open_capture:
.scope
        ldx capture_count
        cpx #max_captures+1
        bcs _last
        inx
        stx capture_count
_last:  tya
        sta capture_starts,x
        lda #0
        sta capture_ends,x
        sta capture_places,x
        sta capture_books,x
        rts
.scend

; Finds the words of a gap or a group. For a cell of a book, it gives what read_cell gives.
; In:     name = a digit; cursor, at any column.
; Out:    capture = its number; carry set if it has words, which run from tail_start to tail_end.
; Spoils: A, X, Y.
find_capture:
.scope
        lda name
        and #$0f
        sta capture
        tay
        lda capture_count
        cmp capture
        bcc _done
        lda capture_books,y
        beq _heard
        jsr has_column
        bcc _heard
        jmp read_cell
_heard: ldx capture_starts,y
        jsr start_tail
        ldx capture_ends,y
        bne _closed
        jsr end_of_clause
        ldy capture
        txa
        sta capture_ends,y
_closed:
        jmp end_tail
_done:  rts
.scend

; Finds the end of a clause.
; In:     tail_start = a place in it.
; Out:    X = the place where it ends.
; Spoils: A, Y, tail_end, position.
end_of_clause:
.scope
        jsr end_of_sentence
        stx tail_end
        ldx tail_start
        dex
_next:  inx
        cpx tail_end
        bcs _done
        lda folded,x
        cmp #space
        bne _stop
        lda folded+1,x
        and #bits_in_no_clause_start
        bne _next               ; Most words are ruled out by their first letter.
        inx
        lda #<[clause_words-1]
        ldy #>[clause_words-1]
        jsr word_in_list
        ldx position
        dex
        bcc _next
        rts
_stop:  cmp #comma
        beq _pause
        ora #1                  ; A colon becomes a semicolon.
        cmp #semicolon
        bne _next
_pause: lda folded+1,x
        jsr is_word
        bcs _next
_done:  rts
.scend
