; The Load page's list of files.

.alias read_names 8
.alias file_column_width 10
.alias most_files 4*list_rows

; BASIC. Shows the files that could be characters, in order.
; In: pick_count = 0; column_step.
; Out: file_names, pick_count.
; Spoils: A, X, Y, source, target, position, pair, fault, entry, file_block.
list_files:
.scope
.alias _left_to_read file_block+5
        ldx #12                 ; The first time, all of the request. Later, only its first eight bytes.
_ask:   lda _request-1,x
        sta file_block,x
        dex
        bne _ask
        lda #read_names
        ldx #<file_block
        ldy #>file_block
        jsr osgbpb
        ldx _left_to_read
        bne _show
        ldx entry-1             ; The name comes after its length, and is padded with spaces.
        lda #cr
        sta entry,x
        lda #as_text
        jsr tidy
        jsr check_file_name
        bne _more

        inc pick_count          ; Each name that should come later changes places with it.
        ldx #0
_name:  jsr point_at_name
        inx
        cpx pick_count
        beq _swap
        ldy #$ff
_letter:
        iny
        lda entry,y
        cmp (source),y
        beq _letter
        bcs _name
_swap:  ldy #max_name
_byte:  lda entry,y
        pha
        lda (source),y
        sta entry,y
        pla
        sta (source),y
        dey
        bpl _byte
        cpx pick_count
        bne _name
        cpx #most_files
        beq _show
_more:  ldx #8                  ; The filing system keeps its place in the last four bytes.
        bne _ask                ; Always.

_show:  ldx pick_count
_item:  dex
        bmi _done
        stx pair
        jsr point_at_name
        lda #space
        jsr print_at_item
        ldy #0
_put:   jsr oswrch
        lda (source),y
        iny
        cmp #cr
        bne _put
        ldx pair
        bpl _item               ; Always.
_done:  rts
_request:
        .dword entry-1, 1, 0    ; Where to put the names, how many to read, and the place in the directory.
.scend

; BASIC. As line_key, but an arrow offers the name that it leads to.
; In: A = the key.  Out: as line_key, and pick.  Spoils: as line_key.
file_key:
.scope
        ldx pick_count
        beq _edit
        cmp #left_key
        bcc _edit
        cmp #down_key
        bcs _pick
        ldy caret               ; Once something is typed, left and right move the cursor in it.
        beq _pick
_edit:  jmp line_key
_pick:  jsr step_pointer
        ldx pick
        jsr point_at_name
        ldy #max_name
_copy:  lda (source),y
        sta entry,y
        dey
        bpl _copy
        iny
        sty caret               ; 0, so that the name is only offered.
        jmp draw_line
.scend

; BASIC. Reads text from a file that has not been checked, up to the next field's mark.
; In: Y = the file's handle; fault, not 0 if the file has ended.  Out: entry, tidied; fault.  Spoils: A, X, Y.
read_field:
.scope
        ldx #0
        lda fault
        bne _ended
_next:  jsr osbget
        rol fault               ; A second read past the end would be an error.
        bne _ended
        sta entry,x
        asl
        bcs _ended
        inx
        cpx #max_about
        bcc _next
_ended: lda #cr
        sta entry,x
        lda #as_text
        jmp tidy
.scend

; Finds a name in the list. Each takes eight bytes.
; In: X = its place.  Out: source.  Spoils: A.
point_at_name:
.scope
        txa
        asl
        asl
        asl                     ; The carry is the ninth bit.
        pha
        lda #>file_names
        adc #0
        sta source+1
        pla
        adc #<file_names
        sta source
        bcc _done
        inc source+1
_done:  rts
.scend
