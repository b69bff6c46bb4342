REM Drawing pages. Text to be shown starts with its colour. The kernel wraps it, and unpacks the
REM strings marked with ~, so those must never be PRINTed.

DEF PROCpage(text$)
  VDU 26,12,23,1,0;0;0;0;
  FOR place%=0 TO 1
    PRINT "{band}{double_height:char}{key}";text$
  NEXT
  PRINT TAB(0,24);"{band}{plain}Press ESCAPE for Choice page";
  PROCrule(usual_rule)
ENDPROC

REM Draws the rule that parts the body from the foot.
DEF PROCrule(number%)
  rule_row%=number%
  VDU 31,0,rule_row%,blue_graphics
  PRINT STRING$(39,",");
ENDPROC

REM Clears rows X% to Y%. A window does it twenty times as fast as spaces do.
DEF PROCclear(X%,Y%)
  VDU 28,0,Y%,39,X%,12,26
ENDPROC

REM Replaces the foot of the page. Its rows start in the colour of keys and questions.
DEF PROCfoot(text$)
  Y%=rule_row%+1
  PROCclear(Y%,foot_bottom)
  $shown="{key}"+text$
  X%=0
  CALL show
ENDPROC

REM Keeps what is printed next, and its scrolling, between the title and the rule.
DEF PROCbody_window
  VDU 28,0,rule_row%-1,39,body_top
ENDPROC
