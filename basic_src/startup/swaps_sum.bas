REM An edit changes this, and so does anything that spoils the swap table.
DEF FNswaps_sum
  !target=PAGE
  !count=TOP-PAGE
  X%=USR(add_up_bytes)
  !target=!swaps_at
  !count=swap_room
=X% EOR USR(add_up_bytes)
