; Drawing a pair, with its marks in colour.
;
; In MODE 7 a colour takes the place of a space. So a field is first set out in `painted` as words, each after
; its colour. A word that has anything filled in is all of that colour. A mark that is not said becomes a word
; of its own, even if no space was typed beside it.

.alias keyword_row 6
.alias response_row 9
.alias filled_in_colour 135
.alias not_said_colour 133

.alias painted string_buffer    ; From place 1. No word's first place is 0.
.alias painted_length out_length
.alias open_word position       ; The place of the last word's colour, or 0 if that word has ended.
.alias said_colour whole
.alias filling_colour pair
.alias reading own_line         ; How the field's marks are read: one of the next three.
.alias wipes own_line+1         ; Top bit set: there is old text to be wiped.
.alias no_marks 0
.alias keyword_marks 1
.alias response_marks 2

; BASIC. Draws a pair over the one that was there.
; In: key_text, response_text; character; X = its colour.
; Out: nothing.
; Spoils: as check_typed, and fault, initial, whole, pair, position, own_line, out_length.
draw_pair:
.scope
        jsr start_painting
        dec wipes
        jsr open_keyword
        jsr paint_field
        lda open_word
        bne _keyword
        ldx painted_length
        beq _keyword
        ldy #0                  ; The Keyword ends in a space.
_show:  lda _trailing_space,y
        jsr add_painted
        iny
        cpy #_end-_trailing_space
        bne _show
_keyword:
        ldy #keyword_row
        lda #1
        jsr write_painted
        jmp paint_response
_trailing_space:
        .byte filled_in_colour, filled_in_colour, "[space"
_end:
.scend

; BASIC. Draws only the Response, on clear rows.
; In: as draw_pair.  Out: nothing.  Spoils: as draw_pair.
draw_response:
        jsr start_painting
paint_response:
.scope
        asl reading             ; To response_marks, if there are any.
        beq _response
        jsr is_definition
        bcc _response
        lda #no_marks           ; A group's words are only listened for.
        sta reading
_response:
        jsr open_response
        jsr paint_field
        ldy #response_row
        lda #3
        jmp write_painted
.scend

; Gets ready to read a pair's Keyword.
; In: as draw_pair.  Out: record, anchor, said_colour, reading; wipes = 0.  Spoils: A, X, Y, scratch.
start_painting:
        stx said_colour
        jsr write_trial
        jsr read_switches
        lda #no_marks
        sta wipes
        rol                     ; The carry makes it keyword_marks.
        sta reading
        rts

; Sets a field out as coloured words.
; In: field, cursor, reading, said_colour.  Out: painted, painted_length, open_word.
; Spoils: as colour_of_next, and initial, size.
paint_field:
.scope
.alias _colour initial
.alias _place size              ; The next letter to be painted.
        lda #filled_in_colour
        sta filling_colour
        lda #0
        sta painted_length
_gap:   sta open_word
_item:  ldy cursor
        sty _place
        lda (field),y
        bmi _done
        jsr colour_of_next
        sta _colour
_letter:
        ldy _place
        inc _place
        lda (field),y
        eor #space
        beq _gap                ; A space is always an item on its own.
        ldx open_word
        beq _new
        lda _colour
        cmp painted,x
        beq _add
        cmp #not_said_colour
        beq _new
        lda painted,x
        cmp #not_said_colour
        beq _new
        lda #filled_in_colour
        sta painted,x
        bne _add                ; Always.
_new:   lda _colour
        jsr add_painted
        stx open_word
_add:   lda (field),y
        jsr add_painted
        iny
        cpy cursor
        bcc _letter
        bcs _item               ; Always.
_done:  rts
.scend

; Adds a byte to painted.
; In: A.  Out: X = painted_length.  Spoils: nothing.
add_painted:
        inc painted_length
        ldx painted_length
        sta painted,x
        rts

; Reads the next letter or mark of a field.
; In: Y = cursor; A = what stands there; reading.
; Out: A = its colour; cursor = the place after it. After a > in a Response, every colour is not_said_colour.
; Spoils: as read_response.
colour_of_next:
.scope
        ldx reading
        bne _marks
        inc cursor
_said:  lda said_colour
        rts
_marks: cpy #1
        bne _read
        cmp _first_marks-1,x
        bne _read
        inc cursor
        bne _not_said           ; Always.
_read:  cpx #response_marks
        beq _response
        jsr read_mark
        bcc _text
        cmp #hash
        beq _filled_in
        cmp #percent
        bne _named
        jsr read_operand        ; What the number is compared with.
        jmp _not_said

_response:
        jsr read_response
        bcs _mark
        bmi _not_said           ; The & of a remark.
        cmp #greater
        bne _text
        bit switches
        bvc _said
        lda #not_said_colour
        sta said_colour
        sta filling_colour
        rts
_mark:  ldx sign                ; Any part of a sum is not said.
        bne _not_said
        ldx next_sign
        bne _not_said
        cmp #dollar
        beq _filled_in
        cmp #percent
        beq _filled_in
_named: cmp #caret_sign
        beq _said
_not_said:
        lda #not_said_colour
        rts
_text:  cmp #star
        bne _said
_filled_in:
        lda filling_colour
        rts
_first_marks:                   ; These are marks only at the start of a Keyword and of a Response.
        .byte greater, exclamation
.scend

; Writes painted, wrapped between words, and fills its rows out with spaces so that nothing flickers.
; In: Y = the first row; A = how many rows plain text can need; character, wipes.
; Out: nothing.  Spoils: A, X, Y, initial, size, position.
write_painted:
.scope
.alias _rows_left initial
.alias _room size
.alias _word_start position
        sta _rows_left
        ldx #0
        jsr move_cursor
        jsr read_switches
        bcc _start
        inc _rows_left          ; For the gaps that marks may add.
_start: lda #filled_in_colour   ; It ends the last word.
        jsr add_painted
        ldy #1
_row:   lda #row_width+1
        sta _room
_word:  cpy painted_length
        bne _more
        bit wipes
        bmi _fill
        rts
_more:  sty _word_start
        ldx _room
_scan:  dex
        bmi _too_long
        iny
        lda painted,y
        bpl _scan
        stx _room
_write: ldx _word_start
_put:   lda painted,x
        jsr oswrch
        inx
        stx _word_start
        cpy _word_start
        bne _put
        lda painted,y
        bmi _word
        dey                     ; The word goes on in the next row, which needs its colour again.
        pla
        sta painted,y
        bne _next               ; Always.
_too_long:
        ldx _word_start
        lda _room
        cmp #row_width+1
        bne _later
        lda painted,x           ; A word too long for a row is broken at the edge.
        pha
        bne _write              ; Always.
_later: ldy _word_start
_fill:  ldx _room
        beq _next
        lda #space
        jsr write_many
_next:  dec _rows_left
        bne _row
        rts
.scend
