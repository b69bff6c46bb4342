REM Copying the swap table from its DATA lines into the kernel.

REM This ends with an Out of DATA error, so that a user can add lines after the last.
REM A line that is wrong or does not fit is left out, and kept aside to be reported.
DEF PROCread_swaps
  RESTORE
  $kept=""
  !swap_end=!swaps_at
  !(!swaps_at)=TRUE
  REPEAT
    READ $entry
    CALL add_swap
    IF ?fault THEN $kept="{problem}"+LEFT$($entry,max_keyword)
  UNTIL FALSE

DEF PROCfinish_swaps
  !swaps_sum=FNswaps_sum
  swaps_stale%=FALSE
  IF ?kept=cr THEN CALL abandon
  PROCpage(~"Problem")
  PROCshow(3,$kept)
  PROCfail(~"That swap is left out. There are too many, an earlier one hides it, or it is not like DATA me = you")
