; The code that only readying a story needs.

.if not tape
; BASIC. Makes frames of some free memory, as far as there is room in their table.
; In:     target and count = its start and its end.
; Out:    the frames' tables; frame_count.
; Spoils: A, X, target.
add_frames:
.scope
_next:  ldx frame_count
        cpx #most_frames
        bcs _done
        lda target
        sta frame_lows,x
        lda target+1
        sta frame_highs,x
        inc target+1
        lda count
        cmp target
        lda count+1
        sbc target+1
        bcc _done
        lda #255
        sta held_highs,x
        inc frame_count
        bne _next               ; Always.
_done:  rts
.scend

; BASIC. As look_for_books, whose part this one lies over. It takes any Response that starts with < for one.
; In:     character.
; Out:    fault, not 0 if it may have a book.
; Spoils: A, X, Y, record.
look_for_partners_books:
.scope
        lda #0
        jsr seek
        ldy #at_pairs
        lda (character),y
        sta fault
        beq _done
_pair:  jsr skip_field
        ldy #1
        lda (record),y
        cmp #less
        beq _done
        jsr skip_field
        dec fault
        bne _pair
_done:  rts
.scend

; BASIC. Gives the name that the person's progress is kept under.
; In:     person.
; Out:    entry = that in lower case, with zeros after its carriage return.
; Spoils: A, X, Y.
name_owner:
.scope
        ldx #0
        ldy #255
_next:  tya
        and person,x
        jsr fold
        sta entry,x
        cmp #cr
        bne _on
        iny                     ; From here on, nothing gets through.
_on:    inx
        cpx #max_player_name+1
        bcc _next
        rts
.scend

; BASIC. Writes blank progress after the story's head.
; In:     side; entry, as name_owner gives it.
; Out:    that progress.
; Spoils: as copy_progress.
blank_progress:
.scope
        lda #0
        tax
        sec
        jsr copy_progress
        ldx #0
_next:  txa
        clc
        adc #at_progress_header
        tay
        lda entry-at_person,x
        cpx #at_person
        bcs _put
        lda (character),y
_put:   pha
        tya
        clc
        adc #header_size        ; The head ends with the header that this copies.
        tay
        pla
        sta (character),y
        inx
        cpx #at_remembered
        bcc _next
        rts
.scend
.endif
