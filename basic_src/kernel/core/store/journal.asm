; Making a change so that BREAK cannot leave half of it done. A change is planned first, without
; touching a character. One write to `pending` then commits it, and finish_change can be run again
; from any point, which GOTO 100 does.
;
; A plan is: count bytes to move from source to target; the bits below, in `change`; new_bounds;
; and, as those bits ask, new_header for character, and key_text and response_text for record.

.alias change whole
.alias removing 1
.alias adding 2
.alias replacing removing+adding
.alias then_add 4               ; Afterwards, add the same record again as number edit_number.
.alias under_way $40
.alias with_header $80

; Starts a plan that changes nothing.
; In: character.  Out: new_header, new_bounds.  Spoils: A, Y.
start_plan:
.scope
        ldy #header_size-1
_header:
        lda (character),y
        sta new_header,y
        dey
        bpl _header
        ldy #bounds_size-1
_bounds:
        lda bounds,y
        sta new_bounds,y
        dey
        bpl _bounds
        rts
.scend

; Commits the plan, but does not yet carry it out.
; In: the plan.  Out: journal, pending.  Spoils: A, X.
commit:
.scope
        ldx #plan_size-1
_keep:  lda plan,x
        sta journal,x
        dex
        bpl _keep
        inx
        stx pages_moved
        stx next_pages_moved
        stx bytes_moved
        lda change
        ora #under_way
        sta pending             ; From this write on, the change is sure to be made.
        rts
.scend

; Commits the plan and carries it out.
; In: the plan.  Out: as finish_change.  Spoils: as finish_change.
make_change:
        jsr commit
        ; Falls through.

; BASIC. Carries out whatever is left of the committed change. Each step can be repeated: a byte's place is
; noted before it is copied, and the next byte is the first that could overwrite it. A page is turned in three
; writes, of which the first decides.
; In: pending, journal.
; Out: the characters and bounds; character and record as they were planned.
; Spoils: A, X, Y, target, count, source, size, scratch; after then_add, as edit_record.
finish_change:
.scope
.alias _downwards size          ; Top bit set: target is below source, so the first byte goes first.
.alias _page_length scratch     ; 0 for a whole page.
_page:  ldx #plan_size-1
_read:  lda journal,x
        sta plan,x
        dex
        bpl _read
        bit pending
        bvc _afterwards         ; Bit 6 is under_way.
        ldy bytes_moved
        lda next_pages_moved
        cmp pages_moved
        beq _turned
        ldy #0
        sty bytes_moved
        sta pages_moved
_turned:
        sec
        lda source
        sbc target
        sta _page_length
        lda source+1
        sbc target+1
        ror _downwards          ; The carry is set if source is the higher.
        ora _page_length
        beq _moved              ; Source and target are the same.
        sec
        lda count+1
        sbc pages_moved
        bcc _moved
        bit _downwards
        bpl _which              ; Upwards, the pages go from the last to the first.
        lda pages_moved
_which: ldx #0                  ; A = the page to move now. The last of them is the short one.
        cmp count+1
        bne _whole
        ldx count
        beq _turn
_whole: stx _page_length
        tax
        clc
        adc source+1
        sta source+1
        txa
        adc target+1
        sta target+1
        bit _downwards
        bpl _upwards
_down:  sty bytes_moved
        lda (source),y
        sta (target),y
        iny
        cpy _page_length
        bne _down
_turn:  inc next_pages_moved
        bne _page               ; Always: no change moves 256 pages.
_upwards:
        tya                     ; A place of 0 means that the page has not been started.
        bne _up
        ldy _page_length
_up:    sty bytes_moved
        dey
        lda (source),y
        sta (target),y
        tya
        bne _up
        beq _turn               ; Always.

_afterwards:
        lda pending
        beq done_changing       ; Otherwise only then_add is left.
        jmp add_numbered

_moved: ldy #bounds_size-1
_bounds:
        lda new_bounds,y
        sta bounds,y
        dey
        bpl _bounds
        lda pending
        and #adding
        beq _written
        jsr write_record
_written:
        lda pending
        bpl _finished           ; Bit 7 is with_header.
        ldy #header_size-1
_header:
        lda new_header,y
        sta (character),y
        dey
        bpl _header
        jsr touch
_finished:
        lda pending
        and #then_add
        sta pending
        bne _afterwards         ; If it is 0, the change is over.
done_changing:
        rts
.scend
