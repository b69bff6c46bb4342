; The instructions that say things. A reply may be of any length, so rows.asm shows it as it comes. Its start
; is also kept in reply, for a character to hear.

; BASIC. Starts an empty text that is kept in reply, and not shown.
; In:     nothing.
; Out:    out, out_length, dictionary, unshown.
; Spoils: A, X, Y.
start_text:
        lda #0
        sta page_number
        sta page_number+1
        sta cells+cell_answered
        sta out_length
        jsr find_page
        ldx #dictionary
        ldy #frame
        jsr copy_pointer
        lda #1
        sta unshown
        lda #space
        sta before_reply        ; So that emit drops leading spaces.
        jmp aim_at_reply

; Obeys SAY.
say_step:
.scope
        jsr read_two_bytes      ; The line's number.
        ldy #1
        sty cells+cell_answered
        ldy cells+cell_said_line
        bne text_step
        ldy cells+cell_said_line+1
        bne text_step
        stx cells+cell_said_line
        sta cells+cell_said_line+1
.scend
        ; Falls through.

; Obeys TEXT.
text_step:
        jsr next_byte_read
        beq said
        jsr say_code
        jmp text_step

; Says a character, or the two codes that a pair stands for.
; In:     A = its code.
; Out:    as say_letter.
; Spoils: A, X, Y.
say_code:
        cmp #first_pair
        bcc say_letter
        pha
        sbc #first_pair-page_start
        tay
        lda (dictionary),y
        jsr say_code
        pla
        tay                     ; The second halves end the page, so the code is its own place.
        lda (dictionary),y
        bne say_code            ; Always.

; Says a character.
; In:     A = the character.
; Out:    out_length, and the screen.
; Spoils: A, X, Y.
say_letter:
.scope
        ldx cells+cell_capitals
        beq _say
        jsr is_letter
        bcc _say
        and #255-case_bit
_say:   jsr emit
        ldx unshown
        bne said
        jmp show_letter
.scend
said:   rts

; Obeys SAY_HEARD.
say_heard:
.scope
        jsr read_capture
        jsr find_capture
        lda tail_start          ; 0 for a cell of a book.
        beq say_field
        lda cells+cell_unswapped
        beq _make
        jsr clear_swaps
_make:  jsr make_tail
        lda cells+cell_unswapped
        beq say_tail
        lda #0
        sta swap_at_holds
        beq say_tail            ; Always.
.scend

; Obeys SAY_SUM.
say_sum:
        jsr start_sum
        lda out_length
        pha
        lda #0
        sta out_length
        lda #<before_tail
        ldy #>before_tail
        ldx #max_line
        jsr aim
        jsr say_total
        jsr close_text
        pla
        sta out_length
        jsr aim_at_text
        ; Falls through.

; Says the tail.
say_tail:
        lda #<before_tail
        ldy #>before_tail
        bne say_from            ; Always.

; The worker that says a thing's name.
say_next_field:
        jsr next_field
        bne say_field           ; Always.

; Obeys SAY_YOU.
say_you:
        lda #<[listener-1]
        ldy #>[listener-1]
        ; Falls through.

; As say_field, but takes: A and Y = the byte before the text.
say_from:
        jsr point_word
        ; Falls through.

; Says text, as far as the next byte that is no character.
; In:     word = the byte before it.
; Out:    as say_letter.
; Spoils: A, X, Y.
say_field:
.scope
        ldy #0
_next:  iny
        lda (word),y
        bmi said
        cmp #space
        bcc said
        sty position
        jsr say_letter
        ldy position
        bne _next               ; Always.
.scend
