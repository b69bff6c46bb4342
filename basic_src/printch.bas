REM PRINTCH: the booklet's utility that prints a character's file.
REM It has the memory to itself, so on either disc it takes a character of any size.

#include "startup/constants.bas"
#const pair_limit = tube_pairs
#const saves_characters = 0
#const uses_osfile = 1-tape
#const largest_file = full_size+(tube_pairs-max_pairs)*(record_overhead+max_keyword+max_response)+memories_size
#const needed_files = "TALK-MC or {editor_file}"
#const after_load = set_up
#const setup_landing = kernel_start-editor_file_length
#const printed_line = reply
#const printch_room = 1500

MODE 7
REM On a Second Processor, MODE leaves HIMEM as low as Talkback did.
HIMEM=setup_landing
#include "startup/need_tube.bas"
#include "startup/load_kernel.bas"
REM Only 6502 code is wanted, so the setup part goes over the core's BASIC, and the character over its own.
*LOAD {editor_file} {setup_landing:hex}
IF !setup_landing<>kernel_stamp THEN PRINT "Wrong {editor_file}" : END
CALL start_plan
!target=setup_home
!count=setup_length
!source=setup_landing
?change=0
CALL make_change
!character=setup_home
!floor=setup_home-setup_start
!source=setup_home
CALL place_part
LOMEM=TOP
HIMEM=setup_code
room%=setup_code-TOP-printch_room
IF room%>largest_file THEN room%=largest_file
DIM me% room%
!status=0
?claimed=0
!caret=0
REM A draft goes in reply, which is idle until printing starts.
!draft_at=reply
claim_printing
file_open%=FALSE
#if not tape
on_disc%=is_a_disc
#endif
text$=STRING$(longest_text," ")
!room=room%
!character=me%

ON ERROR GOTO trapped
CALL abandon

.trapped
CALL claim_machine
IF ERR=escape THEN GOTO finished
PROCdeal_with_error
PROCclose_files
PROCpage(~"Print a character")
PRINT TAB(16,24);"to stop        ";
PROCclear_from(body_top)
#if tape
PROCprompt_for_file : PROCtype
#else
IF on_disc% THEN PROCfinish_last_save : PROCpick_file ELSE PROCprompt_for_file : PROCtype
#endif
PROCread_header
PROCread_rest
CALL verify
IF ?fault THEN PROCdamaged
PROCfoot("Printing. If nothing happens, check the printer.")
PROCprint_character

.finished
PROCclose_files
VDU 22,7
PRINT '"CHAIN ""TALKBAK"" starts Talkback."'
PROCstop

REM Its memories are left out: they are what other people have told it.
DEF PROCprint_character
  IF me%?at_switches AND scripted_bit THEN PROCprint_text($(me%+at_name)+" (scripted)") ELSE PROCprint_text($(me%+at_name))
  record%=0
  PROCprint_part("Keywords and Responses",at_pairs)
  PROCprint_part("Starters",at_starters)
ENDPROC

REM A Keyword is put in quotes, so that a trailing space shows.
DEF PROCprint_part(text$,kind%)
  IF me%?kind%=0 THEN ENDPROC
  PROCprint_text("")
  PROCprint_text(text$)
  FOR number%=1 TO me%?kind%
    A%=record%
    CALL fetch
    record%=record%+1
    text$=RIGHT$("  "+STR$number%,3)+" "
    IF ?key_text<>cr THEN PROCprint_text(text$+""""+$key_text+"""") : text$="    "
    PROCprint_text(text$+$response_text)
  NEXT
ENDPROC

DEF PROCprint_text(text$)
  $reply=text$
  PROCprint
ENDPROC

#include "ui/screen.bas"
#include "ui/keyboard.bas"
#include "setup/typing.bas"
#include "talk/printer.bas"
#if not tape
#include "setup/file_list.bas"
#endif
#include "setup/read_file.bas"
#if not tape
#include "menus/spare_file.bas"
#endif
#include "menus/open_header.bas"
#include "menus/filing_errors.bas"
#include "filing/open_file.bas"
#include "filing/filing.bas"
#include "ui/errors.bas"
