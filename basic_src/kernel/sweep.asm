; A disc gives up one long file far sooner than several short ones. So the core's file starts with the small
; parts that the boot needs, and with this code, which puts them in their places. All that is loaded where
; the talk part belongs, and so can be used only straight after the load.

; BASIC. Sets up the core. Then, unless there are characters to be kept, it places the menus and the list,
; and loads setup and the editor between them. PROCneed checks each of them before it is used.
; In: nothing.  Out: as set_up.  Spoils: A, X, Y, the plan.
finish_sweep:
.scope
.alias _look_for_file 5
.alias _load_file 255
        jsr set_up
        lda places_mark
        cmp #in_use
        beq _done
        lda part_starts+[2*[list_part-1]]+1
        cmp #>[sweep_start-list_length]
        bcs _done               ; With so high a PAGE, the parts would land on this code.
        ldx #_menus-_moves
        jsr _move
        ldx #_list-_moves
        jsr _move

        lda #_look_for_file
        jsr _file
        lda _size
        cmp #<editor_file_length
        bne _done
        lda _size+1
        cmp #>editor_file_length
        bne _done
        lda #0                  ; Looking has filled the block in. A 0 here asks for our own address.
        sta _own_address
        sta _address+2
        sta _address+3
        lda part_starts+[2*[setup_part-1]]
        sta _address
        lda part_starts+[2*[setup_part-1]]+1
        sta _address+1
        lda #_load_file
_file:  ldx #<_block
        ldy #>_block
        jmp osfile
_done:  rts

; Moves one part, to its place above the floor.
; In: X = its row in _moves.  Out: nothing.  Spoils: A, X, Y, the plan.
_move:  jsr start_plan
        ldy #0
        sty change
_plan:  lda _moves,x
        sta target,y            ; count and source follow it.
        inx
        iny
        cpy #source+2-target
        bne _plan
        clc
        lda target
        adc floor
        sta target
        lda target+1
        adc floor+1
        sta target+1
        jmp make_change

_moves:
_menus: .word menus_start, menus_length, sweep_start
_list:  .word list_start, list_length, sweep_start+menus_length

_block: .word _name
_address:
        .dword 0
_own_address:
        .dword 0
_size:  .dword 0, 0
_name:  .invoke editor_file
.scend
