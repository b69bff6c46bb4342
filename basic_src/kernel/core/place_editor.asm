; The editor part is linked for address 0, and ends with a list of its addresses: see build/relocation.py.

; BASIC. Adds the editor's real address to each of those, unless that has been done. It uses none itself.
; Takes: character = that address.
place_editor:
.scope
.alias _list source
.alias _address target
.alias _place scratch
.alias _list_offset editor_end-editor_base
        clc
        lda character
        sta _address
        adc #<_list_offset
        sta _list
        lda character+1
        sta _address+1
        adc #>_list_offset
        sta _list+1
        ldy #0
        lda (_list),y
        beq _done
_next:  sty _place
        ldx #_address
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
        adc character
        sta (_address),y
        iny
        lda (_address),y
        adc character+1
        sta (_address),y
_on:    ldy _place
        iny
        lda (_list),y
        bne _next
        tay
        sta (_list),y
        ldx #source
        ldy #character
        jsr copy_pointer
        jmp write_checksum
_done:  rts
.scend
