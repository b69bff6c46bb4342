; Showing and printing a story's reply a word at a time, with a wait for a key whenever the screen is full.

.alias osrdch $ffe0
.alias story_row_width row_width-1 ; A full row would move the cursor on by itself, on some machines.
.alias rows_at_once rule_row-3  ; The body's, less one to ask for the key in.

; BASIC. Starts a reply, with a blank row and the story's name.
; In:     A = its colour; X = 0 unless it is to be printed; the cursor, at the start of a row.
; Out:    as start_text, but what follows is shown.
; Spoils: A, X, Y, word.
start_speech:
        sta ink
        stx is_printing
        jsr start_text
        lda #0
        sta unshown
        sta buffered
        sta spaced
        sta cells+cell_said_line
        sta cells+cell_said_line+1
        lda #rows_at_once+1
        sta rows_left
        jsr start_row
        lda #<[story_name-1]
        ldy #>[story_name-1]
        jsr say_from
        lda #0
        sta out_length
        lda #semicolon-1        ; A colon.
        jsr show_letter
        lda #space
        ; Falls through.

; Takes a character for the screen and the printer.
; In:     A = the character.
; Out:    word_buffer; the screen, if that ends a word.
; Spoils: A, X, Y.
show_letter:
.scope
        cmp #space
        bne _letter
        jsr show_word
        lda #1
        sta spaced
        rts
_letter:
        ldx buffered
        cpx #story_row_width
        bcc _keep
        pha                     ; A word too long for a row is broken at the edge.
        jsr show_word
        pla
        ldx #0
_keep:  sta word_buffer,x
        inc buffered
        rts
.scend

; BASIC. Ends a reply. One that came to nothing is three dots.
; In:     out_length, word_buffer.
; Out:    reply; the cursor, at the start of the next row.
; Spoils: A, X, Y.
end_speech:
.scope
        lda out_length
        bne _said
_dot:   lda #full_stop
        jsr say_letter
        lda out_length
        cmp #3
        bcc _dot
_said:  jsr close_text
        jsr show_word
        jsr osnewl
.scend
        ; Falls through.

; Ends the printer's line, if the dialogue is being printed.
; In:     is_printing.
; Out:    nothing.
; Spoils: A, X, Y.
end_printed_line:
        jsr start_printing
        jsr osnewl
        ; Falls through.

; Sends output to the screen again.
; In:     nothing.
; Out:    nothing.
; Spoils: A, X, Y.
stop_printing:
        ldx #0
choose_output:
        lda #3
        jmp osbyte

; Sends output to the printer alone. If nothing is being printed, it returns from its caller instead.
; In:     is_printing.
; Out:    nothing.
; Spoils: A, X, Y.
start_printing:
        ldx #10
        lda is_printing
        bne choose_output
        pla
        pla
word_shown:
        rts

; Shows and prints the word that is waiting, if there is one.
; In:     word_buffer, buffered, spaced.
; Out:    buffered = spaced = 0, if there was one.
; Spoils: A, X, Y.
show_word:
.scope
        lda buffered
        beq word_shown
        clc
        adc spaced
        adc row_length
        ldx spaced
        cmp #story_row_width+1
        bcc _fits
        jsr start_row
        lda buffered
        ldx #0
_fits:  sta row_length
        jsr _write
        jsr _print
        lda #0
        sta buffered
        sta spaced
        rts

_print: jsr start_printing
        ldx spaced
        jsr _write
        jmp stop_printing

_write: dex                     ; X is 1 to put a space first.
        bne _first
        lda #space
        jsr oswrch
_first: ldx #0
_next:  lda word_buffer,x
        jsr oswrch
        inx
        cpx buffered
        bcc _next
        rts
.scend

; Starts a row in the story's colour. If the screen is full of this reply, it first waits for a key.
; In:     ink, rows_left.
; Out:    row_length = 0.
; Spoils: A, X.
start_row:
.scope
        jsr osnewl
        dec rows_left
        bne _start
        ldx #0
_ask:   lda _prompt,x
        jsr oswrch
        inx
        cpx #_end-_prompt
        bcc _ask
        jsr osrdch              ; ESCAPE ends this wait and any more, and BASIC then acts on it.
        ldx #_end-_prompt
        lda #delete
        jsr write_many
        lda #rows_at_once
        sta rows_left
_start: lda #0
        sta row_length
        lda ink
        jmp oswrch
_prompt:
        .byte 131, "Press a key for more"
_end:
.scend
