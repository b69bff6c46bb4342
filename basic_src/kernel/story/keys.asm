; The keys of a line, and the index that says which routines each key is for. generator/talkback/story/keys.py
; says what a key is, and must make the same ones.

; The line's keys are a table, with a slot for each first byte. One whose slot is taken goes in the next.
.alias key_seconds swap_at+1    ; 0 in an empty slot.
.alias key_thirds tail

.data while_keys_are_made
.org name
.space mixed 3
.space mixed_before 3
.space new_key 2
.space keyed_start 1
.space keyed_end 1
.space last_mixed 1
.space is_long 1
.space words_left 1
.checkpc expression_area_end
.text

; Obeys SEARCH.
search_step:
        ldx #for_an_index
        jmp visit_next

; The worker that calls each routine of an index for which the line has a key.
go_through_index:
.scope
.alias _has_key initial
.alias _difference scratch
_start: jsr make_keys           ; Again after each routine, which may have spoilt them.
        lda #0
        sta _has_key
        ldy next_place_read
        bne _entry
_turn:  jsr turn_page
        ldy #alignment
_entry: lda (frame),y
        bmi _call
_slot:  tax
        lda key_seconds,x
        bne _compare
_on:    iny
        iny
        iny
        bne _entry
        beq _turn               ; Always.

_compare:
        iny
        eor (frame),y
        sta _difference
        iny
        lda key_thirds,x
        eor (frame),y
        dey
        dey
        ora _difference
        beq _found
        inx
        txa
        and #key_slots-1
        bpl _slot               ; Always.
_found: sty _has_key
        beq _on                 ; Always.

_call:  cmp #index_end
        beq keys_done
        lda _has_key
        beq _on
        iny
        sty next_place_read
        jsr call_step
        jmp _start
.scend

; Makes the table of the line's keys: one for each word, and one for each two that stand together.
; In:     the line, indexed.
; Out:    key_seconds, key_thirds.
; Spoils: A, X, Y, name, swap_at, tail.
make_keys:
.scope
        lda #0
        ldx #key_slots
_clear: sta key_seconds-1,x
        dex
        bne _clear
        sta swap_at_holds
        sta key_thirds          ; The key that every line has.
        inc key_seconds
        tay
        lda #most_keyed_words
        sta words_left
_find:  iny
        cpy line_end
        bcs keys_done
        lda folded,y
        jsr is_word
        bcc _find
        jsr mix_word
        ldx words_left
        cpx #most_keyed_words
        beq _alone
        lda mixed_before+2
        eor mixed+1
        sta new_key
        lda mixed_before
        eor mixed+2
        sta new_key+1
        lda mixed_before+1
        eor mixed
        jsr add_key
_alone: lda mixed+2
        sta mixed_before+2
        sta new_key+1
        lda mixed+1
        sta mixed_before+1
        sta new_key
        lda mixed
        sta mixed_before
        jsr add_key
        dec words_left
        bne _find
.scend
keys_done:
        rts

; Puts a key in the table.
; In:     A = its first byte; new_key = the others.
; Out:    key_seconds, key_thirds.
; Spoils: A, X.
add_key:
.scope
_slot:  and #key_slots-1
        tax
        lda key_seconds,x
        beq _free
        inx
        txa
        bne _slot               ; Always.
_free:  lda new_key
        bne _put
        lda #1
_put:   sta key_seconds,x
        lda new_key+1
        sta key_thirds,x
        rts
.scend

; Mixes the letters of a word's stem.
; In:     Y = the place of its first character.
; Out:    mixed; Y = the place after the word.
; Spoils: A, X.
mix_word:
.scope
        sty keyed_start
        iny
        jsr end_of_word
        tya
        pha
_stem:  sty keyed_end
        tya
        sec
        sbc keyed_start
        cmp #shortest_stem+1
        bcc _sized
        dey
        ldx folded,y
        cpx #'s
        beq _stem
        cpx #'e
        beq _stem
        cpx #'i
        beq _stem
        cpx #'y
        beq _stem
_sized: cmp #long_stem
        ror is_long
        lda #0
        sta mixed
        sta mixed+1
        sta mixed+2
        ldy keyed_start
_letter:
        lda folded,y
        cmp #'y
        bne _judge
        lda #'i
_judge: bit is_long
        bpl _mix
        cpy keyed_start
        beq _mix
        cmp last_mixed
        beq _on
        ldx #4
_vowel: cmp _vowels,x
        beq _on
        dex
        bpl _vowel
_mix:   sta last_mixed
        jsr _stir
_on:    iny
        cpy keyed_end
        bcc _letter
        pla
        tay
        jsr _stir_0             ; Twice more, so that the last letter has a say in all three bytes.
_stir_0:
        lda #0
_stir:  clc
        adc mixed
        sta scratch
        ldx #3
_turn:  cmp #$80
        rol
        dex
        bne _turn
        clc
        adc scratch
        clc
        adc mixed+2
        ldx mixed+1
        stx mixed+2
        ldx mixed
        stx mixed+1
        sta mixed
        rts
_vowels:
        .byte "aeiou"
.scend
