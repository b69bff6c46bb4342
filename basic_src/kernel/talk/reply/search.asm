; Going down the speaker's list. plain.asm and the scripted files say what matches and what is usable.
; Any routine of a reply may spoil scratch, initial, count, target, size, whole and position, so the
; headers name those only where that is all.

.alias gathered source          ; The number of the pair at record.
.alias draw target              ; Four bytes of BASIC's RND.
.alias by_starter 255           ; In answer_pair, which counts pairs from 1.

; The bits of pair_states.
.alias candidate $80            ; One of the Responses being chosen from.
.alias tried $40                ; Its Keyword has been dealt with for this line.
.alias used_bits $03            ; Said in this dialogue, by A and by B.

; A story that talks with a person may keep its pages from here to pairs_code_end, in scripted/keyword.asm.
; So nothing that a story or the care check calls may lie between the two.
pairs_code:
used_by_side:
        .byte $01, $02

; BASIC. As listen, for the line before the last, which is heard just as it was said.
; In:     character, heard.
; Out:    as listen.
; Spoils: everything.
listen_back:
        jsr read_switches
        asl switches            ; These two clear forgiving_bit.
        lsr switches
        bpl start_reply         ; Always.

; BASIC. Starts an empty reply, and searches the speaker's Keywords.
; In:     character, heard.
; Out:    as next_keyword.
; Spoils: everything.
listen:
        jsr read_switches
start_reply:
.scope
        jsr index_line
        bit switches
        bpl _heard
        jsr forgive_spelling
_heard: lda switches
        and #scripted_bit
        sta scripted
        ldy #at_pairs
        lda (character),y
        sta pair_count
        lda #max_passes
        sta passes_left
        lda #space
        sta before_reply        ; So that emit drops leading spaces.
        jsr aim_at_reply
        lda #0
        sta out_length
        sta answer_pair
.scend
        ; Falls through.

; Searches from the first pair, for a new line against which nothing has been tried.
; In:     the line, indexed.
; Out:    as next_keyword.
; Spoils: everything.
search_line:
        ldy #0
        sty slips
        sty near_miss
        lda #used_bits
        ; Falls through.

; Searches from the first pair.
; In:     A, as search_on takes it.
; Out:    as next_keyword.
; Spoils: everything.
search_from_the_top:
.scope
        pha
        lda scripted
        beq _start
        jsr start_scripted_search
_start: lda #0
        sta pair
        jsr seek
        ldx #anchor
        jsr copy_record
        pla
.scend
        ; Falls through.

; Searches on from the pair at anchor.
; In:     A = the bits to keep in the state of each of the speaker's pairs.
; Out:    as next_keyword.
; Spoils: everything.
search_on:
.scope
.alias _kept scratch
        sta _kept
        ldx pair_count
_next:  lda pair_states,x
        and _kept
        sta pair_states,x
        dex
        bpl _next
.scend
        ; Falls through.

; Goes on down the list to a Keyword that matches and has Responses to give.
; In:     anchor, and pair = its number.
; Out:    choices = how many, which is 0 at the end of the list, if nothing was heard, or on ESCAPE; anchor
;         and pair = the first with that Keyword; the candidates in pair_states.
; Spoils: everything.
next_keyword:
.scope
        lda #0
        sta choices
        ldx line_end
        dex
        bne _pair
_done:  rts

_ended: lda switches            ; Forgiving ears take a second look, for slips.
        eor slips
        bpl _done
        sta slips
        lda #tried|used_bits
        bne search_from_the_top ; Always.

_missed:
        lda near_miss           ; Until there has been one, a second look could find nothing more.
        bne _skip
        jsr mark_tried
        bne _skip               ; Always.

_scripted:
        jsr scripted_keyword_matches
        bcc _missed
        lda #0
        sta tail                ; Not made until a Response asks for it.
        jsr gather
        jsr narrow_choices
_judge: lda choices
        bne _done
_skip:  inc pair
        .invoke step_record anchor
_pair:  ldx pair
        cpx pair_count
        bcs _ended
        bit escape_flag
        bmi _done
        lda pair_states,x
        and #tried
        bne _skip
        lda scripted
        bne _scripted
        ldy #1                  ; Most plain Keywords go no further than their first letter.
        lda (anchor),y
        and #bucket_bits
        tax
        lda first_places,x
        cmp #no_place
        beq _skip
        lda anchor
        sta word
        lda anchor+1
        sta word+1
        jsr last_of_keyword
        bne _find
        dey
_find:  jsr find_keyword
        bcc _skip
        jsr note_match
        jsr make_plain_tail
        jsr gather
        jmp _judge
.scend

; Marks the pairs from anchor on that have its very Keyword as tried, and the usable ones as candidates.
; In:     anchor, pair.
; Out:    choices, pair_states; turn_offset = 0.
; Spoils: A, X, Y, record, gathered, cursor, and what response_is_usable spoils.
gather:
.scope
.alias _guard cursor            ; Where the last Keyword differed, and so where the next is likely to.
        jsr rewind_to_anchor
        ldy #0
        sty turn_offset
        sty _guard
_pair:  ldy _guard
        lda (anchor),y
        cmp (record),y
        bne _skip
        jsr last_of_keyword
_same:  lda (anchor),y
        cmp (record),y
        bne _guarded
        dey
        bpl _same               ; Place 0 is compared too, and holds the length.

        jsr response_is_usable
        ldx gathered
        lda pair_states,x
        ora #tried
        bcc _state
        ora #candidate
        inc choices
_state: sta pair_states,x
        ldy #0
_guarded:
        sty _guard
_skip:  jsr next_record
        bcc _pair
        rts
.scend

; Starts a walk down the list from the pair that the search has reached.
; In:     anchor, pair.
; Out:    record = anchor, and gathered = its number.
; Spoils: A.
rewind_to_anchor:
        lda pair
        sta gathered
        lda anchor
        sta record
        lda anchor+1
        sta record+1
        rts

; Steps that walk on by one pair.
; In:     record, gathered.
; Out:    both, for the next pair; carry set if there is none.
; Spoils: A, Y.
next_record:
        .invoke step_record record
        inc gathered
        lda gathered
        cmp pair_count
        rts

; BASIC. Finishes the reply. After a scripted remark or a >, the search has gone on, and another choice is
; made. Going back to BASIC for each RND would take three times as long, so this steps BASIC's own
; generator, just as RND does: see basic/chance.py.
; In:     draw, and all that next_keyword left.
; Out:    reply; answer_pair.
; Spoils: everything.
respond:
.scope
.alias _seed $0d                ; 33 bits, in every version of BASIC.
        lda spoilt_link
        sta string_buffer_end   ; See index_text.
_again: jsr say_a_response
        lda answer_pair
        bne _done
        ldy #32
_bit:   lda _seed+2             ; The new bit is bit 19 EOR bit 32.
        lsr
        lsr
        lsr
        eor _seed+4
        lsr
        rol _seed
        rol _seed+1
        rol _seed+2
        rol _seed+3
        rol _seed+4
        dey
        bne _bit
        ldx #3
_copy:  lda _seed,x
        sta draw,x
        dex
        bpl _copy
        bmi _again              ; Always.
_done:  rts
.scend

; Says one of the Responses that next_keyword found, or a Starter if it found none.
; In:     draw, and all that next_keyword left.
; Out:    reply; answer_pair, which stays 0 until the reply is finished.
; Spoils: everything.
say_a_response:
.scope
        lda choices
        beq say_starter
        jsr choose
        adc turn_offset
        tax
        jsr rewind_to_anchor
_pair:  ldy gathered
        lda pair_states,y
        bpl _skip
        dex
        bmi _chosen
_skip:  jsr next_record
        bcc _pair               ; Always: the chosen candidate comes before the end.
_chosen:
        lda scripted
        bne _scripted
        iny
        sty answer_pair
        jsr word_at_response
        jmp finish_plain_response
_scripted:
        jmp perform_response
.scend

; Ends the reply with a Starter.
; In:     draw, anchor, pair.
; Out:    reply; answer_pair = by_starter.
; Spoils: A, X, Y, record, word.
say_starter:
.scope
        dec answer_pair         ; From 0 to by_starter.
        ldy #at_starters
        lda (character),y
        jsr choose
        adc pair_count
        sec
        sbc pair                ; The search has usually reached the Starters already.
        tax
        jsr rewind_to_anchor
        txa
        beq _say
_skip:  jsr next_record
        dex
        bne _skip
_say:   jsr word_at_response
        jsr emit_text
        jmp close_text
.scend

; Draws one of several, as basic/chance.py does. It divides a bit at a time and keeps only the remainder.
; In:     A = how many there are; draw.
; Out:    A = (draw AND &7FFFFFFF) MOD A; the carry clear.
; Spoils: X, Y, size, draw.
choose:
.scope
.alias _how_many size
        sta _how_many
        lsr
        beq _done               ; There is only one.
        asl draw+3
        lda #0
        ldx #3
        ldy #7
_bit:   asl draw,x
        rol
        cmp _how_many
        bcc _less
        sbc _how_many
_less:  dey
        bne _bit
        ldy #8
        dex
        bpl _bit
_done:  clc
        rts
.scend
