; The care check, first half: finds the kind and the weight of each word of a typed line.
; character/care/words.py does the same, and explains the table.

.data in_the_care_check         ; Nothing is being shown, and no reply is being made.
.org command_buffer
.space word_kinds max_line/2+3  ; From place 1: start_kind, a kind for each word, and end_kind.
.space first_of_kind kind_count ; The place in word_kinds where each kind first stands, or 0.
.checkpc command_buffer_end
.text

.alias score count              ; Two bytes, with a sign.
.alias word_entry target        ; Two bytes: a kind, then the place of a weight.
.alias word_hash word           ; Three bytes. It runs into own_line, which each reply sets afresh.
.alias word_length size
.alias last_letter initial
.alias kinds_kept position
.alias by_clauses whole         ; Top bit set: reading stops at the end of a clause.

; Reads on to the end of the line or the clause.  Takes: entry; cursor = a place in it; by_clauses; score.
; Gives: word_kinds, kinds_kept, first_of_kind; cursor, moved on; the words' weights added to score.
; Spoils: A, X, Y, word_hash, scratch, source, target.
read_word_kinds:
.scope
        lda #0
        ldx #kind_count
_clear: sta first_of_kind-1,x
        dex
        bne _clear
        inx                     ; 1 is both start_kind and its place.
        stx word_kinds+1
        stx kinds_kept
        ldy cursor

_word:  lda #care_salt
        sta word_hash
        sta word_hash+1
        sta word_hash+2
        lda #0
        sta word_length
        sta last_letter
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
        jsr stir_hash
        bmi _next               ; Always.

_ended: sty cursor
        lda word_length
        beq _between
        jsr weigh_word
_between:
        ldy cursor
        lda entry-1,y
        cmp #cr
        beq _end
        bit by_clauses
        bpl _word
        ldx kinds_kept
        cpx #shortest_clause+1  ; start_kind is one of them.
        bcc _word
        cmp #space
        bne _end
        lda word_kinds,x
        cmp #and_kind
        bne _word
_end:   lda #1                  ; Only now: an unlisted word that is taken for start_kind is weighed too.
        sta first_of_kind+start_kind
        lda #end_kind
        bne keep_kind           ; Always.

_ending_letters: .invoke care_ending_letters
.scend

; As keep_kind, for a word that is not in the table.
keep_unlisted:
        lda #0
        ; Falls through.

; Adds a kind to word_kinds.  Takes: A = the kind.
; Gives: the zero flag set if it is the first of that kind; Y = the kind.  Spoils: A, X.
keep_kind:
.scope
        inc kinds_kept
        ldx kinds_kept
        sta word_kinds,x
        tay
        lda first_of_kind,y
        bne _done
        txa
        sta first_of_kind,y
        lda #0
_done:  rts
.scend

; Mixes A into word_hash.  Gives: A = a byte of the hash; the negative flag set, and the carry clear.  Spoils: X.
stir_hash:
.scope
        eor word_hash
        ldx #2
        clc
_next:  adc word_hash,x
        asl
        adc #0                  ; With the shift, a rotation. It leaves the carry clear.
        sta word_hash,x
        dex
        bpl _next
        rts
.scend

; Looks a word up, keeps its kind, and adds its weight to score unless its kind has already been weighed.
; Takes: word_hash.  Spoils: A, X, Y, scratch, source, target.
weigh_word:
.scope
.alias _pages_left scratch
        lda word_hash           ; The word's fingerprint.
        sta word_entry
        lda word_hash+1
        sta word_entry+1
        lda #<care_words
        sta source
        lda #>care_words
        sta source+1
        lda #care_pages
        sta _pages_left
_page:  lda _pages_left
        jsr stir_hash
        ora #1                  ; The second byte of a cell.
        tay
        ldx #1
_byte:  lda (source),y
        eor word_entry,x
        sta word_entry,x
        dey
        dex
        bpl _byte
        lda source
        adc #care_page_step     ; stir_hash left the carry clear.
        sta source
        bcc _stepped
        inc source+1
_stepped:
        dec _pages_left
        bne _page

        ldx word_entry+1
        cpx #weight_count
        bcs keep_unlisted
        lda word_entry
        cmp #kind_count
        bcs keep_unlisted
        jsr keep_kind
        beq _weigh
        tya                     ; Words of kind 0 have nothing in common, so each of them counts.
        bne score_done
_weigh: ldx word_entry+1
        lda word_weights,x
.scend
        ; Falls through.

; Takes: A = a weight, and the negative flag as A has it.  Changes: score.  Spoils: A.
add_to_score:
.scope
        bpl _add
        dec score+1             ; The weight's high byte is 255.
_add:   clc
        adc score
        sta score
        bcc score_done
        inc score+1
.scend
score_done:
        rts

word_weights: .invoke care_word_weights
care_words:   .invoke care_word_table
