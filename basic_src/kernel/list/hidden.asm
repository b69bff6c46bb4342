; Keywords that never get their turn.

; Finds whether an earlier Keyword answers every line that a pair's would. It reads the Keyword as if it were a
; line, so in a scripted character it sees only what is plain from the text.
; In: character; A = the pair's number.
; Out: key_text = its Keyword; carry set if it is hidden.
; Spoils: A, X, Y, record, source, whole, size, position, scratch, entry, response_text.
find_hider:
.scope
.alias _scripted whole
.alias _start_count size
.alias _start position
.alias _starts response_text    ; The places in entry where a Keyword could start.
.alias _unknown 'X              ; A letter that no Keyword holds, for however the last word may go on.
.alias _lead_size 6
.alias _words entry+_lead_size
        jsr fetch
        lda #0
        sta _start_count
        jsr seek
        ; The line starts with @any, so that an earlier Keyword with that condition is found in it.
        ldx #_lead_size
_lead:  lda _always_true-1,x
        sta entry-1,x
        dex
        bne _lead
        ldy #at_switches
        lda (character),y
        and #scripted_bit
        sta _scripted
        tay
_copy:  lda key_text,x
        jsr fold
        sta _words,x
        inx
        cpy #0
        beq _plain
        cmp #equals             ; A group's name is not listened for.
        beq _no
        cmp #slash              ; With other words to fall back on, only a catch-all is sure to hide it.
        beq _either
        cmp #at_sign            ; So too with another topic.
        bne _plain
        cpx #3
        bcc _plain
_either:
        ldx #1
        bne _end                ; Always.
_plain: cmp #cr
        bne _copy
        lda _words-2,x
        cmp #star
        bne _end
        dex
_end:   lda #_unknown
        sta _words-1,x

        ldx _first_place,y
_place: lda entry-1,x
        cmp #space
        beq _starts_here
        lda _scripted           ; After anything else, it might be the name in a mark.
        bne _on
        jsr _in_word
        bcs _on
_starts_here:
        txa
        ldy _start_count
        sta _starts,y
        inc _start_count
_on:    inx
        lda entry-1,x
        cmp #_unknown
        bne _place

_earlier:
        ldy #0                  ; Pairs with the very same Keyword answer together, so the first ends the search.
_same:  iny
        lda (record),y
        cmp key_text-1,y
        beq _same
        asl                     ; The carry is set if the earlier Keyword has ended.
        lda key_text-1,y
        eor #cr
        bcc _differs
        bne _differs
_no:    clc
        rts
_differs:
        lda _start_count
        sta _start
_try:   dec _start
        bpl _compare
_skip:  ldx #record
        jsr skip_record
        jmp _earlier

_compare:
        ldy _start
        ldx _starts,y
        ldy #1
        lda (record),y
        cmp #greater
        bne _letter
        lda _scripted           ; Taking turns makes no difference.
        beq _letter
_next:  iny
_letter:
        lda (record),y
        bmi _ended
        cmp #'I
        bne _folded
        lda #'i
_folded:
        inx
        cmp entry-1,x
        beq _next
        dex                     ; What is left may be a trailing space, a *, or both.
        cmp #space
        bne _stem
        jsr _in_word
        bcs _try
        iny
_stem:  lda (record),y
        cmp #star
        bne _last
        iny
_last:  lda (record),y
        bpl _try

_ended: lda _scripted
        beq _yes
        ldy #1                  ; The name in a mark must not be just the start of a longer one.
        lda (record),y
        cmp #'A
        bcs _found
        jsr _in_word
        bcs _try
_found: ldx #source             ; A Response with one of these marks may let the search go on.
        jsr point_at_response
        ldy #1
        lda (source),y
        cmp #exclamation
        beq _skip
_mark:  lda (source),y
        bmi _yes
        iny
        cmp #star
        beq _skip
        cmp #equals
        beq _skip
        cmp #greater
        beq _skip
        ora #ampersand-dollar   ; Either of those.
        cmp #ampersand
        beq _skip
        bne _mark               ; Always.
_yes:   sec
_done:  rts

; Tests whether a place in entry is inside a word.
; In: X = the place.  Out: carry set if so.  Spoils: A.
_in_word:
        lda entry-1,x
        jsr is_word
        bcc _done
        lda entry,x
        jmp is_word

_always_true:
        .byte " @any "
_first_place:                   ; For a plain character and a scripted one.
        .byte _lead_size, 1
.scend
