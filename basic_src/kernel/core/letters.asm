; Kinds of letter and sign.

; Tests for a letter, digit, apostrophe or hyphen.
; In: A.  Out: carry set if so.  Spoils: nothing.
is_word:
        cmp #apostrophe
        beq kind_known          ; An equal comparison leaves the carry set.
        cmp #hyphen
        beq kind_known
        ; Falls through.

; Tests for a letter or a digit.
; In: A.  Out: carry set if so.  Spoils: nothing.
is_letter_or_digit:
        cmp #'9+1
        bcc is_past_signs
        ; Falls through.

; Tests for a letter.
; In: A.  Out: carry set if so.  Spoils: nothing.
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

; Tests for a digit.
; In: A.  Out: carry set if so.  Spoils: nothing.
is_digit:
        cmp #'9+1
        bcs is_not_of_kind
is_past_signs:
        cmp #'0
        rts

; Puts a letter in lower case, and leaves anything else alone.
; In: A.  Out: A.  Spoils: nothing.
fold:
.scope
        cmp #'Z+1
        bcs _done
        cmp #'A
        bcc _done
        ora #case_bit
_done:  rts
.scend
