; Matching a scripted Keyword: its conditions, its parts, their alternatives and groups.

; Readies a scripted character for a new line.
; In:     pair_count.
; Out:    group_places, cleared; what ready_memories gives.
; Spoils: A, X, Y, word, record.
start_scripted_search:
.scope
        ldx pair_count
        lda #0
_clear: sta group_places,x
        dex
        bpl _clear
        jmp ready_memories
.scend

; Tests a Keyword's conditions and then its words. A pair whose conditions fail is marked as tried.
; In:     anchor, pair.
; Out:    carry set if it matches, with match_start, match_end and any captures.
; Spoils: A, X, Y, word, record, field, cursor, name.
scripted_keyword_matches:
.scope
.alias _topics initial          ; With more marks: 1 if the Keyword names any, and &80 more if one holds.
.alias _zero_flag 2
        jsr open_keyword
        cmp #equals             ; As is_definition, without the time that reading its name takes.
        bne _rule
        iny
        lda (field),y
        jsr is_letter
        bcs _no
_rule:  lda #0
        sta capture_count
        sta _topics
_condition:
        jsr read_condition
        bcc _words
        pha
        jsr condition_holds
        pla
        bit switches
        bvc _decides
        eor #at_sign
        bne _decides
        lda #2                  ; With the carry, ror makes this 1, or &81 if the topic holds.
        ror
        ora _topics
        sta _topics
        bne _condition          ; Always.
_decides:
        bcs _condition
        ; Falls through.

; Keeps a second look from coming back to a pair.
; In:     pair.
; Out:    pair_states; the carry and zero flags clear.
; Spoils: A, X.
mark_tried:
        ldx pair
        lda pair_states,x
        ora #tried
        sta pair_states,x
_no:    clc
        rts

_words: php                     ; Keeps read_condition's zero flag in A while the topics are judged.
        pla
        ldx _topics
        dex
        beq mark_tried
        and #_zero_flag
        bne _anything
        bit switches
        bvc _piece
        jmp pattern_matches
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
        bne _no                 ; Always.
_unneeded:
        jsr next_piece
        lda delimiter
_found: cmp #slash
        beq _unneeded
        cmp #ampersand
        beq _piece
_yes:   sec
        rts
_anything:
        lda #1
        sta match_start
        sta match_end
        bit switches
        bpl _yes
        jmp catch_all_may_answer
.scend

; Tests one condition.
; In:     A = mark = @, +, - or %; name.
; Out:    carry set if it holds.
; Spoils: A, X, Y, word; cursor moves past a comparison.
condition_holds:
.scope
        cmp #percent
        bne _topic
        jmp comparison_holds
_topic: cmp #at_sign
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

; Finds a group's first definition.
; In:     name.
; Out:    carry set if there is one, with record = that pair and gathered = its number.
; Spoils: A, X, Y, word.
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

; Looks for the first of a group's words that is in the line. Each group's search goes on from where it last
; stopped, so no word is missed twice in one line.
; In:     name; field = anchor.
; Out:    as find_words.
; Spoils: A, Y, word, record, gathered.
group_is_heard:
.scope
        jsr find_group
        bcc _unknown
        lda delimiter
        pha
        lda cursor
        pha
        jsr open_definition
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
        jsr find_as_heard
        bcs _done
        lda delimiter
        and #field_mark         ; After the last word, the place is kept negative.
        ora cursor
        bne _word               ; Always.
_done:  lda anchor
        sta field
        lda anchor+1
        sta field+1
        pla
        sta cursor
        sta in_keyword          ; Any value but 0 will do.
        pla
        sta delimiter
_unknown:
        rts
.scend

pairs_code_end:                 ; See pairs_code, in reply/search.asm.
