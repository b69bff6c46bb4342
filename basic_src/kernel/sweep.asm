; A disc gives up one long file far sooner than several short ones. So the core's file starts with the small
; parts that the boot needs, and with this code, which puts them in their places. All that is loaded where
; the talk part belongs. Nothing here checks a part: PROCneed does, before each is used.

.alias look_up_file 5
.alias load_whole_file 255
.alias swept 91                 ; For places_mark: this code is in memory, and has yet to load the talk part.

; BASIC. Sets up the core. Then, unless there are characters to be kept, it places the menus and the list,
; and loads setup and the editor between them.
; In: nothing.  Out: as set_up; places_mark = swept, if that was done.  Spoils: A, X, Y, the plan, file_block.
finish_sweep:
.scope
        jsr set_up
        lda places_mark
        cmp #in_use
        beq _done
        lda part_starts+[2*[list_part-1]]+1
        cmp #>[sweep_start-list_length]
        bcs _done               ; With so high a PAGE, the parts would land on those that are still to move.
        lda #swept
        sta places_mark

        ldx #_ears-_row_size-_menus
_add:   clc                     ; The rows before the ears' count from the floor.
        lda _menus,x
        adc floor
        sta _menus,x
        lda _menus+1,x
        adc floor+1
        sta _menus+1,x
        txa
        sbc #_row_size-1        ; The clear carry takes one more.
        tax
        bcs _add

        ldx #_menus-_menus
        jsr _move
        ldx #_list-_menus
        jsr _move
        ldx #_editor-_menus
        bne _load               ; Always.
_done:  rts

; BASIC. Places the ears and loads the talk part, so that a dialogue needs no disc. The Choice page does this
; once it has been drawn. With a high PAGE they cover the list and the editor, but never setup.
; In: places_mark = swept.  Out: places_mark = in_use.  Spoils: A, X, Y, the plan, file_block.
sweep_in_talk:
        lda #in_use
        sta places_mark
        lda part_starts+[2*[editor_part-1]]+1
        cmp #>ears_start
        bcs _done
        ldx #_ears-_menus
        jsr _move
        ldx #_talk-_menus
        ; Falls through.

; Loads a file, if it has the right length.
; In: X = its row.  Out: nothing.  Spoils: A, X, Y, file_block.
_load:  stx scratch
        lda #look_up_file
        jsr _file
        ldx scratch
        lda file_block+10       ; The length.
        cmp _menus+2,x
        bne _done
        lda file_block+11
        cmp _menus+3,x
        bne _done
        lda #load_whole_file
_file:  pha
        lda #0
        ldy #17
_clear: sta file_block,y
        dey
        bpl _clear
        lda _menus,x
        sta file_block+2
        lda _menus+1,x
        sta file_block+3
        ldy _menus+4,x
        ldx #0
_name:  lda _names,y            ; The name is copied, because the talk part lands on this code.
        sta file_name,x
        iny
        inx
        cmp #cr
        bne _name
        ldx #<file_name
        stx file_block
        ldx #>file_name
        stx file_block+1
        pla
        ldx #<file_block
        ldy #>file_block
        jmp osfile              ; For the same reason, a load must return straight to BASIC.

; Moves a part.
; In: X = its row.  Out: nothing.  Spoils: A, X, Y, the plan.
_move:  jsr start_plan
        ldy #0
        sty change
_plan:  lda _menus,x
        sta target,y            ; count and source follow it.
        inx
        iny
        cpy #_row_size
        bne _plan
        jmp make_change

; Each row is a place, a length, and either where the part has landed or which name its file has.
.alias _row_size 6
_menus: .word menus_start, menus_length, sweep_start
_list:  .word list_start, list_length, sweep_start+menus_length
_editor:
        .word setup_start, editor_file_length, 0
_ears:  .word ears_start, ears_length, sweep_start+menus_length+list_length
_talk:  .word talk_start, talk_length, _talk_name-_names

_names: .invoke editor_file
_talk_name:
        .invoke talk_file
.scend
