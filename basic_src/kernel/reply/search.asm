; Going down the speaker's list. plain.asm and the scripted files say what matches and what is usable.

.alias gathered source          ; The number of the pair at record.
.alias draw target              ; Four bytes of BASIC's RND.

; The bits of pair_states.
.alias candidate $80            ; One of the Responses being chosen from.
.alias tried $40                ; Its Keyword has been dealt with for this line.
.alias used_bits $03            ; Said in this dialogue, by A and by B.
used_by_side:
        .byte $01, $02

; BASIC. Starts a search of character's Keywords, and an empty reply.  Takes: heard.
listen:
.scope
        jsr index_line
        ldy #at_pairs
        lda (character),y
        sta pair_count
        ldy #at_scripted
        lda (character),y
        and #scripted_bit
        sta scripted
        beq _start
        jsr ready_memories
_start: lda #0
        sta pair
        sta out_length
        jsr seek
        ldx #anchor
        ldy #record
        jsr copy_pointer
        lda #space
        sta before_reply        ; So that emit drops leading spaces.
        jsr aim_at_reply
        lda #used_bits
.scend
        ; Falls through.

; Takes: A = the bits to keep in the state of each of the speaker's pairs.
mask_states:
.scope
        sta scratch
        ldx pair_count
_next:  lda pair_states,x
        and scratch
        sta pair_states,x
        dex
        bpl _next
        rts
.scend

; BASIC. Goes on down the list to a Keyword that matches and has Responses to give.
; Gives: choices = how many; 0 at the end of the list, if nothing was heard, or on ESCAPE.
next_keyword:
.scope
        lda #0
        sta remark
        sta choices
        lda folded+1
        cmp #cr
        beq _done
_pair:  ldx pair
        cpx pair_count
        bcs _done
        bit escape_flag
        bmi _done
        lda pair_states,x
        and #tried
        bne _skip
        lda scripted
        bne _scripted
        jsr plain_keyword_matches
        bcs _gather
_skip:  inc pair
        ldx #anchor
        jsr skip_record
        jmp _pair
_scripted:
        jsr scripted_keyword_matches
        bcc _skip
        lda #0
        sta tail                ; Not made until a Response asks for it.
        jsr gather
        jsr narrow_choices
        jmp _judge
_gather:
        jsr make_plain_tail
        jsr gather
_judge: lda choices
        beq _skip
_done:  rts
.scend

; Marks the pairs from anchor on that have its very Keyword as tried, and the usable ones as
; candidates.  Gives: choices.
gather:
.scope
        lda #tried|used_bits
        jsr mask_states
        jsr rewind_to_anchor
_pair:  ldy #0
        sty turn_offset
        lda (anchor),y
        cmp (record),y
        bne _skip
        and #length_bits
        tay
_same:  lda (anchor),y
        cmp (record),y
        bne _skip
        dey
        bne _same

        jsr _usable
        ldx gathered
        lda pair_states,x
        ora #tried
        bcc _state
        ora #candidate
        inc choices
_state: sta pair_states,x
_skip:  jsr next_record
        bcc _pair
        rts
_usable:
        lda scripted
        bne _scripted
        jmp plain_response_is_new
_scripted:
        jmp scripted_response_is_usable
.scend

; Gives: record = anchor, and gathered = its number.
rewind_to_anchor:
        lda pair
        sta gathered
        ldx #record
        ldy #anchor
        jmp copy_pointer

; Changes: record and gathered, to the next pair.  Gives: carry set if there is none.  Keeps: Y.
next_record:
        ldx #record
        jsr skip_record
        inc gathered
        lda gathered
        cmp pair_count
        rts

; BASIC. Says one of the Responses that next_keyword found.
; Takes: draw.
; Gives: reply; remark, not 0 if the search should go on; choices = 0 if the reply is still empty.
respond:
.scope
        lda choices
        jsr choose
        adc turn_offset
        pha
        jsr rewind_to_anchor
        pla
        tay
_pair:  ldx gathered
        lda pair_states,x
        bpl _skip
        dey
        bmi _chosen
_skip:  jsr next_record
        bcc _pair
_chosen:
        lda scripted
        bne _scripted
        ldx #word
        jsr point_at_response
        jmp finish_plain_response
_scripted:
        jmp perform_response
.scend

; BASIC. Ends the reply with a Starter.  Takes: draw.
say_starter:
        ldy #at_starters
        lda (character),y
        jsr choose
        adc pair_count
        jsr seek
        ldx #word
        jsr point_at_response
        jsr emit_text
        jmp close_text

; Takes: A = how many there are to choose from; draw.
; Gives: A = (draw AND &7FFFFFFF) MOD A, and the carry clear.  Changes: draw.
choose:
.scope
        sta size
        asl draw+3
        lsr draw+3
        lda #0
        ldx #32
_bit:   asl draw
        rol draw+1
        rol draw+2
        rol draw+3
        rol
        cmp size
        bcc _less
        sbc size
_less:  dex
        bne _bit
        clc
        rts
.scend
