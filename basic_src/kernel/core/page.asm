; The frame of a page: its title, its bottom row, and the rule between its body and its foot.

.alias rule_row 18

; BASIC. Clears the screen, hides the cursor and draws the frame.
; In: shown = the title.  Out: nothing.  Spoils: A, X, Y, cursor, unpacked.
draw_page:
.scope
.alias _yellow 131
.alias _blue 132
.alias _white 135
.alias _double_height 141
.alias _blue_graphics 148
.alias _new_background 157
        jsr hide_cursor         ; It leaves X = 0, as unpack needs.
        jsr unpack
        ldx #0
_next:  lda _frame,x
        jsr oswrch
        cmp #_yellow            ; The title follows each of these.
        bne _on
        ldy #0
_title: lda unpacked,y
        iny
        jsr osasci
        cmp #cr
        bne _title
_on:    inx
        cpx #_end-_frame
        bcc _next
        lda #comma              ; After a graphics colour, a comma is a thin bar.
        ldx #row_width
        jmp write_many

_frame: .byte 26, 12            ; No window, and a clear screen.
        .byte _blue, _new_background, _double_height, _yellow
        .byte _blue, _new_background, _double_height, _yellow
        .byte 31, 0, 24, _blue, _new_background, _white, "Press ESCAPE for Choice page"
        .byte 31, 0, rule_row, _blue_graphics
_end:
.scend
