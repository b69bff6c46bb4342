; Putting typed text into the form in which it is stored.

.alias before_entry entry-1

.alias as_text 0
.alias as_keyword 1
.alias as_response 2            ; Tidied as text is, but it may hold marks.
.alias as_private 128           ; Tidied as text is, but never kept as a draft for the next person to find.

; BASIC. Tidies entry: one space at a time, none in front, and nothing that cannot be printed.
; In: A = as_text, as_keyword or as_response.
; Out: entry, which may now be empty; X = its length.
; Spoils: A, Y.
tidy:
.scope
        pha
        ldx #0
        ldy #0
        lda #space
        sta before_entry        ; So that leading spaces count as repeats.
_next:  lda entry,y
        iny
        cmp #space
        bcc _control
        bne _other
        cmp before_entry,x
        beq _next
_other: cmp #delete
        bcs _next
        sta entry,x
        inx
        bne _next               ; Always.
_control:
        cmp #cr
        bne _next

        pla
        lsr                     ; The carry is set for as_keyword.
        txa
        beq _end
        bcs _end                ; A Keyword keeps its last space. tidy_field does the rest.
        lda before_entry,x
        cmp #space
        bne _end
        dex
_end:   lda #cr
        sta entry,x
        rts
.scend

; BASIC. Checks that entry is a character's name, and puts it in capitals, padded as a header has it.
; In: entry.  Out: entry; A = fault, and the zero flag set if that is 0.  Spoils: X.
check_name:
.scope
        ldx #0
        lda entry
        jsr is_letter
        bcc _bad
_next:  lda entry,x
        jsr is_letter_or_digit
        bcc _ended
        cmp #'a
        bcc _keep
        eor #case_bit
_keep:  sta entry,x
        inx
        cpx #max_name+1
        bcc _next
_bad:   lda #1
        bne _done               ; Always.
_ended: cmp #cr
        bne _bad
_pad:   sta entry,x
        inx
        cpx #max_name+1
        bcc _pad
        lda #0
_done:  sta fault
        rts
.scend
