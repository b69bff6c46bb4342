REM The two places for characters: 0 is A and 1 is B.

REM The selected character's status, and the pair that the editor was left on.
#macro own_status = ?(status+side%)
#macro bookmark = ?(bookmarks+side%)
#macro is_unchecked = ?(unchecked+side%)
#macro other_side = 1-side%
#macro other_status = ?((status+1)-side%)
REM $ heeds only the low half of an address, and the high half here is the place's end.
#macro other_name = $(!((bounds+4)-4*side%)+at_name)

REM Makes a place the one that BASIC and the kernel work on.
REM Gives: side%; me% = its address; colour%; name$, "" if it is empty; status% = absent, saved or changed.
DEF PROCselect(A%)
  side%=A%
  CALL select_side
  me%=!character
  colour%=cyan-(cyan-green)*side%
  status%=own_status
  IF status% THEN name$=$(me%+at_name) ELSE name$=""
ENDPROC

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
  IF is_unchecked=FALSE THEN CALL settle_memories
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
  IF status%=changed THEN IF NOT FNyes(name$+~" has unsaved changes. Lose them?") THEN CALL abandon
ENDPROC

REM Refuses the name in entry if the other character has it. Gives: fault.
DEF PROCcheck_name_is_free
  IF other_status THEN IF $entry=other_name THEN PROCtell(~"The other character has that name.") : ?fault=TRUE
ENDPROC
