REM Conditions that are turned round or written with EOR, and numbers at the ends of the range.
#promise memory
DIM block% 3
top% = &7FFFFFFF : bottom% = &80000000 : half = 0.5
FOR n% = -1 TO 1
  ?block% = n%
  IF n% = 0 THEN PRINT "a";
  IF n% = 0 THEN PRINT "b"; ELSE PRINT "c";
  IF n% = 0 THEN PRINT "d"; : IF half > 1 THEN PRINT "wrong";
  IF n% THEN IF n% + 1 = 0 THEN PRINT "e";
  IF n% <> 1 OR n% = 5 THEN PRINT "f";
  IF n% >= 0 AND n% <= 0 THEN PRINT "g";
  IF ?block% > 0 THEN PRINT "h";
  IF n% * half <> 0 THEN PRINT "i";
  IF n% * half = 0 THEN PRINT "j";
  IF n% = 0 THEN FOR m% = 1 TO 2 : PRINT "k"; : NEXT ELSE VDU 108
  PRINT
NEXT
IF top% <> bottom% THEN PRINT "ends"
IF top% * 2 <> top% THEN PRINT "product"
!block% = &7FFFFFFF : IF !block% <> &7FFFFFFF THEN PRINT "wrong"
m% = &7FFFFFFF : PRINT ;~m% AND &7FFFFFFF; " "; ~top% EOR &7FFFFFFF
!block% = &80000001 : IF !block% <> &80000001 THEN PRINT "wrong"
m% = &80000001 : PRINT ;~m% AND &80000001; " "; ~bottom% OR &80000001
REM Prints:
REM cefhil
REM abdfgjkk
REM chil
REM ends
REM product
REM 7FFFFFFF 0
REM 80000001 80000001
