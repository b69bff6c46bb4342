; Fits a newly loaded core to the machine, by filling in map.asm. This code is loaded over two buffers,
; and so can be used only straight after a load.
;
; BASIC's variables and its stack go in idle memory, if the machine has any. The lower parts and the
; characters lie above whatever does not. Only PAGE, the machine and the filing system matter, so a core
; that is loaded again finds the characters where they were.

.if tube
.alias above_basic $c000
.alias below_hibasic $8000
.else
.alias read_machine_type 129
.alias dfs_page $1900
.alias dfs_number 4
.alias dfs_spare $1300
.alias past_dfs_flags $1800
.endif

; BASIC. Fills in the map and seals the core again. It raises an error if the core is damaged.
; In: nothing.  Out: filing_system; places_mark, changed if the characters cannot be kept.
; Spoils: A, X, Y, character, and as check_checksum.
set_up:
.scope
.alias _base target             ; The lowest address that nothing has yet taken. It ends as the floor.
.if not tube
        lda basic_page
        cmp #>clear_page
        bcs _clear
        jsr vacate_low_pages
_clear:
.endif
        jsr check_core          ; Only for character and filing_system.
        jsr check_checksum      ; That leaves source at the core's header.
        beq _whole
        brk                     ; Sealing it again would hide the damage for good.
        .byte 1, "Bad", 0
_whole: lda #<main_room
        sta _base
        lda basic_page
        sta own_page
        clc
        adc #>main_room
        sta _base+1

.if first_variables_fit
.if not tube
        lda #>clear_page        ; Then this is a Second Processor, and the program has that page.
        cmp basic_page
        bcs _first_here
        lda #read_machine_type
        ldx #0
        ldy #255
        jsr osbyte
        inx
        beq _first_placed       ; A Model B gives 255, and a B+ 251.
        cpx #252
        beq _first_placed
.else
        bne _first_placed       ; Always: the page of the floor is not 0.
.endif
.endif
_first_here:
        lda _base
        sta first_variables_at
        lda _base+1
        sta first_variables_at+1
        lda #<first_room
        ldy #>first_room
        jsr _take
_first_placed:

.if tube
; Two characters will not fit below BASIC. Ordinary BASIC leaves memory free above it, and HiBASIC below it.
        lda #read_top_of_memory
        jsr osbyte
        sty own_top
        lda #>above_basic
        cpy #>[below_hibasic+256]
        bcc _high
        lda #>below_hibasic
_high:  clc                     ; BASIC's stack goes there too, and B starts where it ends.
        adc #>stack_size
        sta stack_at+1
        sta empty_bounds+5
        sta empty_bounds+7
        jsr _take_working_room
        ldx #heap_at-memory_map
        jsr _add_base
        ldx #empty_bounds-memory_map
_low:   jsr _add_base
        cpx #empty_bounds+4-memory_map
        bne _low
        ldx #part_starts-memory_map
.else
; This PAGE, with DFS or tape in use, means that DFS alone has the memory below it. With one file open,
; which is all that Talkback ever has, DFS keeps below &1300, but for its open-file flags.
.if working_room_fits
        lda basic_page
        cmp #>dfs_page
        bne _work_here
        lda #dfs_number
        cmp filing_system
        bcc _work_here
        adc #0                  ; The carry is set, so this is the first number above DFS's.
        sta unsafe_filing_system
        ldx #draft_at-memory_map
_copy:  lda _under_dfs-[draft_at-memory_map],x
        sta memory_map,x
        inx
        cpx #empty_bounds-memory_map
        bne _copy
        beq _address            ; Always.
.endif
_work_here:
        jsr _take_working_room
        ldx #draft_at-memory_map
.endif

_address:
        jsr _add_base
        cpx #part_starts+[2*list_part]-memory_map
        bne _address

        sec
        lda #<pool_limit
        sbc _base
        tax
        lda #>pool_limit
        sbc _base+1
.if not tube
        lsr                     ; Each of the two may have half.
        tay
        txa
        ror
        tax
        tya
.endif
        cmp room+1              ; A and X are the share. room keeps the lesser.
        bne _known
        cpx room
_known: bcs _enough
        stx room
        sta room+1

; Characters that another build left, or that stood on another floor, cannot be taken up.
_enough:
        ldx #3
_run:   lda kernel_start,x
        eor floor,x
        cmp last_run,x
        beq _same
        stx places_mark         ; X is below 4, so it is not in_use.
        sta last_run,x
_same:  dex
        bpl _run

        jmp write_checksum

; As _take, for the working room.
; In: _base.  Out: _base.  Spoils: A, Y.
_take_working_room:
        lda #<working_room
        ldy #>working_room
        ; Falls through.

; Sets some bytes aside.
; In: A and Y = the low and high bytes of their number.  Out: _base, past them.  Spoils: A.
_take:  clc
        adc _base
        sta _base
        tya
        adc _base+1
        sta _base+1
        rts

; Adds _base to one address in the map.
; In: X = its place.  Out: X = the place of the next.  Spoils: A.
_add_base:
        clc
        lda _base
        jsr _add                ; The low byte is added by a call, and the high by falling through.
        lda _base+1
_add:   adc memory_map,x
        sta memory_map,x
        inx
        rts

.if not tube
_under_dfs:                     ; From draft_at to stack_at.
        .word dfs_spare, dfs_spare+draft_room, dfs_spare+draft_room+swap_room-4, past_dfs_flags
        .word dfs_spare+draft_room+swap_room, dfs_spare+working_room-notes_room
.endif
.scend
