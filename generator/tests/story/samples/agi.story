story AGI
about What Sierra's Adventure Game Interpreter could do.

words cutter: knife, cleaver, blade
words worktop: counter, island, shelf
words slang: yolo, smh, bae

room orchard
  say Apple trees. The scullery is down.
  down to scullery
  when {take} * toadstool
    say You pick a spotted one.

room scullery
  say A scullery with a range.
  up to orchard
  when {take} * toadstool
    say The one behind the sink takes you instead.
  when light * range
    say It roars.
  when {take} * {cutter} * {worktop}
    say You lift it by the safe end.

when say {slang}
  say The vicar looks it up.

when listen * speech
  if dizzy
    say It is the finest speech that you have ever heard.
  else
    say It is mostly about drains.

when spin * round
  set dizzy
  say The room carries on without you.

when hello
  add 1 to greetings
  if greetings = 1
    say Morning.
  else if greetings = 2
    say Still morning.
  else
    say It is now afternoon.

example the same words do different things in different rooms
  > take the toadstool
  spotted one
  > light the range
  I don't understand
  > down
  > take the toadstool
  takes you instead
  > light the range
  It roars.

example groups of words that mean the same, heard in every room
  > down
  > grab the cleaver from that shelf
  safe end
  > say yolo
  The vicar

example a flag changes an answer
  > listen to the speech
  drains
  > spin round
  > listen to the speech
  finest speech

example a counter steps through answers
  > hello
  Morning.
  > hello
  Still morning.
  > hello
  afternoon
