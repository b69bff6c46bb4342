; The names that a character's file may have.

; BASIC. As check_name, but Talkback's programs are faults too. Its other files have no such names.
; In: entry.  Out: entry; fault.  Spoils: A, X, Y, target, position.
check_file_name:
.scope
        jsr check_name
        bne _done
        lda #<[_programs-1]
        ldy #>[_programs-1]
        ldx #1                  ; Entry starts at place 1 of folded.
        jsr word_in_list
        rol fault               ; It was 0, and the carry is set for a program's name.
_done:  rts
_programs:
        .invoke reserved_names
.scend
