; What a scripted character keeps in mind: its topic and flags, for one dialogue.

special_names:
name_start: .byte "start", cr
name_any:   .byte "any", cr
name_all:   .byte "all", cr
name_you:   .byte "you", cr

; BASIC. Starts both characters afresh: in the first topic, with no flags, and nothing said or heard.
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
_side:  ldx #<[name_start-name_any]
_topic: lda name_any-256,x
        sta (word),y
        iny
        inx
        bne _topic
        tya
        ldy #notes_size
        asl
        bcc _side
        rts
.scend

; Takes: A = a special name's place from special_names.  Gives: carry set if name is that one.
is_special:
        tay
        lda #<special_names
        sta word
        lda #>special_names
        sta word+1
        ; Falls through.

; Takes: Y = a place from word.  Gives: carry set if name stands there, in either case.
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
        bne _next
_ended: lda (word),y
        jsr is_letter_or_digit
        bcs _no
        sec
        rts
_no:    clc
        rts
.scend

; Gives: word = the speaker's notes, and Y = 0, the place of its topic.
open_notes:
.scope
        lda side
        lsr
        ror                     ; Half a page for B, and the carry clear.
        adc notes_at
        ldy notes_at+1
        bcc point_word
        iny
        ; Falls through.

; Takes: A and Y = an address.  Gives: word = that, and Y = 0.
point_word:
        sta word
        sty word+1
        ldy #0
        rts
.scend

; Writes name at place Y in the notes at word.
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

; Gives: word = the notes; carry set if the flag called name is on, and Y = its place.
find_flag:
.scope
.alias _place scratch
        jsr open_notes
_next:  tya
        clc
        adc #note_size
        tay
        cpy #notes_size
        beq _none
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

; Turns on the flag called name, if there is a place for it.
set_flag:
.scope
        jsr find_flag
        bcs _done
_next:  tya
        sec
        sbc #note_size
        beq _done
        tay
        lda (word),y
        bne _next
        beq write_note
_done:  rts
.scend
