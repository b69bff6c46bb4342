; Reading a story's pages, which come from the disc when no frame holds them.

.alias read_from_pointer 3      ; For OSGBPB.
.alias story_error $80          ; BASIC's handler treats it as one of the filing system's.

; Reads the next byte of the story.
; In:     frame, next_place_read.
; Out:    A, and the flags for it; Y = its place in frame.
; Spoils: nothing but the carry, and what find_page spoils.
next_byte_read:
.scope
        ldy next_place_read
        beq _finished
        inc next_place_read
        lda (frame),y
        rts
_finished:
        jsr turn_page
        jmp next_byte_read
.scend

; Reads the next field of a list.
; In:     as next_byte_read.
; Out:    word = its first byte; Y = size = its length, and the zero flag set at the end of the list.
; Spoils: A.
next_field:
.scope
_read:  jsr next_byte_read
        cmp #next_page
        bcc _field
        jsr turn_page
        jmp _read
_field: and #length_bits
        sta size
        adc next_place_read
        sta next_place_read
        tya
        clc
        adc frame
        sta word
        lda frame+1
        adc #0
        sta word+1
        ldy size
        rts
.scend

; Goes to the start of the next page.
; In:     page_number.
; Out:    as find_page; next_place_read.
; Spoils: as find_page.
turn_page:
        lda #page_start
        sta next_place_read
        lda #1
        ; Falls through.

; Goes on by A pages.
; In:     A, page_number.
; Out:    as find_page.
; Spoils: as find_page.
pass_pages:
        clc
        adc page_number
        sta page_number
        bcc find_page
        inc page_number+1
        ; Falls through.

; Finds the frame that holds a page, or reads the page into one. Of the frames that take turns, it never uses
; the locked one, and it uses one that holds the present room or topic only if they all do.
; In:     page_number.
; Out:    frame.
; Spoils: A, Y, target, count.
find_page:
.scope
.alias _tries_left count
        txa
        pha
        ldx page_number
        lda page_number+1
        bne _search
        cpx pinned_count
        bcs _search
        cmp held_highs,x
        beq _found
        bne _read               ; Always.
_search:
        ldx frame_count
        stx _tries_left
_next:  dex
        cpx pinned_count
        bcc _choose
        lda held_lows,x
        cmp page_number
        bne _next
        lda held_highs,x
        cmp page_number+1
        bne _next
_found: lda frame_lows,x
        sta frame
        lda frame_highs,x
        sta frame+1
        pla
        tax
        rts

_choose:
        inc last_filled
        ldx last_filled
        cpx frame_count
        bcc _judge
        ldx pinned_count
        stx last_filled
_judge: lda frame_highs,x
        cmp locked_frame
        beq _choose
        dec _tries_left
        bmi _read
        sec
        lda held_lows,x
        sbc cells+cell_kept_from
        tay
        lda held_highs,x
        sbc cells+cell_kept_from+1
        bne _read
        cpy cells+cell_kept_count
        bcc _choose
_read:  txa
        pha
        jsr read_page
        pla
        tax
        bpl _found              ; Always.
.scend

; Reads a page from the disc, and raises an error unless it is whole and is this story's. DFS may have only
; one file open, so the story shares the books' handle, and has it while book_name starts with 0.
; In:     page_number; X = a frame.
; Out:    that frame, and its entries.
; Spoils: A, X, Y, target, count.
read_page:
.scope
.alias _to_read $40
        lda #0
        ldy #12
_clear: sta read_block,y
        dey
        bne _clear
        sta count
        lda frame_lows,x
        sta read_block+1
        sta target
        lda frame_highs,x
        sta read_block+2
        sta target+1
        lda page_number
        sta held_lows,x
        clc
        adc #head_pages
        sta read_block+10
        lda page_number+1
        sta held_highs,x
        adc #0
        sta read_block+11
        iny
        sty read_block+6        ; 256 bytes.
        sty count+1

        lda book_name
        beq _open
        lda #0
        sta book_name
        tay
        jsr osfind              ; Closes any book.
        lda #_to_read
        ldx #<story_name
        ldy #>story_name
        jsr osfind
        sta book_handle
_open:  lda book_handle
        beq _wrong
        sta read_block
        lda #read_from_pointer
        ldx #<read_block
        ldy #>read_block
        jsr osgbpb
        bit escape_flag
        bmi _stopped

        jsr add_up_bytes
        eor story_seed
        eor page_number
        bne _wrong
        txa
        eor story_seed+1
        eor page_number+1
        bne _wrong
        rts
_stopped:
        jsr end_printed_line
        jmp abandon
_wrong: jsr end_printed_line
        brk
        .byte story_error, "Damaged story, or wrong disc.", 0
.scend

; BASIC. While the person reads, this fetches the pages that the next line may need: those that are pinned,
; and the present room's or topic's. It stops if a key is pressed.
; In:     the cells.
; Out:    nothing.
; Spoils: everything.
read_ahead:
.scope
.alias _count_keys 128
        ldx #0
        stx locked_frame
        stx page_number+1
_pinned:
        stx page_number
        jsr _fetch
        cpx pinned_count
        bcc _pinned
        lda cells+cell_kept_from
        sta page_number
        lda cells+cell_kept_from+1
        sta page_number+1
_kept:  txa                     ; X goes on counting frames.
        sbc pinned_count        ; The carry is set.
        cmp cells+cell_kept_count
        bcs _done
        jsr _fetch
        inc page_number
        bne _next
        inc page_number+1
_next:  txa
        cmp frame_count
        sec
        bne _kept
_done:  rts

_fetch: inx
        txa
        pha
        lda #_count_keys
        ldx #255
        jsr osbyte
        cpx #1
        pla
        tax
        bcs _done
        jmp find_page
.scend
