; Guests. Everybody who gives no name is called YOU, so what one tells must not reach the next.
; store_memory keeps a guest's words as notes, which end with the dialogue.

; Gives: the zero flag set if person is YOU, in any case.  Spoils: A, X.
is_guest:
.scope
        ldx #4                  ; The three letters and the cr.
_next:  lda person-1,x
        jsr fold
        cmp name_you-1,x
        bne _done
        dex
        bne _next
_done:  rts
.scend

; BASIC. Ends character's last dialogue: a restart, or T in the editor, passes no Choice page to do that.
; For a guest it also forgets whatever is still held under YOU. The file may have come with it, or an
; earlier guest may have claimed memories that had no owner.  Changes: record.  Spoils: A, X, Y, word.
clear_last_dialogue:
.scope
        ldy #at_switches
        lda (character),y
        and #scripted_bit
        beq _done
        jsr is_guest
        bne _done
        jsr find_memories
        jsr open_memories
        cmp #field_mark         ; Only a heading starts so. Without one, the memories are nobody's yet.
        bne _done
        jsr forget_all
_done:  jmp settle_memories
.scend
