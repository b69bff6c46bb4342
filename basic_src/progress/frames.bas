REM Finding memory for the selected story's pages. kernel/story/paging.asm says how the frames are used.

REM The dictionary and the books' page are pinned, and at least two frames take turns.
#const fewest_frames = 4
#const partners_memories = memories_size+longest_memory

#macro address_at(place) = !(place) AND &FFFF
#macro frames_wanted = me%?at_frames_wanted
#macro pool_top = address_at(bounds+last_of_run)+length%
#macro books_are_idle = option%
#macro frames_below = (story_variables-pool_top) DIV 256
#macro add_frames_in(start,finish) : !target=start+finish*&10000 : CALL add_frames

REM Those that the books' part gives, less the memories and flags; and with them all that a person leaves idle.
#const frames_in_books = (marks_start-story_end) DIV 256-2
#const frames_elsewhere = frames_in_books+1+(pairs_code_end-pairs_code) DIV 256

REM It takes no more than it wants, because whatever it covers must be fetched again afterwards.
REM Takes: number% = TRUE if the head is to hold progress.
DEF PROCfind_frames(number%)
  length%=progress_size AND number% AND NOT has_progress
  books_are_idle=(me%?at_story_has AND has_books)=0
  IF kind%=watching THEN PROCallow_for_partner
  REM The characters move down over one lower part after another.
  FOR place%=list_part TO menus_part STEP -1
    !target=address_at(part_starts-2+2*place%)
    IF frames_below<frames_wanted AND !target<address_at(bounds) THEN CALL slide
    PROCselect(side%)
  NEXT
  IF kind%<>watching AND other_status=saved AND (frames_below<1 OR frames_below+frames_elsewhere<frames_wanted) THEN \
    PROCoffer_to_drop

  line%=pool_top
  REM A partner can do with less room, until it remembers so much that the ceiling ends the dialogue.
  IF kind%=watching AND line%>story_variables AND line%-length%<story_variables THEN line%=story_variables
  !ceiling=line%
  REM The memories and flags come before any frame.
  IF books_are_idle THEN key%=story_end ELSE key%=line% : line%=line%+512
  IF line%>story_variables THEN CALL memory_is_full
  !memories_at=key%
  ?frame_count=0
  add_frames_in(line%,story_variables)
  IF books_are_idle THEN add_frames_in(story_end+257+(me%?at_flag_bytes-1 AND 255),marks_start)
  IF kind%<>watching THEN PROCadd_idle_frames
  IF ?frame_count<fewest_frames THEN CALL memory_is_full
  REM If some hot pages must take turns too, they are given one more frame to do it in.
  key%=?frame_count-2
  IF key%>=me%?at_hot_pages THEN key%=me%?at_hot_pages ELSE key%=key%+(key%>fewest_frames)
  ?pinned_count=key%
  ?last_filled=key%
ENDPROC

REM With only a person to talk to, a character's notes are idle, and so is the code that searches its pairs.
DEF PROCadd_idle_frames
  add_frames_in(address_at(notes_at),(address_at(notes_at)+notes_room))
  IF ?frame_count<frames_wanted THEN add_frames_in(pairs_code,pairs_code_end)
  IF ?frame_count<frames_wanted THEN add_frames_in(characters_marks,characters_marks_end)
ENDPROC

REM Progress that is on the disc is let go. Gives: length% = how much the other character may grow.
DEF PROCallow_for_partner
  IF status%=saved THEN PROCset_length(0) : CALL trim
  PROCselect(other_side)
  length%=partners_memories*(me%?at_switches AND scripted_bit)
  CALL look_for_partners_books
  IF ?fault THEN books_are_idle=FALSE
  PROCselect(other_side)
ENDPROC

DEF PROCoffer_to_drop
  IF NOT FNagrees(name$+~" is short of memory.{row}Drop "+other_name+"?") THEN ENDPROC
  PROCselect(other_side)
  own_status=absent
  CALL trim
  PROCselect(other_side)
ENDPROC
