REM Drawing pages. Text to be shown starts with its colour. The kernel wraps it, and unpacks the
REM strings marked with ~, so those must never be PRINTed.

REM Readies the kernel's pointer, for a list whose columns are this far apart.
#macro start_list(item,items,width) : !pick=item+256*items+((width-1) AND 255)*&10000

REM The owner's @% and WIDTH would spoil numbers and break rows, so they are put aside until the program ends.
#const basic_width = &23
#const plain_numbers = 10
#macro claim_printing : owners_format%=@% : owners_width%=?basic_width : @%=plain_numbers : WIDTH 0
#macro restore_printing : @%=owners_format% : ?basic_width=owners_width%

DEF PROCpage(text$)
  $shown=text$
  CALL draw_page
ENDPROC

REM Shows text from row Y%, which must be clear.
DEF PROCshow(Y%,text$)
  $shown=text$
  CALL show
ENDPROC

REM Replaces the foot of the page. Its rows start in the colour of keys and questions.
DEF PROCfoot(text$)
  VDU 28,0,foot_bottom,39,rule_row+1,12,26
  $shown="{key}"+text$
  Y%=rule_row+1
  CALL show
ENDPROC

REM Keeps what is printed next, and its scrolling, between the title and the rule.
DEF PROCbody_window
  VDU 28,0,rule_row-1,39,body_top
ENDPROC
