; The care check, second half: adds up the weights of the patterns in a line, and gives the verdict.
; character/care/model.py does the same.
;
; A pattern is a kind in care_first and a kind in care_second. The top bit of the first says that the
; two words must be next to each other. The patterns are listed by falling weight, so none need be stored:
; the top bit of the second says that the next pattern weighs one less.

.alias pattern_weight size
.alias weight_to_stop_at initial

; BASIC. Judges the whole line and then each clause, so that other chat cannot hide one.
; Takes: entry.  Gives: fault = 0; sad_concern, which is 1; or more than that for a serious line.
; Spoils: A, X, Y, page &7, count, source, target, word, own_line, whole, cursor and the scratch bytes.
check_care:
.scope
        ldy #0
        sty fault
        sty by_clauses
        jsr judge_words
        dec by_clauses
        ldy #0
_clause:
        jsr judge_words
        ldy cursor
        lda entry-1,y
        cmp #cr
        bne _clause
        rts
.scend

; Judges the line, or a clause.  Takes: Y = where it starts; by_clauses.
; Gives: fault, with bit 0 set if it is sad and bit 1 if it is serious; cursor = the place after it.
judge_words:
.scope
        sty cursor
        lda #<danger_start
        sta score
        lda #>danger_start
        sta score+1
        jsr read_word_kinds
        ldx #0
        lda #most_danger
        ldy #below_danger
        jsr weigh_patterns
        bmi _no_danger
        bne _serious
        lda score
        cmp #doubt_width
        bcc _sad
_serious:
        lda #2
        bne _verdict            ; Always.

_no_danger:
        lda #<sadness_start
        sta score
        lda #>sadness_start
        sta score+1
        lda #most_sadness
        ldy #below_sadness
        jsr weigh_patterns
        bmi _done
_sad:   lda #sad_concern
_verdict:
        ora fault
        sta fault
_done:  rts
.scend

; Adds to score the weight of each pattern of one list that the line holds.
; Takes: X = the list's first pattern, and A = its weight; Y = one less than the last one's weight.
; Gives: X = the pattern after the list; A and the flags = the high byte of score.  Spoils: Y.
weigh_patterns:
.scope
        sta pattern_weight
        sty weight_to_stop_at
_pattern:
        lda care_first,x
        and #127                ; Drops the flag.
        tay
        lda first_of_kind,y
        beq _on
        tay
_word:  cpy kinds_kept
        beq _on
        iny
        lda word_kinds,y
        eor care_second,x
        asl                     ; So does this.
        bne _word
        lda care_first,x
        bpl _found
        eor word_kinds-1,y
        asl
        bne _word
_found: lda pattern_weight
        jsr add_to_score
_on:    inx
        lda care_second-1,x
        bpl _pattern
        dec pattern_weight
        lda pattern_weight
        cmp weight_to_stop_at
        bne _pattern
        lda score+1
        rts
.scend

care_first:  .invoke care_firsts
care_second: .invoke care_seconds

; The end of the serious answer. It is data here, so that whatever the build is given cannot become BASIC.
helpline: .invoke care_helpline
