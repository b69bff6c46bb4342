story CHATL
about What CHAT-L can do.

words realm: realms.csv
words route: lanes.csv
words entry: creatures.csv
words beast: creatures.csv with animal
words goods: bun, map, kite

start
  if job
    say Still a {job}?
  else
    say Hello.

topic pears
  about pear
  offer Conference pears are the best.
  when favourite
    say Conference pears are the best.

topic stamps
  quiet
  about I collect stamps
  offer Have you a Penny Black?

topic weather
  about weather
  offer It looks like rain.
  offer Or possibly hail.
  when "ok", "meh"
    add 1 to boredom
    if boredom > 1
      say You are bored, and so am I.
      go to pears

topic quiz
  quiet
  about quiz
  offer At a party, do you A, dance, or B, find the cat?
    when "a"
      add 1 to outgoing
      continue
    when *
      if outgoing
        say You are the life and soul.
      else
        say You are a quiet one.

topic duel
  quiet
  about duel
  offer On guard!
    set my_health to 2
  when I hit you
    set my_health to my_health - 1
    if my_health = 0
      say I yield.
    else
      say A scratch!

# A mood runs beside whatever else answers.
when twit, nitwit
  set cross
  say How rude.
  continue

when *
  if cross and not grumbled
    set grumbled
    say I shall remember that.
    continue

when help
  say Ask me anything.

when I work as a *
  remember {1} as job
  say Noted.

when what is my job
  say You are a {job}.

when {number} plus {number} times {number}
  set answer to {1} + {2} * {3}
  say That is {answer}.

when people & {realm}
  say {1.realm} has {1.people}.

when poet & {realm}
  say That would be {1.poet}.

when the {realm.people} realm
  say It is {1.realm}.

when from {route}
  say Take the {1.way}: {1.miles} miles.

when meaning of {entry}
  say It is {1.meaning}.

when {beast}
  say I do like a {1}.

when buy * {goods}
  add {2} to bill
  say One {2} in the basket.

when put back * {goods}
  set bill to bill - {2}
  say Back on the shelf.

when pay
  say That is {bill} pounds. Cash or card?
    when cash, card
      clear bill
      say Thank you.

when fortune
  say You will meet a tall stranger.
  or You will meet a short stranger.

when I dreamt & flying
  say Flying means that you left the window open.

otherwise
  say Do go on.

example a tiny topic volunteers its one line, or answers with it
  > pears
  Conference pears
  > which is your favourite
  Conference pears

example an offer is used up, but help never is
  > weather
  rain
  > help
  Ask me anything.
  > help
  Ask me anything.
  > and
  hail
  > and
  Do go on.

example an open topic is volunteered, and a restricted one waits to be asked for
  > zzz
  > zzz
  > zzz
  Conference pears
  > zzz
  > zzz
  > zzz
  It looks like rain.
  > i collect stamps
  Penny Black

example boredom changes the subject
  > weather
  > ok
  > meh
  so am I. Conference pears

example a mood speaks, and then the answer comes
  > help me, you twit
  How rude. I shall remember that. Ask me anything.

example what it is told is kept
  > i work as a beekeeper
  > what is my job
  You are a beekeeper.

example sums
  > what is 2 plus 3 times 4
  That is 14.

example facts, ranks and routes
  > how many people live in Dun
  Dun has 1200.
  > who is the poet of Corve
  Cedar
  > which is the second largest realm
  It is Dun.
  > what are the two largest realms
  Brill and Dun
  > how do I get from Mill to Tor
  5 miles

example a dictionary, and kinds of thing
  > what is the meaning of turnip
  a disappointment
  > i saw a collie
  I do like a collie.

example a shop
  > buy a kite
  > buy a map
  > put back the kite
  > pay
  That is 2 pounds.
  > card
  Thank you.

example a quiz with a score
  > quiz me
  > a
  life and soul

example a mock fight
  > i challenge you to a duel
  > i hit you
  A scratch!
  > i hit you
  I yield.

example fortunes and dreams
  > tell my fortune
  You will meet
  > i dreamt i was flying
  window open
