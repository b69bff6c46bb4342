REM Finding memory for the selected story's pages. kernel/story/paging.asm says how the frames are used.

#const fewest_frames = 5
REM Beside the hot pages and the biggest room or topic: for a top when, and for what else is read in passing.
#const spare_frames = 3
#const partners_memories = memories_size+longest_memory

#macro address_at(place) = !(place) AND &FFFF
#macro frames_wanted = me%?at_hot_pages+me%?at_place_pages+spare_frames
#macro pool_top = address_at(bounds+last_of_run)+length%
#macro books_are_idle = option%
#const frames_in_books = marks_start DIV 256-(story_end+255) DIV 256
#macro frames_below = story_variables DIV 256-(pool_top+255) DIV 256
#macro is_short_of_frames = frames_below<0 OR frames_below+(frames_in_books AND books_are_idle)<frames_wanted

REM It takes no more than it wants, because whatever it covers must be fetched again afterwards.
DEF PROCfind_frames
  length%=0
  books_are_idle=(me%?at_story_has AND has_books)=0
  IF kind%=watching THEN PROCallow_for_partner
  REM The characters move down over one lower part after another.
  key%=list_part
  REPEAT
    !target=address_at(part_starts-2+2*key%)
    IF is_short_of_frames AND !target<address_at(bounds) THEN CALL slide : PROCselect(side%)
    key%=key%-1
  UNTIL key%=0
  IF pool_top>story_variables THEN CALL memory_is_full
  ?frame_count=0
  PROCadd_frames(pool_top,story_variables)
  IF books_are_idle THEN PROCadd_frames(story_end,marks_start)
  REM With only a person to talk to, the code that searches a character's pairs is idle too.
  IF ?frame_count<frames_wanted AND kind%<>watching THEN PROCadd_frames(pairs_code,pairs_code_end)
  IF ?frame_count<fewest_frames THEN CALL memory_is_full

  key%=?frame_count-spare_frames+2*(?frame_count>=2*fewest_frames)
  IF key%>me%?at_hot_pages THEN key%=me%?at_hot_pages
  ?pinned_count=key%
  ?last_filled=key%
  ?most_kept=?frame_count-key%-2
ENDPROC

REM Gives: length% = how much the other character may grow.
DEF PROCallow_for_partner
  PROCselect(other_side)
  IF me%?at_switches AND scripted_bit THEN length%=partners_memories
  CALL look_for_books
  IF ?fault THEN books_are_idle=FALSE
  PROCselect(other_side)
ENDPROC

REM Adds each whole page between two addresses.
DEF PROCadd_frames(line%,number%)
  FOR place%=(line%+255) DIV 256 TO number% DIV 256
    IF place%<number% DIV 256 AND ?frame_count<most_frames THEN ?(frame_addresses+?frame_count)=place% : \
      ?(frame_highs+?frame_count)=255 : ?frame_count=?frame_count+1
  NEXT
ENDPROC
