; The machine's settings, and other dealings with the operating system.

; OSBYTE numbers that read and write one setting each, and the values that Talkback wants.
settings:
        .byte 196               ; No auto-repeat, so that a held key counts once.
        .byte 202               ; CAPS LOCK and SHIFT LOCK off.
        .byte 204               ; What comes in at the serial port stays out of page &A.
        .byte 225, 226, 227, 228 ; Function keys give nothing.
        .byte 229, 230          ; ESCAPE interrupts, and empties the buffers.
        .byte 236               ; Output goes to the screen alone.
        .byte 237               ; Cursor keys give codes.
our_settings:
        .byte 0, locks_off, 1, 0, 0, 0, 0, 0, 0, 0, 1
.alias setting_count our_settings-settings
.alias repeat_setting 0
.alias locks_off $30            ; For the next setting.

; BASIC. As claim_machine, and forgets the routines of the parts, which may since have been overwritten.
; In: as claim_machine.  Out: as claim_machine.  Spoils: as claim_machine.
recover:
        jsr use_core
        ; Falls through.

; BASIC. Makes our settings. Every error leads here, so it also keeps what was being typed.
; In: claimed, 0 if the settings are the owner's.
; Out: owners_settings, if they were; claimed.
; Spoils: A, X, Y, source, scratch.
claim_machine:
.scope
        jsr keep_draft
        ldy #setting_count-1
_next:  lda our_settings,y
        jsr write_setting
        ldx claimed
        bne _kept
        sta owners_settings,y
_kept:  dey
        bpl _next
.scend
note_claim:
        sty claimed             ; Y is 255 from the loop above, or 0 from release_machine.
        ; Falls through.

; Makes the keyboard's lights agree with its locks.
; In: nothing.  Out: nothing.  Spoils: A, X, Y.
show_locks:
        lda #118
        jmp osbyte

; BASIC. Puts back the owner's settings.
; In: owners_settings.  Out: claimed = 0.  Spoils: A, X, Y, scratch.
release_machine:
.scope
        ldy #setting_count-1
_next:  lda owners_settings,y
        jsr write_setting
        dey
        bpl _next
        iny
        beq note_claim          ; Always.
.scend

; BASIC. Readies the keyboard for text: keys repeat as the owner likes, and the locks are off.
; In: nothing.  Out: nothing.  Spoils: as seal, and scratch.
start_typing:
        jsr seal                ; As before any wait, for BREAK may come next.
        lda owners_settings+repeat_setting
        jmp ready_keyboard

; BASIC. Readies the keyboard for menus again. Under SHIFT LOCK their number keys would be dead.
; In: nothing.  Out: nothing.  Spoils: A, X, Y, scratch.
stop_typing:
        lda #0
ready_keyboard:
        ldy #repeat_setting
        jsr write_setting
        iny
        lda #locks_off
        jsr write_setting
        jmp show_locks

; Changes one of the settings.
; In: Y = its place in the table; A = its value.  Out: A = its old value.  Spoils: X, scratch.
write_setting:
.scope
.alias _setting scratch
        sty _setting
        tax
        lda settings,y
        ldy #0
        jsr osbyte
        ldy _setting
        txa
        rts
.scend

; BASIC. Reads a counted run of a file, so that a tape file of any length stays in its place.
; In: Y = the file's handle; target; count, not 0.
; Out: fault, not 0 if the file ended first.
; Spoils: A, X, target, count.
read_bytes:
.scope
        sty fault               ; An open file's handle is never 0, so it serves as the fault until all is read.
_next:  jsr osbget
        bcs _done
        ldx #0
        sta (target,x)
        inc target
        bne _count
        inc target+1
_count: lda count
        bne _low
        dec count+1
_low:   dec count
        lda count
        ora count+1
        bne _next
        sta fault
_done:  rts
.scend

; BASIC. Raises an error, which is the only way to leave nested procedures with the stack tidy.
; Its number says where to go next, so neither the editor nor the dialogue need call the other.
; In: nothing.  Out: it does not return, and ERR is the number.
.alias abandoned 94
.alias for_dialogue 95
.alias for_pair 96
.alias for_new_pair 99          ; Its last two bits are the editor's key for adding a pair.
leave_for_dialogue:
        brk
        .byte for_dialogue
leave_for_pair:
        brk                     ; Each BRK also ends the empty message of the error before it.
        .byte for_pair
leave_for_new_pair:
        brk
        .byte for_new_pair
abandon:
        brk
        .byte abandoned, 0
