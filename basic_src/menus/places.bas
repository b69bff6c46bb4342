REM Showing, choosing and emptying the two places for characters.

REM Selects a place, and gives its name in its colour.
DEF FNname(number%)
  PROCselect(number%)
  IF status% THEN =CHR$colour%+name$
=~"{plain}(nobody)"

REM Each of these is 1 or 0.
#macro is_scripted = SGN(status%) AND me%?at_switches
#macro is_changed = status% DIV changed

REM Selects a place, and says who is there.
DEF FNsummary(number%)
  $kept=~"{plain}Character "+CHR$(65+number%)+":"+FNname(number%)
  REM Every way out of a dialogue leads to a summary, before the character can be saved.
  CALL settle_memories
=$kept+STRING$(is_scripted,~" scripted")+STRING$(is_changed,~"{problem}unsaved")

REM Empties the selected place.
DEF PROCdrop
  own_status=absent
  CALL trim
  bookmark=0
ENDPROC

REM Starts a page that asks for A or B, and selects that place.
DEF PROCchoose_place(text$)
  PROCpage(text$+~" a character")
  PROCshow(4,"{key}A"+FNname(0)+~"{row}{row}B"+FNname(1))
  PROCmenu(text$+~" character A or B?","AB")
  PROCselect(choice%-1)
ENDPROC

DEF PROCneed_character
  IF status%=absent THEN PROCcannot(~"There is no such character yet.")
ENDPROC

REM Gives the booklet's message and the reason for it, and goes back to the Choice page.
DEF PROCcannot(text$)
  PROCfail(~"That can't be used please try again{row}"+text$)

REM Goes back to the Choice page, unless the selected character is saved or may be lost.
DEF PROCguard_changes
  IF status%=changed THEN PROCconfirm(name$+~" has unsaved changes. Lose them?")
ENDPROC
