REM Copying the swap table from its DATA lines into the kernel. It is needed only after those lines have
REM changed, so it travels with the editor.

REM This ends with an Out of DATA error, so that a user can add lines after the last.
REM A line that is wrong or does not fit is left out, and kept aside to be reported.
DEF PROCread_swaps
  RESTORE
  !swaps_sum=TRUE
  !swap_end=swap_table
  !swap_table=TRUE
  REPEAT
    READ $entry
    CALL add_swap
    IF ?fault THEN bad_swap%=TRUE : $kept=LEFT$($entry,max_keyword)
  UNTIL FALSE

DEF PROCreport_bad_swap
  PROCpage("Problem")
  PROCshow(3,"{problem}"+$kept)
  PROCtell(~"That swap is left out. There are too many, an earlier one hides it, or it is not like DATA me = you")
ENDPROC
