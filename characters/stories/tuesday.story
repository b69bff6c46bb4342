# An adventure in 34 rooms. Reading any further will spoil it!
#
# The clock needs three things, which can be fetched in any order: the Tick from the woods, the Tock from
# the sea, and the cuckoo from the hill. Nothing that you do can make the story impossible to finish.
story TUESDAY
about An adventure. It has been Monday for nine days. Mend it!

words talking: talk, speak, ask, say, tell, chat, hello, hi, greet, question
words giving: give, feed, offer, show, swap, trade, use, hand, throw
words rummaging: open, move, lift, under, inside, search, look in, behind, shake
words eating: eat, taste, lick, bite, drink
words hitting: hit, kick, punch, fight, attack, break, smash, kill
words going: go, walk, run, enter, visit

start
  say It is Monday. It was Monday yesterday, too, and for seven days before that.
  say The town clock has stopped, and until it goes again there will be no Tuesday. Tuesday is your birthday.
  say (Type HELP to learn how to play, and HINT if you are stuck.)
  go to bedroom

# ---- Home

room bedroom
  say You are in your bedroom, beside the bed. A calendar hangs by the window. The stairs go down.
  down to hall
  out to hall
  when sleep, go * to bed, get in * bed, get into * bed, lie down, nap
    say Give up, and go back to bed? That would end the story.
      when yes
        say You pull up the covers. You wake refreshed, on Monday. It is double maths. It will always be double maths.
        say THE END, and not the best one. You scored {score} out of 100.
        end
      when no
        say That's the spirit.
  scenery bed, covers, pillow
    say It is still warm. You could SLEEP, but that is how Mondays happen.
    when under
      say Fluff. It has been there so long that it has started a family.
    when make, tidy
      say You have made it nine Mondays running. Enough is enough.
    when jump, bounce
      say Boing. "I can hear that," calls Mum, for the ninth time.
  scenery calendar
    say Monday, Monday, Monday, Monday. Somebody has drawn a cake on the next square.
    when rip, tear, turn, change
      say You tear off Monday. Underneath is Monday.
  scenery window, curtains
    say Over the roofs you can see the clock tower, the woods and the sea. The drizzle is the same drizzle.
    when open, climb, jump
      say You let in some drizzle, and shut it again. The stairs are drier.
  scenery stairs
    say Thirteen steps, leading DOWN.

room hall
  say The hall smells of wet coats. The kitchen is west, the front door is east, and your room is up.
  up to bedroom
  west to kitchen
  east to lane
  out to lane
  when {going} * room, {going} * bedroom
    go to bedroom
  when {going} * kitchen
    go to kitchen
  scenery coats, coat, pockets, pocket
    say Nine days of drizzle have not been kind to them.
    when {rummaging}, wear, put * on, {take}
      say You find half a mint, stuck to the lining for ever. You leave the coats to drip.
  scenery door
    say It leads EAST, to the lane.
    when open
      say It isn't locked. Go EAST.

room kitchen
  say Mum is in the kitchen, icing your birthday cake for the ninth time. The back door is south, and the hall is east.
  east to hall
  south to garden
  out to garden
  when {going} * hall
    go to hall
  when {going} * garden
    go to garden
  when {talking}
    say "There's one party invitation left over," says Mum. "Give it to somebody who needs it. And do see if Mrs Pendle at the clock wants help."
    then "Take that old teapot if you like. It has never poured straight."
    then "Your father hid the shed key somewhere clever. I expect the gnome knows."
    repeat
  when {giving} & mum
    say "Lovely, dear," says Mum, without looking.
  when tea, fridge, hungry
    say "There's nothing in but icing sugar," says Mum. "The shopping comes on Tuesday."
  scenery mum, mother, mom
    say She has icing in her hair, and a faraway look.
    when hug, kiss, cuddle
      say You get a hug, and some icing.
  scenery cake, icing
    say The icing is now a foot thick.
    when {eating}, {take}, cut, have
      say "Not until Tuesday," says Mum.
  scenery door
    say It leads SOUTH, to the garden.
    when open
      say It isn't locked. Go SOUTH.

room garden
  say Washing drips on the line. A gnome is fishing in the lawn. The shed is south, and the kitchen is north.
  north to kitchen
  south to shed if shed_open
  in to shed if shed_open
  when {going} * kitchen
    go to kitchen
  when south, in, {going} * shed, unlock, open * shed, open * door, open * padlock, use * key, key & padlock, key & door
    if shed_open
      say It is open already. Go SOUTH.
    else if carrying key
      set shed_open
      remove key
      add 5 to score
      say The key turns, and sticks in the padlock.
      go to shed
    else
      say The shed is padlocked. Dad always hides the key under something.
  scenery gnome, nome, rod
    if key_found
      say He has caught nothing, but he is not a quitter.
    else
      say He is leaning a little, as if there were something under him.
    when {rummaging}, {take}, push, tip
      if key_found
        say Only a woodlouse, who would like the roof put back.
      else
        set key_found
        give key
        say You tip up the gnome, and find a key. You take it.
    when {talking}
      say He is not saying anything. He looks as if he is sitting on a secret.
  scenery washing, line
    say Monday is washing day. These are the cleanest pants in history.
    when hang, {take}, wear
      say It drips down your sleeve. You leave it to get wetter.
  scenery lawn, grass
    say There are no fish in it. Nobody has the heart to tell him.
    when dig
      say Dad counts the blades.
  scenery shed, padlock, door
    say It is held up by paint.

room shed
  say The shed is full of cobwebs and things that Dad is going to mend. The garden is north.
  north to garden
  out to garden
  when "go back", {going} * garden
    go to garden
  scenery cobwebs, cobweb, web, spider
    say The spider has nine days' work to show, and is unbearably smug.
  scenery things, junk
    say A mower, a radio and a chair. He may be making them into one thing.
    when mend, fix
      say And spoil Dad's retirement?

# ---- The town

room lane
  say You are in Dither Lane, by a pillar box. Home is west, the square is east, and a muddy path goes north.
  west to hall
  in to hall
  east to square
  north to stile
  when {going} * home
    go to hall
  when {going} * square
    go to square
  when {going} * path
    go to stile
  when "post *", send
    if carrying invitation
      say Nothing will be collected until Tuesday. Invitations had better go by hand.
    else
      say Nothing will be collected until Tuesday.
  scenery pillar box, box, post
    say It says NEXT COLLECTION: TUESDAY. It is bulging.
    when {rummaging}
      say Your arm is not long enough, and it is against the law.
  scenery path, mud
    say There are hoofprints in it, and a chewed glove.

room square
  say This is the town square, with a statue in the middle. The clock tower is north and the green is east. The bakery is northeast, and the library northwest. Dither Lane is west, and the sea is south.
  north to tower_foot
  east to green
  northeast to bakery
  northwest to library
  west to lane
  south to promenade
  when {going} * tower, {going} * clock
    go to tower_foot
  when {going} * green
    go to green
  when {going} * bakery
    go to bakery
  when {going} * library
    go to library
  when {going} * lane
    go to lane
  when {going} * sea, {going} * promenade
    go to promenade
  scenery statue, plaque
    say Sir Percy Dither, who nearly founded the town in 1702, and did in 1740. A pigeon is using him.
    when climb
      say The pigeon got there first, and has left a warning.
  scenery pigeon
    say It is the same pigeon every day.
  scenery clock, tower
    say Its hands say five to nine. The little window for the day says MON.

room bakery
  say The bakery is warm. Mr Crumb stands behind a tray of pasties. The square is southwest.
  southwest to square
  out to square
  when "go back", {going} * square
    go to square
  when buy, pay, {giving} & coin, {giving} & money, {take} & pasty, have * pasty, want * pasty, pasty please
    if pasty is here
      continue
    else if pasty_bought
      say "One each," says Mr Crumb. "I need the rest for yesterday."
    else if carrying coin
      remove coin
      give pasty
      set pasty_bought
      add 5 to score
      say Mr Crumb bites your coin, and hands you a hot pasty.
    else
      say "One coin, please. People are always leaving them in those machines on the pier."
  when {talking}
    say "Monday's pasties!" says Mr Crumb. "Always fresh. The lighthouse keeper loves them, but he can't leave his lamp."
    or "I sold that same bun nine times," says Mr Crumb. "I shall be sorry when it's over."
  scenery crumb, baker, man
    say He is so floury that he leaves a copy of himself on walls.
  scenery pasties, tray
    say They cost one coin each. You could BUY one.
    when {eating}, steal
      say Mr Crumb picks up his rolling pin, thoughtfully.

room library
  say Miss Hush sits among the shelves, under a sign. The square is southeast.
  southeast to square
  out to square
  when "go back", {going} * square
    go to square
  when whisper, quietly, softly
    if book_lent
      say "Back by Tuesday," she breathes. "Take as long as you like."
    else
      set book_lent
      give book
      say Miss Hush beams. "At last, somebody who can read a sign. You'll want this." She lends you a book.
  when {talking}, shout, borrow, sing
    say "SHHH!" says Miss Hush, far more loudly. She points at the sign.
  scenery sign, notice
    say It says: PLEASE WHISPER.
  scenery hush, librarian, miss, woman
    say She is wearing two pairs of slippers, one over the other.
  scenery shelves, shelf
    say You find Cliff Walks, by Eileen Dover.
    then You find Hurry Up, by Sue Nora Later.
    then You find Carpets, by Walter Wall. Miss Hush would know which book you need.
    repeat

room green
  say Ducks circle a pond on the village green. There is a bench. The school is east, and the square is west.
  west to square
  east to school_gate
  when {going} * square
    go to square
  when {going} * school
    go to school_gate
  scenery ducks, duck
    say They think that it is Thursday, but then they always did.
    when {talking}, quack
      say They discuss your accent.
    when {giving}
      say They look it over, and ask if you have any peas.
  scenery pond, water
    say It is mostly duck.
    when swim, paddle, jump, {eating}
      say You have seen what the ducks do in it.
  scenery bench
    say A label says: "For Edna, who hated this view."
    when sit
      say You sit. Edna had a point.

room school_gate
  say A lollipop lady guards the school gate. The playground is east, and the green is west.
  west to green
  east to playground
  in to playground
  when {going} * playground
    go to playground
  when {talking}
    say "The head's not been in since the clock stopped," she says. "Poor Mr Grimble. He left his office open, too."
    or "A magpie flew over with something ticking in its beak. Went north to the woods, without looking both ways."
  scenery lady, woman
    say She once stopped a train.
  scenery lollipop
    say It says STOP. She is worried that the clock may have seen it.
    when {eating}
      say It tastes of pole.
  scenery gate
    say It says DITHER PRIMARY: WE TRY.

room playground
  say The playground has a hopscotch grid and one large puddle. Your classroom is north, the head's office is east, and the gate is west.
  west to school_gate
  north to classroom
  east to office
  when {going} * classroom, {going} * class
    go to classroom
  when {going} * office
    go to office
  when hop, hopscotch, play
    say You hop to ten and back. Nobody sees. It is the best that you have ever done it.
  when puddle, splash
    say It is deeper than it looks. One sock will remember this.

room classroom
  say Miss Adder is teaching double maths to a sleeping class. A chart hangs by the blackboard. The playground is south.
  south to playground
  out to playground
  when "go back", {going} * playground
    go to playground
  when 56, fifty six, fifty-six
    if star_won
      say "Still right," says Miss Adder, "but it's one star each."
    else
      set star_won
      give star
      add 10 to score
      say "Nine days," whispers Miss Adder, "and somebody has got it." She gives you a gold star.
  when {number}
    say "So close," says Miss Adder, who says that to everybody. "Seven eights?"
  when {giving} & homework
    say "It isn't due until Tuesday," says Miss Adder. "Keep it away from goats."
  when {talking}
    if star_won
      say "Run along," says Miss Adder. "I want to enjoy the moment."
    else
      say "A gold star for anyone who can tell me seven times eight!"
  scenery adder, teacher, miss
    say She has worn her chalk down to the fingers.
  scenery blackboard, board
    say It says 7 x 8 = ? Underneath, somebody has written "yes".
  scenery chart, stars
    say The eight times table: 8, 16, 24, 32, 40, 48, 56, 64. There are gold stars for those who know it.
  scenery class, children
    say One of them is snoring in fractions.
    when wake
      say It would be cruel.

room office
  say Mr Grimble's office is empty. A diary lies open on the desk, beside a cactus. The playground is west.
  west to playground
  out to playground
  when "go back", {going} * playground
    go to playground
  scenery diary, dairy
    say "MONDAY: school, as for forty years. TUESDAY: retire. WEDNESDAY: nothing. THURSDAY: nothing. Nobody ever asks a headmaster to a party."
    when open
      describe it
  scenery chair
    say It is the only one in the school that spins.
    when sit, spin
      say You cancel maths for ever. Nobody is there to write it down.
  scenery desk, drawer, drawers
    say It holds forty years of confiscated yo-yos. The diary looks more useful.
    when {rummaging}
      describe it
  scenery cactus
    say Its label says "Deputy Head".
    when touch, {take}, hug
      say Ow. It takes discipline seriously.

# ---- The woods, the Tick and the cuckoo

room stile
  if goat_fed
    say The goat is lying by the stile, full of long division.
  else
    say A goat is standing on the stile, eating a poster.
  say The wood is north, and the lane is south.
  south to lane
  north to wood if goat_fed
  when {giving} & homework, homework & goat, {drop} * homework
    if goat_fed
      say The goat is still working through the last lot.
    else if carrying homework
      remove homework
      set goat_fed
      add 10 to score
      say The goat eats your homework, and lies down to think about it. Nobody will ever believe you. The way north is clear.
    else
      say You haven't got it with you. You last saw it in your bedroom.
  when north, climb, {going} * wood
    if goat_fed
      go to wood
    else
      say The goat lowers its horns. It might move for something better to eat. It seems to like paper with hard words on.
  when {giving}
    say The goat sniffs it. It only eats paper that somebody has suffered over.
  scenery goat, horns
    say It has yellow eyes, and the look of one who has eaten a dictionary.
    when {talking}
      say "Meh," says the goat. It is a fair summary.
    when push, move, {hitting}, ride, {take}
      say You come second.
    when pet, stroke, pat
      say It is like stroking an angry doormat.
  scenery poster
    say It says DO NOT FEED THE G
  scenery stile
    say Two steps over a fence, going NORTH.

room wood
  say Toadstools grow along the path through Muddle Wood.
  if tick_won
    say The oak is west, and something is buzzing to the east.
  else
    say Something is ticking to the west, and buzzing to the east.
  say A hill rises north, and the stile is south.
  south to stile
  west to clearing
  east to orchard
  north to hillside
  up to hillside
  when {going} * ticking
    go to clearing
  when {going} * buzzing
    go to orchard
  when {going} * hill
    go to hillside
  scenery toadstools, toadstool, mushroom
    say Red, with white spots. It is nature's way of saying no.
    when {eating}, {take}
      say You know better than that.
  scenery path, trees, tree
    say The trees have been about to drop the same leaf for nine days.

room clearing
  if rope_up
    say Your rope hangs from a huge oak. You can climb up.
  else
    say A huge oak fills the clearing. Its lowest branch is just out of reach.
  say The wood is east.
  east to wood
  up to treetop if rope_up
  when up, climb, {giving} & rope, tie, rope & branch, rope & oak, rope & tree
    if rope_up
      go to treetop
    else if carrying rope
      remove rope
      set rope_up
      add 5 to score
      say You throw the rope over the branch, at only the fifth try. Now you can climb UP.
    else
      say You jump, and miss. You need a rope. Didn't Dad have one in the shed?
  scenery oak, tree, branch
    say There is an untidy nest at the very top.
    when shake
      say An acorn hits you. The oak calls it a draw.

room treetop
  say You are at the top of the oak. A magpie stands over a nest full of glitter. The only way is down.
  if not tick_won
    say Among the spoons lies the Tick.
  down to clearing
  when {giving} & star, star & magpie, star & nest
    if tick_won
      say The magpie is wearing it, and will be for life.
    else if carrying star
      remove star
      give tick
      set tick_won
      add 10 to score
      say "A gold star! For ME!" The magpie sticks it on her chest, and kicks the Tick over to you. You take it.
    else
      say You have no gold star. Miss Adder gives them out at school.
  when {talking}
    if tick_won
      say "Top of the class," says the magpie, to herself.
  when {talking}, {giving}, {take} & tick, steal
    if not tick_won
      say "Swaps only," says the magpie. "I have silver. I want GOLD. Something that says I'm clever."
  when jump
    say It is a long way. You admire the rope instead.
  scenery magpie, bird
    say One for sorrow, but she seems to be enjoying it.
  scenery nest, glitter, spoons, spoon, tick
    say Eleven spoons, a thimble and the mayor's glasses. It is all silver. There is no gold at all.

room orchard
  say A beehive stands among the apple trees. The bees are wiggling about on its doorstep. The wood is west.
  west to wood
  when "go back", {going} * wood
    go to wood
  when waggle, figure of eight, figure eight
    if honey_won
      say The bees hold up cards: 9, 9, 10.
    else
      set honey_won
      give honey
      add 10 to score
      say You waggle. The bees gasp. Nobody has ever said please before! They roll out a jar of honey, and you take it.
  when dance, wiggle
    say You seem to have said "my aunt is a bucket". There must be a book about this.
  when {talking}, buzz, please, {take} & honey
    if honey_won
      continue
    else
      say The bees only dance at you. It is a language. The library might have a book on it.
  scenery beehive, hive, doorstep
    say It smells of honey, and hums like a fridge.
    when {rummaging}, {hitting}
      say Forty thousand bees look at you. You put your hands in your pockets.
  scenery bees, bee
    say They are dancing. It seems to be how they talk.
  scenery apples, apple, trees, tree
    say They will be ripe on Tuesday.
    when {eating}, {take}
      say Your face turns inside out. They will be ripe on Tuesday.

room hillside
  say Sheep are dotted about the hillside.
  if not cuckoo_won
    say From higher up comes a sort of croak.
  say The top is north, and the wood is south.
  south to wood
  down to wood
  north to hilltop
  up to hilltop
  when {going} * top
    go to hilltop
  when {talking}, baa
    say The sheep all agree with you, one at a time.
  when count
    say One, two, three, f... You wake up a little later. It is Monday.
  scenery sheep
    say They have not noticed anything unusual about the week.

room hilltop
  say You can see the whole town from this cairn. The way down is south.
  if not cuckoo_won
    say A wooden cuckoo sits here in a tiny scarf.
  south to hillside
  down to hillside
  when {giving} & honey, {giving} & hunny, honey & cuckoo
    if cuckoo_won
      say It has all been gargled.
    else if carrying honey
      remove honey
      give cuckoo
      set cuckoo_won
      add 10 to score
      say The cuckoo gargles. "Cuck. Cuck-OO! Oh, that's better. Take me home!" It hops into your pocket.
    else
      say You have no honey. Bees usually do.
  when {talking}, {giving}, {take} & cuckoo, {take} & bird, catch
    if cuckoo_won
      continue
    else
      say "Ninety years of shouting," croaks the cuckoo. "I'm not going back without something sweet for my throat."
  scenery cuckoo, bird, scarf
    say It opens its beak and goes "ck".
  scenery cairn, stones
    say A heap of stones, for people who felt that the hill was not quite high enough.
  scenery town, view
    say There is a small, bald figure at the very top of the clock tower.

# ---- The sea and the Tock

room promenade
  say Deckchairs flap along the promenade. The beach is south, the pier is east, and the lighthouse is west. The square is north.
  north to square
  south to beach
  down to beach
  east to pier
  west to headland
  when {going} * square
    go to square
  when {going} * beach
    go to beach
  when {going} * pier
    go to pier
  when {going} * lighthouse
    go to headland
  scenery deckchairs, deckchair, chair
    say One of them still has a man folded up in it.
    when sit, open, unfold
      say It bites you. You call it a day, which it is. The same one.
  scenery man
    say "I'm fine," he says. "I've paid until five."
    when {talking}, help, rescue, free
      describe it

room beach
  say The tide has been out for nine days. There is a sandcastle, and a trail of tiny footprints going west to the rock pools. The promenade is north.
  north to promenade
  up to promenade
  west to rock_pools
  when {going} * pools
    go to rock_pools
  when swim, paddle, south
    say The sea is somewhere near Belgium.
  when dig
    say You strike sand!
  when build
    say You add a garage.
  scenery sandcastle, castle
    say It has never been washed away, so somebody has added a conservatory.
    when {hitting}, jump
      say It is a listed building by now.
  scenery footprints, trail, sand
    say They go sideways.
    when follow
      go to rock_pools
  scenery tide, sea
    say It is a thin grey line, looking embarrassed.

room rock_pools
  say Seaweed drapes the rock pools.
  if tock_won
    say Tiny snores come from a cave to the west.
  else
    say A slow TOCK, TOCK comes from a cave to the west.
  say The beach is east.
  east to beach
  west to sea_cave if carrying torch
  in to sea_cave if carrying torch
  when west, in, {going} * cave
    if carrying torch
      go to sea_cave
    else
      say It is black as a boot in there. You need a light, and you know who has the biggest one in town.
  scenery seaweed, weed
    say It is damp, which means drizzle.
    when {take}, wear, {eating}
      say You try it as a wig, and put it back.
  scenery pools, pool, rocks, rock
    say A shrimp looks up at you, and goes back to its book.
  scenery cave
    say It is very dark.

room sea_cave
  say The cave walls glisten. The way out is east.
  if tock_won
    say A hermit crab is admiring his teapot.
  else
    say A hermit crab is living in the Tock, and jumps at every beat.
  east to rock_pools
  out to rock_pools
  when {giving} & teapot, {giving} & pot, teapot & crab, {drop} * teapot
    if tock_won
      say The crab has moved in, and is thinking about curtains.
    else if carrying teapot
      remove teapot
      give tock
      set tock_won
      add 10 to score
      say "A skylight! And a chimney!" The crab moves in at once. You take the Tock.
    else
      say You have no teapot. There was one in Mum's kitchen.
  when {talking}
    if tock_won
      say "One lump or two?" says the crab.
  when {talking}, {giving}, {take} & tock, steal
    if not tock_won
      say "I haven't slept a wink," says the crab, "but I can't go out bare. Find me somewhere quiet and round, with a lid."
  scenery crab, hermit, tock
    say He has bags under his eyes, which is hard when they are on stalks.
    when {hitting}, pull, touch
      say He pinches you, more in sorrow than in anger.
  scenery walls, wall
    say A smuggler has carved: "Back Tuesday."

room pier
  say Gulls line the railings of the pier. The arcade is north, the far end is east, and the promenade is west.
  west to promenade
  north to arcade
  in to arcade
  east to pier_end
  when {going} * arcade
    go to arcade
  when {going} * end
    go to pier_end
  when machine
    say The machines are in the arcade, to the NORTH.
  scenery gulls, gull, seagull
    say They are working out how much of you is chips.
    when {giving}, {talking}
      say Never negotiate with gulls.
  scenery railings, railing
    say Rust, with a little paint for support.

room arcade
  say A claw machine blinks in the arcade, next to a clockwork fortune teller. The pier is south.
  south to pier
  out to pier
  when "go back", {going} * pier
    go to pier
  when tray, slot, {rummaging} * machine, search
    if coin_found
      say The tray is empty now.
    else
      set coin_found
      give coin
      add 5 to score
      say You feel in the tray, and find a coin. It is the first time that anybody has won here.
  when {talking}, play * teller
    if coin_found
      say The fortune teller whirs. "I see a pasty."
    else
      say The fortune teller whirs. "You will come into money, from a small tray."
  when play
    say The claw is OUT OF ORDER UNTIL TUESDAY. Its little tray is worth a look, though.
  scenery machine, claw
    say The claw has the grip of a wet noodle. There is a little tray at the bottom, for change.
    when use, coin
      say It says OUT OF ORDER UNTIL TUESDAY. Its little tray is worth a look, though.
  scenery fortune teller, teller, fortune
    say She foresees that tomorrow will be Monday. She has never had such a good run.
    when use
      describe it

room pier_end
  say An angler sits at the end of the pier, beside a telescope. The way back is west.
  west to pier
  when "go back", {going} * pier
    go to pier
  when {talking}
    say "Saw a great brass thing roll down the beach," says the angler. "Going TOCK. A crab had it away."
    or "No bites yet. I blame the lack of water."
  when push
    say "I wouldn't," says the angler. "I know your mum."
  when jump, dive, swim
    say With the tide out? You stay where you are.
  scenery angler, fisherman, rod, man
    say His hook is lying on the sand. He and your gnome would get on.
  scenery telescope
    say You see a ship, far out, where it is already Friday. They are waving chips.
    when use
      describe it

room headland
  say The lighthouse stands on a windy headland, with a mat at its open door. The stairs go up, and the promenade is east.
  east to promenade
  up to lamp_room
  in to lamp_room
  scenery mat
    say It says GO ROUND. It is meant for ships.
    when {rummaging}, {take}
      say Underneath is a smaller mat, which says NOSY.
  scenery lighthouse, door, stairs
    say Red and white, with 212 stairs going UP.

room lamp_room
  say After 212 stairs you reach the great lamp.
  if torch_won
    say Captain Wick is polishing the crumbs off it.
  else
    say Captain Wick is polishing it, and his stomach is rumbling.
  say The stairs go down.
  down to headland
  out to headland
  when {giving} & pasty, pasty & captain, pasty & wick, pasty & keeper
    if torch_won
      say Only the crumbs are left.
    else if carrying pasty
      remove pasty
      give torch
      set torch_won
      add 5 to score
      say It goes in two bites. "Bless you! Have my spare lighthouse." He gives you a torch.
    else
      say You have no pasty. Mr Crumb sells them.
  when {talking}
    if torch_won
      say "Mind the crab," says the Captain.
  when {talking}, {giving}, borrow, {take} & torch, hungry
    if not torch_won
      say "My lunch comes on Tuesdays," groans the Captain. "I'd give my spare torch for a pasty."
  scenery captain, wick, keeper, man, stomach
    say Ships have been steering by his stomach.
  scenery lamp, light
    say You will be seeing purple spots until Wednesday.
    when {take}
      say It weighs four tons. The Captain may have something smaller.

# ---- The clock

room tower_foot
  say Mrs Pendle, the clock keeper, is pacing at the foot of the tower. The stairs go up, and the square is south.
  south to square
  out to square
  up to tower_stairs
  in to tower_stairs
  when {talking} & tick
    say "A magpie flew off with it, towards the woods."
  when {talking} & tock
    say "It rolled all the way down to the beach."
  when {talking} & cuckoo
    say "It stormed off up the hill, beyond the woods."
  when who, grimble
    say "I saw nobody," says Mrs Pendle. "But the stairs do smell of peppermint."
  when {giving} & invitation
    say "Bless you, I'm coming already. Keep it for somebody who never gets asked."
  when {talking}, {giving}, I help, mend, fix
    if lever_free
      say "The lever's free? Then go up and PULL it!"
    else if clock_mended
      say "It's all in place, but something is holding the lever. Go right to the top!"
    else if carrying tick and carrying tock and carrying cuckoo
      say "All three! You marvel! Take them UP to the works, and MEND it."
    else
      say "Somebody jammed the lever, and the clock went off like a sneeze! We've lost the Tick, the Tock and the cuckoo. Bring all three up to the works, and MEND it."
  scenery pendle, keeper, woman, lady
    say She keeps looking at her wrist, and sighing.
  scenery clock, tower, stairs
    say Five to nine on Monday: the worst moment that it could have picked.

room tower_stairs
  say The stairs wind up and down. There is some writing on the wall, and a peppermint on a step.
  down to tower_foot
  up to works
  scenery writing, wall
    say "Time flies." Underneath: "You can't, they go too fast."
  scenery peppermint, mint, step
    say Extra strong. You only know one person who eats those, and he takes assembly.
    when {eating}, {take}
      say It has been trodden on.

room works
  if clock_mended
    say The cogs are straining to turn. A ladder goes up, and the stairs go down.
  else
    say You are among the cogs of the clock. There are three empty hooks. A ladder goes up to a trapdoor, and the stairs go down.
  down to tower_stairs
  up to belfry if clock_mended
  when up, climb, open
    if clock_mended
      go to belfry
    else
      say The trapdoor is worked by the clock. You will have to MEND that first.
  when mend, fix, repair, fit, put, hang, use, place, insert, attach
    if clock_mended
      say It is mended. The trouble is further UP.
    else if carrying tick and carrying tock and carrying cuckoo
      remove tick
      remove tock
      remove cuckoo
      set clock_mended
      add 5 to score
      say You hang up the Tick and the Tock, and the cuckoo hops home. The trapdoor springs open. But the cogs only creak: something up there is holding them!
    else
      say They must all go in together, and you still need
      if not carrying tick
        say the Tick,
      if not carrying tock
        say the Tock,
      if not carrying cuckoo
        say the cuckoo,
      say and a steady hand.
  scenery cogs, cog, clock, works
    say The biggest goes round once a week. It has a dent at Monday.
  scenery hooks, hook
    say They are labelled TICK, TOCK and STAFF.
  scenery ladder, trapdoor
    say A smell of peppermint is drifting down.

room belfry
  say A great bell hangs over a lever and a dial.
  if lever_free
    say Mr Grimble has let go. You could PULL the lever.
  else
    say Mr Grimble, your headmaster, is hugging the lever with both arms.
  say The ladder goes down.
  down to works
  when invite, {giving} & invitation, invitation & grimble, party
    if invited
      say "I shall bring the yo-yos," says Mr Grimble.
    else if carrying invitation
      remove invitation
      set invited
      set lever_free
      add 10 to score
      say He reads it twice. "A party? On Tuesday? Me?" He needs both hands to blow his nose. The lever is free!
    else
      say "Without a proper invitation?" he sniffs. Mum had one left in the kitchen.
  when ring, {hitting} * bell, tickle
    if lever_free
      say Mr Grimble has had enough excitement for one Monday.
    else
      set lever_free
      say That does it. Mr Grimble yelps, lets go, and sits down sadly in the corner. The lever is free, though it wasn't very kind.
  when saturday
    if dial_spun
      say SATURDAY! The town cheers. The dial sticks. It is Saturday the next day too, and the next. There is never any school. There is also never any birthday, and by the ninetieth Saturday you would give anything for a spelling test.
      say THE END, but not the best one. You scored {score} out of 100.
      end
  when tuesday
    if dial_spun
      say TICK. TOCK. "CUCKOO!" The drizzle stops, the tide gallops in, and it is Tuesday at last.
      if invited
        say The whole town comes to your party. It takes a saw to cut the cake. Mr Grimble wins musical chairs, and is booked up until Christmas.
        say Happy birthday, {you}! THE END, and the best one. You scored {score} out of 100.
        end
      else
        say It is a good party. But through the window you see Mr Grimble walking home alone, with a cactus.
        say THE END. Could it have been happier? You scored {score} out of 100.
        end
  when monday, wednesday, thursday, friday, sunday
    if dial_spun
      say Nobody has ever wanted that. TUESDAY, or SATURDAY?
  when pull, push, turn, set, use * lever, move * lever, use * dial
    if not lever_free
      say "No running in the belfry!" says Mr Grimble, holding on.
    else
      set dial_spun
      say The dial spins. You can stop it at TUESDAY, or at SATURDAY. Which?
  when {talking}, {giving}, why, let go, please
    if invited
      say "Will there be jelly?" asks Mr Grimble.
    else if lever_free
      say "Go on, then, pull it," sighs Mr Grimble. "I only wish that somebody had asked me to something."
    else
      say "On Tuesday I retire," says Mr Grimble. "I have nowhere to go, and nobody has asked me to anything. So there will be no Tuesday."
  scenery grimble, headmaster, head, man, teacher
    say He has been living on peppermints. He looks more lost than cross.
    when hug
      say He goes pink. "That is not in the school rules." But what he wants is somewhere to go on Tuesday.
  scenery bell
    say It is called Big Brenda, and is very near Mr Grimble's ear.
  scenery lever, dial
    say The lever turns the dial, and the dial sets the day.

# ---- Things to carry

thing homework, maths, paper
  in bedroom
  say Two pages of long division, with tear stains. It looks almost good enough to eat.
  when do, finish
    say You have done it nine times. You got nine different answers.

thing sock
  in bedroom
  say It is the other one.
  when wear, put * on
    say You are now wearing three socks. You take it off again before anybody sees.
  when smell, sniff
    say Nine Mondays. Nine lots of PE.

thing teapot, pot
  in kitchen
  say Round and brown, with a lid. It would make somebody small a lovely home.
  when {rummaging}, pour, {eating}, rub
    say No tea, and no genie.

thing invitation, invite, card
  in kitchen
  say "Please come to my party on TUESDAY." The name has been left blank.

thing key
  say It is labelled NOT THE SHED KEY. Dad is a master of disguise.

thing rope
  in shed
  say A long rope, just right for throwing over a branch.
  when skip
    say You get to eleven.

thing coin, money
  say It would buy one pasty.
  when toss, flip, spin
    say Heads.
    or Tails.

thing pasty, pie
  say It is hot, and weighs as much as a cat.
  when {eating}
    say It is turnip. You decide that somebody else needs it more.

thing torch
  say It is red and white, and shines in slow circles. It is always on.
  when light, on, off, switch, use
    say It is always on. Just carry it somewhere dark.

thing star, gold star, sticker
  say It is very shiny, and says CLEVER.
  when wear
    say You would only be showing off. Somebody else might love it.

thing book
  say It is called Teach Yourself Bee. Chapter One: "To say please, stand by the hive and WAGGLE."
  when open
    describe it

thing honey, jar
  say Runny, golden and very good for throats.
  when {eating}, open
    say You have one lick, and save the rest for somebody croakier.

thing Tick
  say A small silver thing that goes tick. It sounds as if it is waiting for an answer.

thing Tock
  say A big brass thing that goes tock. It smells a little of crab.

thing cuckoo, bird
  say It is practising scales.
  when {talking}
    say "Home, driver!" says the cuckoo. "To the clock!"

# ---- Things to try anywhere

when help, instructions, how * play
  say Type a word or two. Go NORTH, SOUTH, EAST, WEST, UP or DOWN (or N, S, E, W, U, D).
  say EXAMINE everything, TALK to everybody, TAKE things and GIVE them away.
  say LOOK, INVENTORY, SCORE and HINT work anywhere. To keep your place, press ESCAPE and save.

when hint, clue, stuck, what now, what do I do
  if lever_free
    say PULL the lever, in the belfry, and choose a day.
  else if clock_mended
    say Go to the top of the tower. What would make Tuesday worth having, for him?
    then GIVE him the invitation from Mum's kitchen.
  else if tick_won and tock_won and cuckoo_won
    say Carry the Tick, the Tock and the cuckoo up the clock tower, and MEND the clock.
  else if not goat_fed
    say Mrs Pendle, north of the square, will tell you what is lost. Then try the path north of Dither Lane.
    then The goat likes paper. What is the oldest excuse in the world?
    then TAKE the homework from your bedroom, and GIVE it to the goat.
  else if not rope_up
    say The Tick is up the oak, west of the wood. You need something from Dad's shed.
    then LIFT the gnome, unlock the shed, and take the rope to the oak.
  else if not tick_won
    say The magpie wants something gold. Who gives out gold things for being clever?
    then Answer Miss Adder's sum at school, and GIVE the star to the magpie.
  else if not honey_won
    say The cuckoo on the hill needs honey, and the library has a book about bees.
    then WHISPER in the library, and READ the book.
    then WAGGLE at the beehive, east of the wood.
  else if not cuckoo_won
    say GIVE the honey to the cuckoo, on the hilltop.
  else if not pasty_bought
    say The Tock is in a dark cave. The lighthouse keeper has a torch, but he is hungry.
    then There is a coin in the TRAY in the arcade. BUY a pasty with it.
  else if not torch_won
    say GIVE the pasty to Captain Wick, at the top of the lighthouse.
  else
    say The crab, west of the rock pools, needs a new home.
    then GIVE him the teapot from Mum's kitchen. Take the torch too.

when "go back", "go home", "{going} to *"
  say You will have to go a step at a time. LOOK shows the ways out of here, and MAP shows the town.

when mend, fix, repair
  say The only thing worth mending is the clock, and its works are high up in the tower.

when birthday, how old
  say Not until Tuesday. You have been nearly eleven for nine days.

when boring, bored, stupid, rubbish
  say That's Mondays for you. A HINT might liven things up.

when dad
  say Dad went to work on Monday morning. It is still Monday morning.

when my pockets
  say Type INVENTORY to turn them out.

when score, points
  say You have scored {score} out of 100.

when map, lost
  say The square is in the middle of town. Home is west of it, the school east, the clock north and the sea south. The woods are north of Dither Lane.

when what day, what time
  say Have a guess.

when examine me, examine myself, x me, look at me, who am I
  say You are {you}, and you are very, very nearly a year older.

when "wait", "z"
  say Time does not pass.

when listen
  say You hear drizzle, and a town going "oh, not again".

when smell, sniff
  say It smells of Monday: wet coat, with a hint of cabbage.

when sing, whistle
  say You sing Happy Birthday, very quietly, for practice.

when dance, waggle, jump
  say It keeps you warm.

when shout, scream, yell
  say "Shh!" says somebody, far away in the library.

when whisper
  say It is a good whisper. Save it for somebody who would like it.

when sleep, nap, sit
  say There will be time for that when there is time.

when fart, burp, poo, wee, bum
  say You blame the goat.

when xyzzy, abracadabra, magic
  say A hollow voice says "Try again on Tuesday."

when thank, thanks, sorry
  say Your manners are a credit to you.

when {hitting}
  say That sort of thing never mended a clock.

when {eating}
  say You are saving yourself for the cake.

when hug, kiss
  say It is a kind thought.

when {talking}
  say You get no answer. It is that sort of day.

when {giving}
  if it
    say Nobody here has a use for the {it}.
  else
    say You will have to be carrying it first. Type INVENTORY to see what you have.

when open, push, pull, move, lift, turn, touch, climb
  if it
    say You give the {it} a try, but nothing comes of it.

when buy, pay
  say The only shop that opens on Mondays is the bakery.

when drizzle, rain, sky, weather
  say It is the same drizzle every day. You are starting to know the drops by sight.

otherwise
  if it
    say Nothing comes of that, though it passes the time. Or would, if time passed.
    or Nothing comes of that.
  else
    say I don't know how to do that. Try a word or two, such as LOOK, TALK or HINT.
    or That is too much for a Monday. Try fewer words, or type HELP.

example the best ending
  > take all
  > down
  > west
  > talk to mum
  party invitation
  > take all
  > south
  > look under the gnome
  > unlock the shed
  > take rope
  > n
  > n
  > e
  > e
  > e
  > northwest
  > ask for a book
  SHHH!
  > whisper
  > read book
  WAGGLE
  > out
  > e
  > e
  > e
  > n
  > 56
  gold star
  > s
  > e
  > read diary
  retire
  > w
  > w
  > w
  > w
  > s
  > e
  > n
  > feel in the tray
  > s
  > w
  > n
  > ne
  > buy a pasty
  > sw
  > s
  > w
  > up
  > give the captain the pasty
  torch
  > look
  polishing the crumbs
  > down
  > e
  > s
  > w
  > w
  > give teapot to crab
  You take the Tock.
  > e
  > e
  > n
  > n
  > w
  > n
  > feed my homework to the goat
  > n
  > w
  > throw rope over branch
  > climb rope
  > give the magpie the gold star
  kicks the Tick
  > d
  > e
  > e
  > waggle
  > w
  > n
  > n
  > give honey to cuckoo
  > s
  > s
  > s
  > s
  > e
  > n
  > talk to mrs pendle
  All three!
  > u
  > u
  > mend the clock
  > u
  > talk to mr grimble
  > will you come to my party
  The lever is free!
  > pull the lever
  > score
  > tuesday please
  THE END, and the best one. You scored 100 out of 100.

example giving up
  > go back to bed
  > yes
  It will always be double maths.

example going to places by name
  > go downstairs
  > go in the kitchen
  Mum is in the kitchen
  > go to the garden
  gnome
  > go to the bakery
  a step at a time

example trying the obvious things
  > rip the page off the calendar
  Underneath is Monday.
  > put the sock on
  three socks
  > its my birthday!
  Not until Tuesday.
