; What a scripted character keeps in mind: its topic and flags, for one dialogue.

special_names:
name_start: .byte "start", cr
name_any:   .byte "any", cr
name_all:   .byte "all", cr
name_you:   .byte "you", cr

; BASIC. Starts both characters afresh: in the first topic, with no flags, and nothing said or heard.
; In:     nothing.
; Out:    the notes, pair_states, last_answer, last_lines, extra_line.
; Spoils: A, X, Y, word.
start_dialogue:
.scope
        ldx #max_pairs
        stx last_answer
        stx last_answer+1
        lda #cr
        sta last_lines
        sta last_lines+line_room
        sta extra_line
        lda #0
_state: sta pair_states,x
        dex
        bpl _state
        lda notes_at
        ldy notes_at+1
        jsr point_word
        tya
_note:  sta (word),y
        iny
        bne _note               ; The notes fill a page.
_side:  ldx #<[name_start-name_any] ; Counts up to 0, so that no compare is needed.
_topic: lda name_any-256,x
        sta (word),y
        iny
        inx
        bne _topic
        tya
        ldy #notes_size
        asl                     ; The carry is set once B's half of the page is done.
        bcc _side
        rts
.scend

; Compares name with one of special_names.
; In:     A = that one's place from special_names; name.
; Out:    carry set if they are the same.
; Spoils: A, X, Y, word.
is_special:
        tay
        lda #<special_names
        sta word
        lda #>special_names
        sta word+1
        ; Falls through.

; Compares name with a whole name in some text, in either case.
; In:     word; Y = the text's place from there; name.
; Out:    carry set if they are the same.
; Spoils: A, X, Y.
same_name:
.scope
        ldx #0
_next:  lda name,x
        cmp #cr
        beq _ended
        lda (word),y
        ora #case_bit
        cmp name,x
        bne _no
        inx
        iny
        bne _next               ; Always.
_ended: lda (word),y
        jsr is_letter_or_digit
        bcs _no
        sec
        rts
_no:    clc
        rts
.scend

; Finds the speaker's notes.
; In:     side.
; Out:    word = the notes; Y = 0, the place of the topic.
; Spoils: A.
open_notes:
.scope
        lda side
        lsr
        ror                     ; Half a page for B, and the carry clear.
        adc notes_at
        ldy notes_at+1
        bcc _point
        iny
_point: jmp point_word
.scend

; Writes a name among the notes.
; In:     word = the notes; Y = the place; name.
; Out:    nothing.
; Spoils: A, X, Y.
write_note:
.scope
        ldx #0
_next:  lda name,x
        sta (word),y
        iny
        inx
        cpx #note_size
        bne _next
        rts
.scend

; Looks for a flag among those that are on.
; In:     name.
; Out:    word = the notes; carry set if it is on, and Y = its place.
; Spoils: A, X.
find_flag:
.scope
.alias _place scratch
        jsr open_notes
        ldy #notes_size
_next:  tya                     ; From the last place back, as set_flag fills them.
        sec
        sbc #note_size
        beq _none
        tay
        lda (word),y
        cmp name
        bne _next
        sty _place
        jsr same_name
        ldy _place
        bcc _next
        rts
_none:  clc
        rts
.scend

; Turns a flag on, if there is a place for it.
; In:     name.
; Out:    nothing.
; Spoils: A, X, Y, word.
set_flag:
.scope
        jsr find_flag
        bcs _done
        ldy #notes_size
_next:  tya                     ; From the last place back, looking for one that is free.
        sec
        sbc #note_size
        beq _done
        tay
        lda (word),y
        bne _next
        beq write_note          ; Always.
_done:  rts
.scend
