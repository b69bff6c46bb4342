; Kinds of character. Each routine takes a character in A and keeps X and Y.

; Gives: carry set for a letter, digit, apostrophe or hyphen.  Keeps: A.
is_word:
        cmp #apostrophe
        beq kind_known
        cmp #hyphen
        beq kind_known
        ; Falls through.

; Gives: carry set for a letter or digit.  Keeps: A.
is_letter_or_digit:
        cmp #'9+1
        bcc is_past_signs
        ; Falls through.

; Gives: carry set for a letter.  Keeps: A.
is_letter:
        cmp #'z+1
        bcs is_not_of_kind
        cmp #'a
        bcs kind_known
        cmp #'Z+1
        bcs is_not_of_kind
        cmp #'A
kind_known:
        rts
is_not_of_kind:
        clc
        rts

; Gives: carry set for a digit.  Keeps: A.
is_digit:
        cmp #'9+1
        bcs is_not_of_kind
is_past_signs:
        cmp #'0
        rts

; Gives: A in lower case.
fold:
.scope
        cmp #'Z+1
        bcs _done
        cmp #'A
        bcc _done
        ora #case_bit
_done:  rts
.scend
