# The commands that every story with rooms has. A story's own whens are tried before these.
# It can use the groups take, drop and examine. All other names here are kept apart from its own.

words take: take, get, grab, pick, collect
words drop: drop, put down, leave, discard
words examine: examine, x, look, l, inspect, read, search, check, study, describe

# Each twelve are in the order of DIRECTIONS, in model.py.
words way: north east, north west, south east, south west, up, down, in, out, north, south, east, west, ne, nw, se, sw, u, d, inside, outside, n, s, e, w, northeast, northwest, southeast, southwest, upstairs, downstairs, enter, exit, northward, southward, eastward, westward, north-east, north-west, south-east, south-west, upward, downward, into, leave
words going: go to the, go back, go to, go, keep going, please go, let's go, lets go, I go, walk, run, head, move, climb, get
words everything: all, everything

# Every line is heard here first.
topic hearing
  when *
    set heading to 0
  when "{way}"
    set heading to {1} - ({1} - 1) / 12 * 12
  when "{going} {way} *"
    set heading to {2} - ({2} - 1) / 12 * 12

# This follows a room's own steps.
topic after_looking
  clear left
  for each thing
    if it is here and not it is fixed
      add 1 to left
  if left
    say You can see
    for each thing
      if it is here and not it is fixed
        say the {it}
        set left to left - 1
        if left = 1
          say and
        else if left
          say ,
    say .

when *
  if heading
    say You can't go that way.

when "look", "l", look around, look round, "look about", where am I, "exits"
  look

when "i", inv, inventory, my pocket, am I carrying, do I have, have I got
  clear left
  for each thing
    if carrying it
      add 1 to left
  if left
    say You have
    for each thing
      if carrying it
        say the {it}
        set left to left - 1
        if left = 1
          say and
        else if left
          say ,
    say .
  else
    say You have nothing.

when {examine}
  if it
    describe it

when {examine}
  if it
    say You see nothing special.
  else
    say You can't see that here, or it doesn't matter.

when {take} & {everything}
  clear left
  for each thing
    if it is here and not it is fixed
      give it
      set left to 1
      say You take the {it}.
  if not left
    say There is nothing here to take.

when {take} * and, {drop} * and
  say One at a time!
  continue

when {take}
  if not it
    say You can't see that here.
  else if carrying it
    say You already have that.
  else if it is fixed
    say You can't take that.
  else
    give it
    say You take the {it}.

when {drop} & {everything}
  clear left
  for each thing
    if carrying it
      drop it
      set left to 1
      say You drop the {it}.
  if not left
    say You have nothing.

when {drop}, put * down
  if it and carrying it
    drop it
    say You drop the {it}.
  else
    say You don't have that.

when "{going} *", "enter *"
  say Which way? Try north, south, east, west, up, down, in or out.

when help, instructions
  say Type a few words, such as north, look, examine door, take key, drop key, inventory or restart.

when "restart", "start again", "quit"
  say Do you want to end this game?
    when yes, "y"
      say The end.
      end
    when "no", "n"
      say Carry on, then.

otherwise
  if it
    say Nothing comes of that.
  else
    say I don't understand that. Type help for some ideas.
