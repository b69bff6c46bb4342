REM Why the last reply came. Its speaker is still the selected character.

#const no_answer = 0

#macro heard_line = !heard AND &FFFF

REM The words that brought a reply are set aside at once: the line before is about to be forgotten,
REM and a respelt line lies where BASIC builds its strings.
REM Nothing else wants tail until the next reply.
#macro matched_words = $tail
#macro note_matched_words : matched_words=MID$($(!heard),?match_start,?match_end-?match_start)

#macro explain_pair : $shown="{key}{row}"+FNreason+~"{row}COPY{plain}edits.{key}SPACE{plain}goes on."

REM Explains, and waits for a key. COPY leaves for the editor.
REM Gives: key%, which is still to be obeyed.
DEF PROCwhy
  IF ?answer_pair=no_answer THEN VDU 7 : ENDPROC
#if tape
  explain_pair
#else
  IF is_story THEN PROCexplain_story ELSE explain_pair
#endif
  CALL hide_cursor
  PROCscroll_in
  VDU 26
  REPEAT
    key%=GET
  UNTIL key%<>up_key
  IF key%=space THEN key%=0
  IF key%<>copy_key THEN ENDPROC
  IF ?answer_pair=by_starter THEN CALL leave_for_new_pair
  bookmark=?answer_pair-1
  CALL leave_for_pair

DEF FNreason
  IF ?answer_pair=by_starter THEN =~"Nothing new matched, so that was a Starter."
=name$+~"'s pair "+STR$?answer_pair+FNwhat_it_heard

DEF FNwhat_it_heard
  IF matched_words="" THEN =~" takes any line."
  IF heard_line=heard_before% THEN =~" heard """+matched_words+~""" in the line before."
=~" heard """+matched_words+~""" in the last line."
