; The instructions that set and test a story's cells and flags.

; Obeys POKE.
poke_step:
.scope
.alias _left initial
        jsr read_two_bytes
        sta _left
_next:  jsr next_byte_read
        sta cells,x
        inx
        dec _left
        bne _next
        rts
.scend

; Obeys PUT.
put_step:
        jsr read_cell_and_byte
        sta cells,x
        rts

; Obeys IS.
is_test:
        jsr read_cell_and_byte
        eor cells,x
        ; Falls through.

; As end_test, for a test that holds if A is 0.
end_test_of_0:
        eor #255
        cmp #255
        jmp end_test

; Reads a cell and a byte, either of which may stand for another.
; In:     nothing.
; Out:    X = the cell; A = the byte.
; Spoils: Y.
read_cell_and_byte:
.scope
        jsr next_byte_read
        cmp #where_it_is
        bne _cell
        lda cells+cell_it
_cell:  tax
        jsr next_byte_read
        cmp #is_here
        bne _done
        lda cells+cell_room
_done:  rts
.scend

; Obeys SET_FLAG.
set_flag_step:
        jsr read_flag
        ora (remembered),y
        sta (remembered),y
        rts

; Obeys CLEAR_FLAG.
clear_flag_step:
        jsr read_flag
        eor #255
        and (remembered),y
        sta (remembered),y
        rts

; Obeys FLAG.
flag_test:
        jsr read_flag
        and (remembered),y
        cmp #1
        jmp end_test

; Reads which flag is meant.
; In:     memories_at.
; Out:    remembered and Y = its byte; A = its bit.
; Spoils: X.
read_flag:
        jsr read_two_bytes
        jsr point_at_memories
        inc remembered+1
        stx scratch
        ldy scratch
        rts

; Reads the next two bytes.
; In:     as next_byte_read.
; Out:    X = the first; A = the second.
; Spoils: Y.
read_two_bytes:
        jsr next_byte_read
        tax
        jmp next_byte_read
