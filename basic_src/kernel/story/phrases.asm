; Hearing a line. A phrase is a Keyword with more marks, so marks/keyword.asm matches it. Only its groups
; are a story's own.

; BASIC. Readies a line to be answered. Every speaker is forgiven, and slips too from the first.
; In:     heard.
; Out:    the line, mended and indexed.
; Spoils: everything but the reply so far.
hear_line:
        lda #space              ; After any opening, even if the answer starts with punctuation.
        jsr say_letter
        lda #forgiving_bit|more_marks_bit|scripted_bit
        sta switches
        sta scripted
        sta slips
        lda #0
        sta pair_count          ; That sends find_group_element to try_story_group.
        sta cells+cell_answered
        sta cells+cell_new_topic
        lda out_length
        pha
        jsr index_line
        jsr mend_spelling
        pla
        sta out_length
        jmp aim_at_reply

; Obeys PHRASES.
phrases_test:
.scope
_next:  jsr next_field
        clc
        beq _known
        ldy #1                  ; Most go no further than their first letter.
        lda (word),y
        cmp #less
        bne _first
        iny
        lda (word),y
_first: cmp #'a
        bcc _match
        and #bucket_bits
        tax
        lda first_places,x
        cmp #no_place
        beq _next
_match: jsr open_story_field
        sta capture_count
        jsr pattern_matches
        bcc _next
_rest:  jsr next_field
        bne _rest
        sec
_known: jmp end_test
.scend

; Makes a field the one whose marks are read.
; In:     word = its first byte.
; Out:    field, locked_frame; A = cursor = 0.
; Spoils: X, Y.
open_story_field:
        lda frame+1
        sta locked_frame
        ldx #field
        ldy #word
        jsr copy_pointer
        lda #0
        sta cursor
        rts

; Obeys HAS_WORDS.
words_test:
        jsr read_capture
        jsr find_capture
        jmp end_test

; Reads which capture is meant, and any column of it.
; In:     nothing.
; Out:    name, field and cursor, as find_capture takes them.
; Spoils: A, X, Y, word.
read_capture:
        jsr next_field
        jsr open_story_field
        sta sign
        ldy #1
        lda (field),y
        sta name
        iny
        sty cursor
        jmp next_byte_read      ; The end of the list.

; As try_definition, for a story's group.
; In:     name = a letter for its kind, and its address; reached, searching, best_start.
; Out:    what note_best gives, for the best.
; Spoils: A, X, Y, word.
try_story_group:
.scope
        ldx #2
        jsr _byte
        tay
        ldx #0
        jsr _byte
        ldx name
        cpx #one_word
        beq try_any_word
        cpx #word_list
        bne _book
        ldx #for_a_group
        jmp visit
_book:  tya                     ; Its definition is in page 1, which is pinned.
        clc
        adc frame_lows+1
        sta word
        lda frame_highs+1
        adc #0
        sta word+1
        tya
        lsr
        lsr
        sta gathered
        jmp try_book

_byte:  lda name+2,x            ; Two letters, from a to p.
        asl
        asl
        asl
        asl
        clc
        adc name+1,x
        sec
        sbc #<['a*17]
        rts
.scend

; The worker that tries each word of a group.
go_through_words:
.scope
_next:  jsr next_field
        beq _done
        inc words_tried
        lda #whole_words
        jsr try_words
        bcc _next
        lda words_tried
        jsr note_best
        jmp _next
_done:  rts
.scend

; As try_story_group, for {word}.
try_any_word:
.scope
        jsr next_place
_place: lda chain,x
        beq _on
        lda folded,x
        jsr is_word
        bcs _found
_on:    inx
        lda searching
        beq _done
        cpx line_end
        bcc _place
_done:  rts
_found: stx position
_end:   inx
        lda chain,x
        beq _end
        lda #0
        jmp note_best
.scend
