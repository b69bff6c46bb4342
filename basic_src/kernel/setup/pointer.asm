; The pointer in a list, whose items run down the body of the page and then across.

.alias list_top 4
.alias list_rows 14
.alias right_arrow 93

; Moves the pointer for an arrow key.
; In: A = the key; pick, pick_count.  Out: pick.  Spoils: A, X, Y.
step_pointer:
.scope
        and #3                  ; Left, right, down and up become 0 to 3.
        tax
        lda pick
        bmi _first              ; Any arrow leads to the first item, to begin with.
        clc
        adc _steps,x
        cmp #256-list_rows      ; Anything higher is a step back past the first item.
        bcc set_pointer
_first: lda #0
        beq set_pointer         ; Always.
_steps: .byte 256-list_rows, list_rows, 1, 255
.scend

; Moves the pointer to an item.
; In: A = the item; one past the end means the last.  Out: pick.  Spoils: A, X, Y.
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

; BASIC. Draws the pointer.
; In: pick.  Out: nothing.  Spoils: A, X, Y.
show_pointer:
        lda #right_arrow
        ldx pick
        ; Falls through.

; Prints in the pointer's column, beside an item.
; In: A = what to print; X = the item; column_step.  Out: nothing.  Spoils: X, Y.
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
        adc column_step         ; The carry adds the one that column_step lacks.
        jmp _column
_found: tax
        jsr move_cursor
        pla
        jmp oswrch
.scend
