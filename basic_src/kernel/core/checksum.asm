; Checksums, of characters and of the program's parts, which start with the same kind of header.
; This file comes first, so that checking the kernel relies on little of it.

; BASIC. Checks the checksum of a character or a part.
; In: character.
; Out: A = 0, and the zero flag set, if it is right; source = character.
; Spoils: X, Y, target, count, sum_of_sums.
check_checksum:
.scope
        lda character
        sta source
        lda character+1
        sta source+1
        jsr add_up
        eor (source),y
        bne _done
        iny
        txa
        eor (source),y
_done:  rts
.scend

; A damaged length must not take the sum on through the hardware's registers.
.alias longest_pages 64

; Adds up a character or a part, from its header's length on.
; In: source = the header.  Out: A = the sum; X = sum_of_sums; Y = at_checksum.  Spoils: target, count.
add_up:
        lda source
        sta target
        lda source+1
        sta target+1
        ldy #at_length
        lda (source),y
        sta count
        iny
        lda (source),y
        and #longest_pages-1
        sta count+1
        ldy #at_version
        lda (source),y
        ldy #at_length
        cmp #first_version
        bcs add_up_from

; A part has 0 in place of a version. Parts are checked before almost every page, so their whole pages are added
; up more than twice as fast: each carry runs on, and only every fourth sum goes into the sum of sums.
; build/part_checksum.py does the same.
.scope
        sta sum_of_sums
        ldx count+1
        beq add_up_rest
        iny                     ; To a multiple of four.
_four:  adc (target),y
        iny
        adc (target),y
        iny
        adc (target),y
        iny
        adc (target),y
        tax
        adc sum_of_sums
        sta sum_of_sums
        txa
        iny
        bne _four
        inc target+1
        dec count+1
        bne _four
        beq add_up_rest         ; Always.
.scend

; BASIC. Adds up any run of bytes.
; In: count bytes at target.  Out: as add_up.  Spoils: target, count.
add_up_bytes:
        ldy #0
        ; Falls through.

; As add_up_bytes, but leaves out the first few.
; In: Y = how many; target, count.  Out: as add_up.  Spoils: target, count.
add_up_from:
.scope
.alias _next_byte target
        lda #0
        sta sum_of_sums
        ldx count+1
        beq add_up_rest
_page:  clc                     ; Whole pages first, since their loop needs no comparison.
        adc (_next_byte),y
        tax
        clc
        adc sum_of_sums
        sta sum_of_sums
        txa
        iny
        bne _page
        inc _next_byte+1
        dec count+1
        bne _page
add_up_rest:
        cpy count
        beq _done
        clc
        adc (_next_byte),y
        tax
        clc
        adc sum_of_sums
        sta sum_of_sums
        txa
        iny
        bne add_up_rest         ; Always: Y reaches count before it wraps.
_done:  ldy #at_checksum
        ldx sum_of_sums
        rts
.scend

; Notes that a character has changed, and that its checksum is out of date.
; In: side.  Out: status, unsealed.  Spoils: A, X.
touch:
        ldx side
        lda #changed
        sta unsealed,x
        sta status,x
        rts

; BASIC. Brings the checksum of each changed character up to date, so that it can be saved. This is the slow
; part of an edit, so BASIC leaves it until the page has been drawn. GOTO 100 does it too.
; In: unsealed.  Out: the checksums.  Spoils: A, X, Y, source, target, count, sum_of_sums.
seal:
.scope
        ldx #1
_side:  lda unsealed,x
        beq _next
        txa
        pha
        asl                     ; Each side has four bytes of bounds, and the first two are its start.
        asl
        tax
        jsr read_bound
        jsr write_checksum
        pla
        tax
        lda #0
        sta unsealed,x
_next:  dex
        bpl _side
        rts
.scend

; Works out a checksum, and puts it in its header.
; In: source = the header.  Out: the checksum.  Spoils: A, X, Y, target, count, sum_of_sums.
write_checksum:
        jsr add_up
        sta (source),y
        iny
        txa
        sta (source),y
        rts
