; A story's things: finding the one that a line names, and doing something with each.

.alias it_size cell_topic-cell_it ; All the cells that are about `it`.

; Obeys NAME_THING. A thing from a second list wins only if its name stands further left.
name_thing:
.scope
        ldx #1
        stx reached
        stx searching
        lda cells+cell_named
        bne _visit
        ldx #no_place
        stx best_start
_visit: ldx #for_things
        jmp visit_next
.scend

; Obeys EACH_THING. Afterwards `it` is what it was before.
each_thing:
.scope
        ldx #it_size-1
_keep:  lda cells+cell_it,x
        pha
        dex
        bpl _keep
        jsr read_two_bytes
        stx loop_body
        sta loop_body+1
        ldx #for_things
        jsr visit_next
        ldx #0
        stx loop_body+1
_back:  pla
        sta cells+cell_it,x
        inx
        cpx #it_size
        bne _back
        rts
.scend

; The worker for a list of things. It passes over those that are neither here nor carried.
go_through_things:
.scope
_next:  jsr next_field
        beq _done
        ldy #1
        lda (word),y
        tax
        cpx #cell_scenery
        beq _at_hand
        lda cells,x
        cmp #is_carried
        beq _at_hand
        cmp cells+cell_room
        bne _next
_at_hand:
        jsr open_story_field
        lda loop_body+1
        beq _listen
        jsr refer_to_thing
        lda loop_body
        ldy loop_body+1
        ldx #obeying
        jsr visit
        jmp _next

_listen:
        lda #thing_head+1
        jsr point_into_field
_name:  ldy #0
        lda (word),y
        and #length_bits
        beq _next
        tay
        lda #whole_words
        jsr try_words
        bcc _on
        lda position
        sta best_start
        sta cells+cell_named
        jsr refer_to_thing
        cpx #cell_scenery
        bne _on
        lda cells+cell_room
        sta cells,x
_on:    ldx #word
        jsr skip_field
        jmp _name
_done:  rts
.scend

; Makes a thing `it`.
; In:     field = the thing, in the present page.
; Out:    the cells about `it`; X = the thing's cell.
; Spoils: A, Y.
refer_to_thing:
.scope
        ldy #thing_head
_copy:  lda (field),y           ; Its two addresses.
        sta cells+cell_it_whens-2,y
        dey
        cpy #1
        bne _copy
        lda (field),y
        sta cells+cell_it
        tax
        lda page_number
        sta cells+cell_it_name
        lda page_number+1
        sta cells+cell_it_name+1
        lda field
        sbc frame               ; The carry is set.
        clc
        adc #thing_head+1
        sta cells+cell_it_name+2
        rts
.scend

; Obeys SAY_IT.
say_it:
        lda cells+cell_it_name
        sta new_page
        lda cells+cell_it_name+1
        sta new_page+1
        ldx #for_a_name
        lda cells+cell_it_name+2
        jmp visit_place
