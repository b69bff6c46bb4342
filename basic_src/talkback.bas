REM Talkback: an independent re-creation of the Acornsoft game that Daniel Chandler and
REM David Butler designed and Rik Bean programmed.
REM This file starts the program, and catches ESCAPE and every error.

#include "startup/constants.bas"
#const pair_limit = max_pairs
#const saves_characters = 1
#const uses_osfile = 1
#const needed_files = "TALK-MC"
#if tape
#const after_load = set_up
#else
#const after_load = finish_sweep
#endif

REM RUN and CHAIN come in here, and start with no characters. MODE comes before any poke or variable,
REM because the program may reach past HIMEM.
MODE 7
#if tube
REM There MODE leaves HIMEM as low as the last run did, and the stack would spoil the title.
HIMEM=memory_top
#endif
?places_mark=0

#line 100
MODE 7
#include "startup/need_tube.bas"
#include "startup/need_memory.bas"
REM The title follows the program in its file. An edited program has none.
IF !TOP=kernel_stamp THEN CALL TOP+4
#include "startup/load_kernel.bas"
#include "startup/variables.bas"
CALL open_places
swaps_stale%=!swaps_sum<>FNswaps_sum

REM An error empties BASIC's stack, so ESCAPE can come here from any depth, any number of times.
ON ERROR GOTO trapped
CALL claim_machine
REM Reading the swaps ends in an error too.
IF swaps_stale% THEN PROCneed(swaps_part) : PROCread_swaps ELSE CALL abandon

.trapped
REM Or each call would put what was left in it on the stack.
text$=""
IF ERR=out_of_data THEN PROCfinish_swaps
CALL recover
PROCdeal_with_error
PROCclose_files
REPEAT
  PROCneed(menus_part)
#if tape
  IF ?places_mark<>in_use THEN ?places_mark=in_use : PROCneed(setup_part) : PROCfetch_all
#endif
  PROCchoice_page
UNTIL FALSE

#include "ui/characters.bas"
#include "ui/screen.bas"
#include "ui/keyboard.bas"
#include "ui/start_dialogue.bas"
#include "menus/places.bas"
#include "menus/questions.bas"
#include "talk/reply.bas"
#include "talk/dialogue.bas"
#include "marks/books.bas"
#if not tape
#include "story/dialogue.bas"
#include "story/reply.bas"
#include "progress/requests.bas"
#include "progress/ready.bas"
#include "progress/frames.bas"
#include "progress/save.bas"
#endif
#include "menus/choice_page.bas"
#include "editor/create_page.bas"
#include "editor/pairs_page.bas"
#if comforts
#include "list/list_page.bas"
#endif
#include "editor/starters_page.bas"
#include "editor/fields.bas"
#include "setup/load_page.bas"
#include "setup/demonstration.bas"
#include "menus/save_page.bas"
#include "setup/read_file.bas"
#if not tape
#include "menus/spare_file.bas"
#endif
#include "menus/open_header.bas"
#include "menus/filing_errors.bas"
#include "filing/open_file.bas"
#include "filing/filing.bas"
#include "ui/errors.bas"
#include "startup/swaps_sum.bas"
#include "startup/parts.bas"
#include "editor/ask.bas"
#include "setup/typing.bas"
#include "setup/lower_parts.bas"
#include "swaps/read_swaps.bas"
#if not tape
#include "setup/file_list.bas"
#endif
#include "setup/dialogue_setup.bas"
#include "swaps.bas"
