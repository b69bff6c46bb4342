REM Work that has to wait while big characters have pushed this part out. Nothing is edited, and nobody
REM talks, until it has been done.

DEF PROCcatch_up
  IF swaps_stale% THEN PROCread_swaps
  IF !unchecked AND &FFFF THEN PROCcheck_character(other_side) : PROCcheck_character(other_side)
ENDPROC

REM Load has looked only at the header and the checksum. This selects the place.
DEF PROCcheck_character(number%)
  PROCselect(number%)
  IF status% AND is_unchecked THEN CALL verify : IF ?fault THEN PROCdrop : PROCdamaged
  is_unchecked=FALSE
ENDPROC
