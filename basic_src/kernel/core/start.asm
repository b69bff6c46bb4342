; What RUN and GOTO 100 do each time. set_up.asm has what is done only after a load.

.alias read_top_of_memory $84

; BASIC. Tests whether the core is whole, and was set up for the machine as it now is.
; In: nothing.  Out: A = 0 if so; filing_system, if it is whole.  Spoils: X, character, and as check_checksum.
check_core:
.scope
        lda #<kernel_start
        sta character
        lda #>kernel_start
        sta character+1
        jsr check_checksum
        bne _done
        tay                     ; With A and Y both 0, OSARGS gives the filing system's number.
        jsr osargs
        sta filing_system
.if tube
        lda #read_top_of_memory ; That changes with the BASIC.
        jsr osbyte
        cpy own_top
        bne _done
.else
        cmp unsafe_filing_system
        bcs _done               ; A is not 0, since no filing system as low as that is unsafe.
.endif
        lda basic_page
        eor own_page
_done:  rts
.scend

; This must follow check_core and all that it calls: see startup/load_kernel.bas.
character_signature:
        .dword signature

; BASIC. Takes up the places of A and B as the last run left them, or else starts with both empty.
; After BREAK, or anything else typed since, a character is kept only if it is still whole.
; In: places_mark.  Out: bounds, status; as use_core.  Spoils: A, X, Y, side, the plan.
open_places:
.scope
        ldx #bounds_size-1
        lda #0
        sta claimed
        sta caret
        sta draft_limit
        ldy places_mark
        cpy #in_use
        beq _finish
_empty: lda empty_bounds,x
        sta bounds,x
        lda #0
        sta pending,x           ; With the flags that follow it, and two bytes of bounds that are yet to be set.
        dex
        bpl _empty
_finish:
        jsr finish_change
        jsr seal
        lda #1
        jsr _judge              ; B is judged by a call, and A by falling through.
        lda #0
_judge: jsr select_side
        ldy #at_story_letter-1  ; A story is kept too.
_sign:  lda (character),y
        cmp character_signature,y
        bne _drop
        dey
        bpl _sign
        jsr check_checksum
        beq _keep
_drop:  ldx side
        lda #absent
        sta status,x
_keep:  jsr trim
.scend
        ; Falls through.

; Leaves BASIC knowing only the core's routines.
; In: nothing.  Out: routine_lists.  Spoils: A, Y. It keeps the carry.
use_core:
.scope
        ldy #3
_next:  lda kernel_start+at_routines,y
        sta routine_lists,y
        dey
        bpl _next
        rts
.scend
