; A lower part is linked for a floor of 0, and ends with a list of its addresses: see build/relocation.py.

; BASIC. Adds floor to each of those, unless that has been done, and seals the part again.
; In: character = source = the part, as check_checksum leaves them.
; Out: the part.
; Spoils: A, X, Y, record, target, count, scratch, sum_of_sums.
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
        beq _done               ; The last byte is made 0 once the list has been used.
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
        adc floor               ; The carry is clear.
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
        sta (_list),y           ; A is 0.
        jmp write_checksum
_done:  rts
.scend
