; What each gap and group matched, for $1 to $9.

; Adds a capture with no end yet. Past the ninth, all share one that is never said.
; Takes: Y = where it starts.  Gives: A = 0.  Keeps: Y.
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

; Takes: name = a digit.
; Gives: capture = its number; carry set if it has words, which run from tail_start to tail_end.
; For a cell of a book, it gives what read_cell gives.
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

; Adds the capture that name stands for. It borrows the tail's buffer.
say_capture:
.scope
        jsr find_capture
        lda tail_start
        bne _heard
        jmp emit_text
_heard: jsr make_tail
        jsr emit_tail
        lda #0
        sta tail
        rts
.scend

; Takes: tail_start.  Gives: X = the place where that clause ends.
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
