; Names for the operating system, for characters, and for the user's zero page (&70 to &8F).

.alias osfind $ffce
.alias osbget $ffd7
.alias osargs $ffda
.alias osgbpb $ffd1
.alias oscli $fff7
.alias osfile $ffdd
.alias osasci $ffe3
.alias osnewl $ffe7
.alias oswrch $ffee
.alias osword $fff1
.alias osbyte $fff4
.alias escape_flag $ff          ; Read only. Its top bit is set while an ESCAPE is waiting.

; BASIC's own zero page, which is the same in every version.
.alias basic_heap_top $02
.alias basic_text_page $0c      ; Of the statement being run.
.alias basic_top $12
.alias basic_top_page basic_top+1
.alias basic_page $18
.alias routine_lists $4f6       ; Its first PROC and its first FN.

.alias cr 13
.alias space 32
.alias exclamation 33
.alias hash 35
.alias dollar 36
.alias ampersand 38
.alias apostrophe 39
.alias star 42
.alias plus 43
.alias comma 44
.alias hyphen 45
.alias full_stop 46
.alias slash 47
.alias equals 61
.alias greater 62
.alias question 63
.alias at_sign 64
.alias delete 127
.alias case_bit 32
.alias length_bits field_mark-1

; BASIC's ! writes four bytes, so each pointer that it sets is followed by one that can be spoilt.
.data zero_page
.org $6f
.space side 1                   ; 0 while character is A, 1 for B. The journal needs it after BREAK.
.space character 2              ; The character being worked on.
.space record 2                 ; A record in it.
.space target 2
.space count 2
.space source 2
.alias plan character           ; Those five are what the journal keeps of a change.
.alias plan_size source+2-plan
.space heard 2                  ; The line being answered.
.space word 2                   ; The byte before the words being looked for.
.space own_line 2               ; The speaker's own last line.
.space field 2                  ; The byte before the text whose marks are being read.
.space anchor 2                 ; The pair that the search has reached.
.space out 2                    ; The byte before the text being composed.
.space out_length 1
.space size 1                   ; How long the words being looked for are.
.space whole 1                  ; Top bit set: they must end where a word ends.
.space cursor 1                 ; The place reached in field.
.space pair 1                   ; The number of the pair at anchor.
.space position 1               ; A place in the heard line.
.space initial 1                ; These two belong to whichever routine is running, under a name of its own.
.space scratch 1
.space fault 1                  ; What the last check found; 0 if all is well.
.space sum_of_sums 1
.checkpc $90
