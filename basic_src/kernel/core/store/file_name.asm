; The names that a character's file may have.

; BASIC. As check_name, but Talkback's programs are faults too. Its other files have no such names.
check_file_name:
.scope
        jsr check_name
        bne _done
        lda #<[_programs-1]
        ldy #>[_programs-1]
        ldx #1
        jsr word_in_list
        rol fault
_done:  rts
_programs:
        .invoke reserved_names
.scend
