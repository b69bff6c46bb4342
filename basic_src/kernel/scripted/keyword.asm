; Matching a scripted Keyword: its conditions, its parts, their alternatives and groups.

; Readies a scripted character for a new line.
start_scripted_search:
.scope
        ldx pair_count
        lda #0
_clear: sta group_places,x
        dex
        bpl _clear
        jmp ready_memories
.scend

; Takes: anchor.  Gives: carry set if its Keyword matches, with match_start and match_end.
scripted_keyword_matches:
.scope
        jsr is_definition
        bcs _no
        jsr open_field
_condition:
        jsr read_condition
        bcc _words
        jsr condition_holds
        bcs _condition
_no:    clc
        rts

_words: beq _anything
_piece: jsr next_piece
        jsr is_group
        bcc _plain
        jsr group_is_heard
        jmp _judge
_plain: ldy size
        jsr find_keyword
_judge: jsr note_match
        lda delimiter
        bcs _found
        cmp #slash
        beq _piece
        bne _no
_unneeded:
        jsr next_piece
        lda delimiter
_found: cmp #slash
        beq _unneeded
        cmp #ampersand
        beq _piece
        sec
        rts
_anything:
        lda #1
        sta match_start
        sta match_end
        sec
        rts
.scend

; Takes: A = @, + or -, and name.  Gives: carry set if the condition holds.
condition_holds:
.scope
        cmp #at_sign
        bne _note
        jsr open_notes
        jsr same_name
        bcs _done
        lda #name_any-special_names
        jmp is_special
_note:  jsr find_flag
        bcs _judge
        jsr find_memory
_judge: lda mark
        eor #plus
        beq _done
        rol                     ; For -, the opposite.
        eor #1
        ror
_done:  rts
.scend

; Takes: name.  Gives: carry set if a group has that name, with record = its definition and gathered.
find_group:
.scope
        lda #0
        sta gathered
        jsr seek
_pair:  ldy #1
        lda (record),y
        cmp #equals
        bne _skip
        iny
        lda (record),y
        ora #case_bit
        cmp name
        bne _skip
        ldx #word
        jsr copy_record
        ldy #2
        jsr same_name
        bcs _done
_skip:  jsr next_record
        bcc _pair
        clc
_done:  rts
.scend

; Takes: name.  Gives: carry set if a word of that group is in the heard line, as find_words does.
; Each group's search goes on from where it last stopped, so no word is missed twice in one line.
; Keeps: field, cursor, delimiter, in_keyword.
group_is_heard:
.scope
        jsr find_group
        bcc _unknown
        lda delimiter
        pha
        lda cursor
        pha
        ldx #field
        jsr point_at_response
        jsr open_list
        ldy gathered
        lda group_places,y
        sta cursor
_word:  ldy gathered
        sta group_places,y
        ora escape_flag
        clc
        bmi _done
        jsr next_piece
        lda #whole_words
        jsr find_words
        bcs _done
        lda delimiter
        and #field_mark         ; After the last word, the place is kept negative.
        ora cursor
        bne _word
_done:  lda anchor
        sta field
        lda anchor+1
        sta field+1
        pla
        sta cursor
        sta in_keyword
        pla
        sta delimiter
_unknown:
        rts
.scend

; Takes: match_end.  Gives: tail = the rest of that sentence, without the spaces and commas round it.
make_scripted_tail:
.scope
.alias _first position
        jsr find_tail
        dey
_start: iny
        lda folded,y
        jsr _is_gap
        beq _start
        sty tail_end
        sty _first
_next:  lda folded,y
        iny
        cmp #question+1
        bcs _keep
        cmp #cr
        beq _done
        jsr _is_gap
        beq _next
        cmp #full_stop
        beq _stop
        cmp #exclamation
        beq _stop
        cmp #question
        bne _keep
_stop:  lda folded,y            ; The stop in "3.5" ends nothing.
        jsr is_word
        bcc _done
_keep:  sty tail_end
        jmp _next
_done:  ldy _first
        jmp make_tail
_is_gap:
        cmp #space
        beq _known
        cmp #comma
_known: rts
.scend
