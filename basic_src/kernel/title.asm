; The title. This code and its picture follow the end of the BASIC in TALKBAK's file, after the build's stamp,
; where the lower parts soon cover them. So it must run at any address.

; BASIC. Draws the title, once. build/title.py has the picture.
; In: basic_top.  Out: at RUN, the core is marked as absent.  Spoils: A, X, Y, source.
show_title:
.scope
.alias _stamp_size 4
        lda basic_top
        sta source
        lda basic_top+1
        sta source+1
        lda #3                  ; The printer may have been left switched on.
        jsr oswrch
        ldy #_stamp_size-1
        sta (source),y          ; No stamp ends in 3, so this code is never called when it is half covered.
        ldx places_mark
        cpx #in_use
        beq _draw
        sta kernel_start+3      ; The picture has covered part of the menus, which come with the core.
_draw:  ldy #_stamp_size+_picture-show_title
_once:  ldx #1
_read:  lda (source),y
        beq _done
        iny
        bne _got
        inc source+1
_got:   cmp #cr
        beq _write
        cmp #space
        bcs _write
        tax                     ; It is how often to write the next byte.
        bcc _read               ; Always.
_write: jsr osasci
        dex
        bne _write
        beq _once               ; Always.
_done:  rts
_picture:
        .invoke title_picture
.scend
