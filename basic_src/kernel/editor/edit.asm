; The editor's changes to a character. Each change is one call, so ESCAPE cannot leave half of it done, and goes
; through the journal, so BREAK cannot either.

; BASIC. Names a character. If the place is empty, it makes a new one there.
; In: side, character; entry, which check_name has passed.  Out: the character.  Spoils: as edit_record.
rename:
.scope
        jsr trim
        jsr read_status
        bne _name
        ldx #target             ; trim left target at the start of the empty block.
        lda #header_size
        sec                     ; One more, for the end mark.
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

; BASIC. Turns switches over, if the character's pairs then still read well. The journal holds the old header
; meanwhile, so BREAK puts it back just as a fault does.
; In: side, character; A = the bits.
; Out: fault and pair, as verify gives them; after a fault, nothing has changed.
; Spoils: as verify and edit_record.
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
        jsr version_for_headings ; settle_memories lowers it again if it can.
        sta (character),y
        jsr read_status
        pha
        jsr touch
        jsr seal
        jsr verify
        pla
        ldx fault
        bne _refused
        stx pending             ; X is 0. The old header is not wanted after all.
        rts
_refused:
        pha
        jsr finish_change
        jmp pull_status
.scend

; BASIC. Adds or replaces the record about a character.
; In: side, character; key_text = its partner; response_text = the line.  Out: fault, as edit gives it.
; Spoils: as edit_record, and record.
describe:
        jsr trim
        jsr point_past_header
        jsr start_plan
        lda new_header+at_switches
        pha
        ora #about_bit
        sta new_header+at_switches
        pla
        and #about_bit
        cmp #about_bit
        lda #with_header+adding
        adc #0                  ; The carry adds removing, if there is an old record.
        sta change
        lda #format_version
        sta new_header+at_version
        lda #at_checksum        ; This record is in no count, and the checksum is about to be made again.
        sta count_place
        jmp splice_planned

; BASIC. Moves a pair.
; In: side, character; A = its number; Y = its new number.
; Out: key_text and response_text = the pair.
; Spoils: as edit_record, and record.
move_pair:
        sty edit_number
        pha
        jsr trim
        pla
        jsr fetch
        lda #removing+then_add
        jmp edit_fetched

; BASIC. Removes, adds or replaces a pair or a Starter. A removal is kept for undo.
; In: side, character; A = its number; Y = removing, adding or replacing; key_text and response_text = the new
;   fields, of which a Starter's first is empty.
; Out: fault, not 0 if there is no room, and then nothing has changed.
; Spoils: as edit_record, and record.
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

; BASIC. Brings back the last pair or Starter removed, unless the character has been edited since.
; In: side, character.
; Out: fault, not 0 if there is none; pair = its number; key_text and response_text = its fields.
; Spoils: as edit_record, and record.
undo:
.scope
        ldx #record
        jsr point_past_character
        jsr own_end
        stx fault               ; X is not 0.
        stx count_place         ; Any place in the header will do, as this one is not written.
        lda record
        cmp bounds,x
        lda record+1
        sbc bounds+1,x
        bcs _none               ; Nothing lies between the end mark and the end of the block.
        ldy #0
        lda (record),y
        sta edit_number
        sta pair
_first: iny                     ; The number took the place of the first field's length, so count that again.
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
; In: character, new_header, new_bounds.  Out: journal, pending.  Spoils: A, X, Y, target, whole.
commit_header:
        ldx #target
        ldy #source
        jsr copy_pointer
        lda #with_header
        sta change
        jmp commit
