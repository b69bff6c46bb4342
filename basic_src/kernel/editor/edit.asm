; The editor's changes to a character. Each change is one call, so ESCAPE cannot leave half of it done, and goes
; through the journal, so BREAK cannot either.

; BASIC. Gives character the name in entry, which check_name has passed. If the place is empty,
; it makes a new character there.
rename:
.scope
        jsr trim
        jsr read_status
        bne _name
        ldx #target
        lda #header_size
        sec
        jsr advance
        jsr resize
        ldy #header_size
        lda #end_mark
        sta (character),y
        ldy #at_name-1
_blank: lda empty_character,y
        sta (character),y
        dey
        bpl _blank
_name:  jsr start_plan
        ldy #max_name
_copy:  lda entry,y
        sta new_header+at_name,y
        dey
        bpl _copy
        jsr commit_header
        jmp finish_change
.scend

; BASIC. Takes: A = the bits to turn over in character's header.
; Gives: fault and pair, as verify does; after a fault, nothing has changed.
; The journal holds the old header meanwhile, so BREAK puts it back just as a fault does.
switch_bits:
.scope
        pha
        jsr trim
        jsr start_plan
        jsr commit_header
        pla
        ldy #at_switches
        eor (character),y
        sta (character),y
        lda #format_version     ; settle_memories lowers it again if it can.
        ldy #at_version
        sta (character),y
        jsr read_status
        pha
        jsr touch
        jsr seal
        jsr verify
        pla
        ldx fault
        bne _refused
        stx pending
        rts
_refused:
        pha
        jsr finish_change
        jmp pull_status
.scend

; BASIC. Moves pair number A to be number Y.  Changes: key_text, response_text.
move_pair:
        sty edit_number
        pha
        jsr trim
        pla
        jsr fetch
        lda #removing+then_add
        jmp edit_fetched

; BASIC. Removes, adds or replaces a pair or a Starter. A removal is kept for undo.
; Takes: A = its number; Y = removing, adding or replacing; key_text and response_text = the new
;        fields, of which a Starter's first is empty.
; Gives: fault, not 0 if there is no room, and then nothing has changed.
edit:
.scope
        sta edit_number
        cpy #removing
        bne _write
        jsr fetch
        lda #removing
        jsr edit_fetched
        ldx #record             ; It goes just past the end mark, with its number as its first byte.
        jsr point_past_character
        lda #adding
        jsr splice
        lda edit_number
        ldy #0
        sta (record),y
        rts
_write: tya
        pha
        jsr trim
        pla
        jmp edit_numbered
.scend

; BASIC. Brings back the last pair or Starter removed from character, unless it has been edited since.
; Gives: fault, not 0 if there is none; pair = its number; key_text and response_text = its fields.
undo:
.scope
        ldx #record
        jsr point_past_character
        jsr own_end
        stx fault
        stx count_place         ; Any place in the header will do, as this one is not written.
        lda record
        cmp bounds,x
        lda record+1
        sbc bounds+1,x
        bcs _none
        ldy #0
        lda (record),y
        sta edit_number
        sta pair
_first: iny
        lda (record),y
        bpl _first
        dey
        tya
        ldy #0
        sta (record),y
        jsr fetch_record
        lda #removing
        jsr splice
        jmp add_numbered
_none:  rts
.scend

; Commits a plan that moves nothing and writes new_header, but does not yet carry it out.
commit_header:
        ldx #target
        ldy #source
        jsr copy_pointer
        lda #with_header
        sta change
        jmp commit
