REM The two places for characters: 0 is A and 1 is B.

REM The selected character's status, and the pair that the editor was left on.
#macro own_status = ?(status+side%)
#macro bookmark = ?(bookmarks+side%)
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

#macro is_story = me%?at_story_letter=story_letter

#if not tape
REM This is in the core, because the progress part can push out the part that called it.
DEF PROCleave_if_story(number%)
  IF status% AND is_story THEN PROCneed(progress_part) : PROCstory_request(number%)
ENDPROC
#endif
