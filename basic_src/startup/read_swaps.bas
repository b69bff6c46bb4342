REM Copying the swap table from its DATA lines into the kernel.

REM This ends with an Out of DATA error, so that a user can add lines after the last.
REM A line that is wrong or does not fit is left out, and kept aside to be reported.
DEF PROCread_swaps
  RESTORE
  !swap_end=swap_table
  !swap_table=TRUE
  bad_swap%=FALSE
  REPEAT
    READ $entry
    CALL add_swap
    IF ?fault THEN bad_swap%=TRUE : $kept=LEFT$($entry,max_keyword)
  UNTIL FALSE

DEF PROCreport_bad_swap
  bad_swap%=FALSE
  PROCpage("Problem")
  PROCshow(3,"{problem}"+$kept)
  PROCtell(~"That swap is left out. There are too many, an earlier one hides it, or it is not like DATA me = you")
ENDPROC
