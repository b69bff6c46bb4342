story HOUSE
about Each built-in command, and each way of moving a thing.

room hall
  say A hall with a rug.
  northeast to study
  up to attic if ladder is here
  in to cupboard
  when up
    say You need a ladder.
  scenery rug, carpet
    say Threadbare.
    when lift
      put coin in hall
      say A coin!

room study
  say A study.
  southwest to hall
  otherwise
    say Hush.

room cupboard
  say Too small.
  go to hall

room attic
  say Dust.
  if coin is in study or carrying coin
    say You win.
    end

thing ladder, steps
  in study
  say Wobbly.

thing brass key, key
  in hall

thing coin

thing Butler
  in hall
  fixed
  say He waits.
  when talk
    go to butler_talk

topic butler talk
  quiet
  offer Yes, madam?
  when give & coin
    if carrying coin and in hall
      remove coin
      give ladder
      say He hands you a ladder.

example directions
  A hall with a rug. You can see the brass key.
  > go north east
  A study. You can see the ladder.
  > sing
  Hush.
  > SW
  A hall
  > eat
  I don't understand that.
  > e
  You can't go that way.
  > u
  You need a ladder.
  > go inside
  Too small. A hall with a rug. You can see the brass key.

example things
  > pick up the key
  You take the brass key.
  > take key
  You already have that.
  > take the ladder
  You can't see that here.
  > take butler
  You can't take that.
  > x him
  He waits.
  > look at the carpet
  Threadbare.
  > lift it
  A coin!
  > examine key
  You see nothing special.
  > get all
  You take the coin.
  > i
  You have the brass key and the coin.
  > put the key down
  You drop the brass key.
  > drop everything
  You drop the coin.
  > drop rug
  You don't have that.
  > inventory
  You have nothing.
  > l
  You can see the brass key and the coin.

example two at once, and what is not there
  > lift rug
  > take the key and the coin
  One at a time! You take the brass key.
  > look at the cake
  You can't see that here
  > what have I got
  You have the brass key.

example a person
  > lift rug
  > take coin
  > talk to the butler
  Yes, madam?
  > give him the coin
  He hands you a ladder.
  > drop steps
  > climb up
  Dust.

example starting again
  > help
  Type a few words
  > restart
  > yes
  The end.
