REM Choosing a story's reply. The order of the rules is here, and the story has a routine for each.
REM player/player.py, in generator/talkback/story/, has the same order.

REM This does nothing once something has been said.
#macro try(routine) : A%=routine : CALL try_routine

REM Takes: last_heard%. It must use no string, since the line's index lies where BASIC builds those.
#noinline
DEF PROCchoose_story_reply
  !dice=RND
  !heard=last_heard%
  CALL hear_line
  REM Which thing does the line name, and which way does it ask to go?
  try(cell_hearing)

  try(cell_waiting)

  REM A line that is about the present topic does not change it.
  try(cell_topic_about)
  IF the(cell_new_topic) THEN the(cell_new_topic)=0 ELSE try(cell_topics)
  IF the(cell_new_topic) THEN try(cell_topic_whens) : try(cell_topic_steps)

  try(cell_room_exits)
  try(cell_room_whens)
  IF the(cell_named) THEN try(cell_it_whens)
  IF the(cell_new_topic)=0 THEN try(cell_topic_whens)

  try(cell_whens)
  try(cell_commands)

  IF the(cell_new_topic)=0 THEN try(cell_topic_steps)
  IF the(cell_misses)=most_misses THEN try(cell_fresh)
  IF the(cell_answered) THEN the(cell_misses)=0 : ENDPROC
  IF the(cell_misses)<most_misses THEN the(cell_misses)=the(cell_misses)+1
  try(cell_topic_otherwise)
  try(cell_room_otherwise)
  try(cell_otherwise)
ENDPROC
