; The pointer in a list, whose items run down the body of the page and then across.

.alias list_top 4
.alias list_rows 14
.alias right_arrow 93

; Moves the pointer for an arrow key.  Takes: A = the key.
step_pointer:
.scope
        and #3
        tax
        lda pick
        bmi _first              ; Any arrow leads to the first item, to begin with.
        clc
        adc _steps,x
        cmp #256-list_rows
        bcc set_pointer
_first: lda #0
        beq set_pointer
_steps: .byte 256-list_rows, list_rows, 1, 255
.scend

; Takes: A = an item; one past the end means the last.
set_pointer:
.scope
        cmp pick_count
        bcc _known
        lda pick_count
        sbc #1
_known: ldx pick
        sta pick
        lda #space
        jsr print_at_item
.scend
        ; Falls through.

; BASIC.
show_pointer:
        lda #right_arrow
        ldx pick
        ; Falls through.

; Takes: A = a character; X = an item.
print_at_item:
.scope
        pha
        lda #0
_column:
        ldy #list_top
_row:   dex
        bmi _found
        iny
        cpy #list_top+list_rows
        bcc _row
        adc column_step
        jmp _column
_found: tax
        jsr move_cursor
        pla
        jmp oswrch
.scend
