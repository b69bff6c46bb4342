; Keywords that never get their turn.

; BASIC. Finds whether an earlier Keyword answers every line that pair number A would. It reads the
; Keyword as if it were a line, so in a scripted character it sees only what is plain from the text.
; Gives: the pair, as fetch does; fault, not 0 if it is hidden.  Changes: entry.
find_hider:
.scope
.alias _place position
.alias _scripted whole
.alias _unknown 'X              ; A letter that no Keyword holds, for however the last word may go on.
.alias _catch_all_size 6
.alias _words entry+_catch_all_size
        jsr fetch
        lda #0
        sta fault
        jsr seek
        ldx #_catch_all_size
_lead:  lda _catch_all-1,x
        sta entry-1,x
        dex
        bne _lead
        ldy #at_scripted
        lda (character),y
        and #scripted_bit
        sta _scripted
_copy:  lda key_text,x
        jsr fold
        sta _words,x
        inx
        ldy _scripted
        beq _plain
        cmp #equals             ; A group's name is not listened for.
        beq _done
        cmp #slash              ; With other words to fall back on, only a catch-all is sure to hide it.
        bne _plain
        ldx #1
        bne _end
_plain: cmp #cr
        bne _copy
        lda _words-2,x
        cmp #star
        bne _end
        dex
_end:   lda #_unknown
        sta _words-1,x
        lda #cr
        sta _words,x

_earlier:
        ldy #0                  ; Pairs with the very same Keyword answer together, so the first ends the search.
_same:  iny
        lda (record),y
        cmp key_text-1,y
        beq _same
        asl
        lda key_text-1,y
        eor #cr
        bcc _search
        bne _search
_done:  rts

_search:
        ldx #_catch_all_size
        lda _scripted
        beq _try
        ldx #1
_try:   stx _place
        ldy #1
        lda (record),y
        cmp #greater
        bne _first
        ldy _scripted           ; Taking turns makes no difference.
        iny
        lda (record),y
        bmi _hidden
_first: eor entry,x             ; The first letter rules out most places.
        and #255-case_bit
        bne _on
        jsr _stands_here
        bcs _hidden
_on:    ldx _place
        inx
        lda entry,x
        cmp #cr
        bne _try
_skip:  ldx #record
        jsr skip_record
        jmp _earlier

_hidden:
        lda _scripted
        beq _sure
        ldx #source             ; A Response with one of these marks may let the search go on.
        jsr point_at_response
        ldy #1
        lda (source),y
        cmp #exclamation
        beq _skip
_mark:  lda (source),y
        bmi _sure
        iny
        cmp #star
        beq _skip
        cmp #equals
        beq _skip
        ora #ampersand-dollar   ; Either of those.
        cmp #ampersand
        beq _skip
        bne _mark
_sure:  inc fault
        rts

; Takes: X = a place in entry; Y = the start of record's Keyword.  Gives: carry set if it matches there.
_stands_here:
        lda entry-1,x
        cmp #space
        beq _letter
        lda _scripted           ; After anything else, it might be the name in a mark.
        bne _no
        jsr _in_word
        bcs _no
_letter:
        lda (record),y
        bmi _ended
        jsr fold
        cmp entry,x
        bne _differs
        inx
        iny
        bne _letter
_differs:
        cmp #space
        bne _stem
        jsr _in_word
        bcs _no
        iny
_stem:  lda (record),y
        cmp #star
        bne _last
        iny
_last:  lda (record),y
        asl
        rts
_ended: lda _scripted           ; The name in a catch-all must not be just the start of a longer one.
        beq _yes
        ldy #1
        lda (record),y
        cmp #'A
        bcs _yes
        lda entry,x
        cmp #space
        beq _yes
_no:    clc
        rts
_yes:   sec
        rts

; Gives: carry set if place X is inside a word.
_in_word:
        lda entry-1,x
        jsr is_word
        bcc _outside
        lda entry,x
        jmp is_word
_outside:
        rts

_catch_all:
        .byte " @any "
.scend
