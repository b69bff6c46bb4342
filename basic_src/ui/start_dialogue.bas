REM This is in the core, because making room for a dialogue can push out the part that called it.
DEF PROCstart_dialogue
  IF swaps_stale% THEN PROCneed(swaps_part) : PROCread_swaps
  PROCneed(setup_part)
  PROCdialogue_page
  PROCneed(talk_part)
  PROCtalk
