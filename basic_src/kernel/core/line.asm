; Editing the line in entry, in place, at the foot of the page. Every text prompt uses it.
;
; caret is the cursor's place in the line, from 1. It is 0 while the line is only offered: then
; typing replaces it, and COPY or an arrow keeps it.

.alias copy_key 135
.alias left_key 136
.alias right_key 137
.alias down_key 138
.alias up_key 139

.alias bell 7
.alias line_top 20
.alias line_rows 4
.alias offered_colour 134
.alias typed_colour 135

; BASIC. Starts to edit entry.
; In: A = its limit; X = its kind, for tidy; caret.
; Out: has_no_draft = 0 if COPY would bring back what ESCAPE abandoned at this prompt.
; Spoils: as start_typing and draw_line.
open_line:
.scope
        sta line_limit
        stx line_kind
        jsr start_typing
        lda caret
        bne _known
        tax                     ; A prompt is known by its limit, and by a hash of what it offers.
_hash:  asl
        adc entry,x
        inx
        ldy entry-1,x
        cpy #cr
        bne _hash
        sta line_hash
_known: lda draft_limit
        eor line_limit
        bne _judged
        lda draft_hash
        eor line_hash
_judged:
        sta has_no_draft
        jmp draw_line
.scend

; BASIC. Keeps what was being typed when an error, such as ESCAPE, broke in.
; In: entry; caret, 0 if nothing was being typed.  Out: the draft; caret = 0.  Spoils: A, X, Y, source.
keep_draft:
.scope
        ldx caret
        beq _done
        bit line_kind
        bmi _close              ; It is as_private.
        jsr point_at_draft
_copy:  lda entry,y
        sta (source),y
        iny
        cpy #draft_room
        bne _copy
        lda line_hash
        sta draft_hash
        lda line_limit
        sta draft_limit
_close: lda #0
        sta caret
_done:  rts
.scend

; Finds the draft.
; In: nothing.  Out: source = the draft; Y = 0.  Spoils: nothing.
point_at_draft:
        ldy draft_at
        sty source
        ldy draft_at+1
        sty source+1
        ldy #0
        rts

; Ends the editing. A draft that has had its chance is spent.
; In: entry.  Out: entry, tidied; caret = 0.  Spoils: A, X, Y, scratch.
close_line:
.scope
        lda has_no_draft
        bne _kept
        sta draft_limit
_kept:  jsr stop_typing
        jsr hide_cursor
        sta caret               ; hide_cursor gave A = 0.
        lda line_kind
        jmp tidy
.scend

; BASIC. Obeys a key.
; In: A = the key.
; Out: entry and caret; after RETURN, entry is tidied and line_length is its length as typed.
; Spoils: as draw_line, and source and scratch.
line_key:
.scope
        ldy caret
        ldx line_length
        cmp #cr
        beq close_line
        cmp #space
        bcc _done
        cmp #delete
        bcc insert_letter
        beq _rub_out
        sbc #copy_key           ; The carry is set. A becomes 0 for COPY, 1 for left and 2 for right.
        cmp #right_key+1-copy_key
        bcs _done
        dey                     ; A caret of 0 becomes 255, so one test finds a line that is only offered.
        cpy #max_line+1
        bcc _move
        ora has_no_draft        ; 0 only for COPY with a draft to bring back.
        bne _to_end
        jsr point_at_draft
_recall:
        lda (source),y
        sta entry,y
        iny
        cmp #cr
        bne _recall
        beq _left               ; Always. Y is the place after the draft, which is where the caret goes.

_move:  lsr                     ; The carry is now set for left. Otherwise A is 1 for right and 0 for COPY.
        bcs _left
        beq _to_end
        cpx caret
        bcc _done
        iny                     ; Right is a step left from two places further on.
        iny
_left:  tya
        beq _done
        tax
        dex
_to_end:
        inx
        stx caret
        bne draw_line           ; Always: the caret is at least 1.

_rub_out:
        cpy #2
        bcc _done
        dec caret
_close_up:
        lda entry-1,y
        sta entry-2,y
        iny
        cmp #cr
        bne _close_up
        beq draw_line           ; Always.
_done:  rts
.scend

; Types a letter at the caret, or beeps if the line is full.
; In: A = the letter; X = line_length; Y = caret.  Out: entry, caret, line_length.  Spoils: as draw_line.
insert_letter:
.scope
        pha
        tya
        bne _room
        tax                     ; What was offered goes.
        lda #row_width          ; As if the row were full, so that the whole line is drawn again.
        sta line_column
        lda #cr
        sta entry
        inc caret
_room:  cpx line_limit
        bcc _fits
        pla
        lda #bell
_write: jmp oswrch
_fits:  inx
_open_up:
        lda entry-1,x
        sta entry,x
        dex
        cpx caret
        bcs _open_up
        pla
        sta entry,x
        inc caret
        inc line_length
        ldy entry+1,x           ; A letter at the end of the line, with room in its row, moves nothing.
        cpy #cr
        bne draw_line
        inc line_column
        ldy line_column
        cpy #row_width+1
        bcc _write
.scend
        ; Falls through.

; BASIC. Draws the line, wrapped between words for as long as the rest would still fit, and puts the cursor in
; it.
; In: entry, caret.
; Out: line_length; line_column = the cursor's.
; Spoils: A, X, Y, cursor, position, size, initial, whole.
draw_line:
.scope
.alias _start cursor
.alias _end position
.alias _room_below size
.alias _row initial
.alias _cursor_row whole
        jsr hide_cursor
        dex                     ; hide_cursor gave X = 0.
_count: inx
        lda entry,x
        cmp #cr
        bne _count
        stx line_length
        ldy #line_top
        sty _row
        sty _cursor_row
        ldx #0
        jsr move_cursor
        inx
        stx line_column
        ldy #0
        lda #[line_rows-1]*row_width

_next_row:
        sta _room_below
        sty _start
        lda caret
        sec
        sbc _start
        bcc _wrap
        beq _wrap
        sta line_column         ; The last row that starts before the caret is the cursor's.
        lda _row
        sta _cursor_row
_wrap:  tya
        clc
        adc #row_width
        sta _end
        tax
        lda line_length
        cmp _end
        bcc _print
_back:  txa                     ; Look back for a space, but not so far that the rest would not fit below.
        clc
        adc _room_below
        cmp line_length
        bcc _print
        beq _print
        lda entry-1,x
        dex
        cpx _start
        beq _print              ; A word too long for a row is broken at the edge.
        cmp #space
        bne _back
        inx
        stx _end

_print: ldx #row_width+1
        lda caret
        cmp #1                  ; The carry is set unless the line is only offered, and picks the colour.
        lda #offered_colour
        adc #typed_colour-offered_colour-1
_put:   jsr oswrch
        lda #space
        cpy _end
        bcs _on
        cpy line_length
        bcs _blank
        lda entry,y
_blank: iny
_on:    dex
        bne _put
        ldy _end
        inc _row
        lda _room_below
        sec
        sbc #row_width
        bcs _next_row
        ldx line_column
        ldy _cursor_row
        jsr move_cursor
        ldy #1
        bne show_cursor         ; Always.
.scend

; BASIC. Hides the cursor.
; In: nothing.  Out: A = X = 0.  Spoils: Y.
hide_cursor:
        ldy #0
        ; Falls through.

; Shows or hides the cursor, with VDU 23,1.
; In: Y = 1 to show it, or 0.  Out: A = X = 0.  Spoils: nothing.
show_cursor:
        lda #23
        ldx #1
        jsr write_three
        lda #0
        ldx #7
        ; Falls through.

; Writes a byte several times.
; In: A = the byte; X = how often.  Out: X = 0.  Spoils: nothing.
write_many:
.scope
_next:  jsr oswrch
        dex
        bne _next
        rts
.scend

; Moves the cursor. write_three is the way in for any other three bytes, in A, X and Y.
; In: X = a column; Y = a row.  Out: nothing.  Spoils: A.
move_cursor:
        lda #31
write_three:
        jsr oswrch
        txa
        jsr oswrch
        tya
        jmp oswrch
