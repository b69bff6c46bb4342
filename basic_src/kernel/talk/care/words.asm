; The care check, first half: reads a typed line as kinds of word.
; character/care/listening.py does the same, and the tables come from phrases.py beside it.

.alias word_kinds chain         ; A byte for each word, then end_kind. Idle until the line is shown.
.alias word_code count          ; Two bytes: the CRC of the word so far.
.alias word_length size
.alias last_letter initial
.alias crc_polynomial $1021

; Takes: entry.  Gives: word_kinds.
read_word_kinds:
.scope
        ldy #0
        sty position            ; How many kinds have been kept.
_word:  ldx #crc_seed
        stx word_code
        stx word_code+1
        ldx #0
        stx word_length
        stx last_letter
_next:  lda entry,y
        iny
        cmp #apostrophe
        beq _next
        jsr is_letter
        bcc _ended
        ora #case_bit
        ldx word_length
        inc word_length
        cpx #stem_length
        bcc _wanted
        ldx #ending_letter_count
_ending:
        cmp _ending_letters-1,x
        beq _next
        dex
        bne _ending
_wanted:
        cmp last_letter
        beq _next
        sta last_letter
        eor word_code+1
        ldx #8
_shift: asl word_code
        rol
        bcc _shifted
        eor #>crc_polynomial
        pha
        lda word_code
        eor #<crc_polynomial
        sta word_code
        pla
_shifted:
        dex
        bne _shift
        sta word_code+1
        beq _next

_ended: ldx word_length
        beq _between
        ldx #care_word_count+1
_other: lda word_code
_scan:  dex
        beq _kept               ; An unlisted word is of kind 0.
        cmp _codes_low-1,x
        bne _scan
        lda word_code+1
        cmp _codes_high-1,x
        bne _other
        dex
        txa
        ldx #0
_kind:  inx
        cmp _kind_ends-1,x
        bcs _kind
        cpx #filler_kind
        beq _between
_kept:  txa
        ldx position
        sta word_kinds,x
        inc position
_between:
        lda entry-1,y
        cmp #cr
        bne _word
        ldx position
        lda #end_kind
        sta word_kinds,x
        rts

_ending_letters: .invoke care_ending_letters
_codes_low:      .invoke care_codes_low
_codes_high:     .invoke care_codes_high
_kind_ends:      .invoke care_kind_ends ; The words are in order of kind.
.scend
