; A lower part is linked for a floor of 0, and ends with a list of its addresses: see build/relocation.py.

; BASIC. Adds floor to each of those, unless that has been done.
; Takes: character = source = the part, as check_checksum leaves them.
place_part:
.scope
.alias _list record             ; The last 256 bytes of the part.
.alias _address target
.alias _place scratch
        ldx #_list
        jsr point_past_character
        dec _list+1
        ldx #_address
        jsr copy_character
        ldy #255
        lda (_list),y
        beq _done
_next:  sty _place
        pha
        cmp #skip_distance
        bcc _go
        lda #skip_distance-2    ; The carry adds one.
_go:    jsr advance
        pla
        cmp #skip_distance
        bcs _on
        ldy #0
        lda (_address),y
        adc floor
        sta (_address),y
        iny
        lda (_address),y
        adc floor+1
        sta (_address),y
_on:    ldy _place
        dey
        lda (_list),y
        bne _next
        ldy #255
        sta (_list),y
        jmp write_checksum
_done:  rts
.scend
