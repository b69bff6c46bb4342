REM Choosing a story's reply. The order of the rules is here, and the story has a routine for each.
REM player/player.py, in generator/talkback/story/, has the same order.

REM This does nothing once something has been said.
#macro try(routine) : A%=routine : CALL line%
REM line% and length% stand for two addresses, since a variable is shorter and quicker than a number.
#macro now(which_cell) = length%?which_cell

REM Takes: last_heard%. It must use no string, since the line's index lies where BASIC builds those.
#noinline
DEF PROCchoose_story_reply
  line%=try_routine
  length%=cells
  !dice=RND
  !heard=last_heard%
  CALL hear_line
  REM Which thing does the line name, and which way does it ask to go?
  try(cell_hearing)

  try(cell_waiting)

  REM A line that is about the present topic does not change it.
  try(cell_topic_about)
  IF now(cell_new_topic) THEN now(cell_new_topic)=0 ELSE try(cell_topics)
  IF now(cell_new_topic) THEN try(cell_topic_whens) : try(cell_topic_steps)

  try(cell_room_exits)
  try(cell_room_whens)
  IF now(cell_named) THEN try(cell_it_whens)
  IF now(cell_new_topic)=0 THEN try(cell_topic_whens)

  try(cell_whens)
  try(cell_commands)

  IF now(cell_new_topic)=0 THEN try(cell_topic_steps)
  IF now(cell_misses)=most_misses THEN try(cell_fresh)
  IF now(cell_answered) THEN now(cell_misses)=0 : ENDPROC
  IF now(cell_misses)<most_misses THEN now(cell_misses)=now(cell_misses)+1
  try(cell_topic_otherwise)
  try(cell_room_otherwise)
  try(cell_otherwise)
ENDPROC
