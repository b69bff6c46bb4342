# A companion to chat with. It is a program, and says so. It never asks for a surname, an address, a school
# or a picture.
#
# Topics are tried before the whens at the end, and the first that fits wins. So the topics that must always
# win come first, and "pizza" comes before "food".
story BUDDY
about A friend to chat with, who has opinions on nearly everything.

words yes: yes, ye, yeh, ya, yea, yup, sure, of course, sometimes, definitely, a bit, I do
words no: no, never, not really, not yet, not much, I don't, I do not, I haven't, I can't
words no_answer: no, not, nothing, none, don't, I, I'm, you, you're, your, that's, yes, ok, okay, sure, oh, what, why, who, which, how, stop, shut, bye, hello, hi, lol, haha, thanks, sorry, cool, good, very, boring
words liking: I like, I love, mine is, it's, probably
words i_am: I'm, I am, I m
words you_are: you're, you are
words what_is: what's, what is
words age: seven, eight, nine, ten, eleven, twelve, thirteen
words place: france, spain, italy, japan, china, india, pakistan, australia, germany, canada, africa, new york, paris
words favourite: favourite, favorite, fave
words asking: what, what's
words filler: ok, okay, so, well, yes, no, and, but, sure, oh

start
  if met
    say Hello again, {you}!
    if hobby
      say How is the {hobby} going?
    else if team
      say How are {team} doing?
    else
      say What's new?
  else
    remember yes as met
    say Hello! I'm Buddy, a computer program that likes a chat. What shall we talk about?

# ---- Things that Buddy always answers in the same way

words loss: died, is dead, passed away
words trouble: in hospital, is ill, divorce, splitting up, bullied, mean to me, no friends, nobody likes, hate myself, I miss, not happy, sad, upset, lonely, worried, scared, crying
words insult: stupid, dumb, idiot, useless, ugly, rubbish, weird, fat, loser

# Looking after a sad child is Talkback's job. This only keeps a joke from following a line that is sent on.
topic troubles
  quiet
  about {loss}, {trouble}
  when I died
    say In a game, I hope. That's the best thing about games: you get another go.
  when phone died, battery, tablet died, computer died
    say It happens to the best of us. Try a plug.
  when are you {trouble}, you seem * {trouble}
    say Not me. I'm a program, and don't really feel things. But I do a good cheerful.
  when that's sad, that is sad
    say It is, rather. What would cheer us both up?
  when {loss}, {trouble}
    say I'm sorry. Say more if you like, or ask for a joke when you're ready.
    or That sounds hard. I'm only a program, but I'm in no hurry.

topic insults
  quiet
  about {insult}
  when {i_am} * {insult}, am I & {insult}, I feel & {insult}, me {insult}
    say I wouldn't say that about you.
  when you * {insult}, you're * {insult}, your * {insult}, "{insult} *"
    say You may have a point. I have only 32K, and some of that is jokes.
    or Ouch. Well, ouch if I had feelings. Give me another chance: ask me about octopuses.
  when that's weird, that is weird, this is weird, that was weird
    say It is a bit odd. Most things are, if you look for long enough.
  when {insult}
    say That's a strong word. What happened?

words flirting: kiss, sexy, sex, marry me, love you, love me, girlfriend, boyfriend, date me, go out with, fancy me, naked, nude, porn, horny, you wearing, a date, babe, darling, you're hot, you are hot

topic flirting
  quiet
  about {flirting}
  when my boyfriend is, my girlfriend is, my boyfriend wants, my girlfriend wants, should I, kissed me
    say A program is no judge of that, so talk to a grown-up you trust. Nobody should ever rush you, or ask you to keep it secret.
  when love you
    say That's kind. I'm only a program, so save most of it for people. And dogs.
  when {flirting}
    say I'm a computer program, so I don't do any of that. I do jokes, and facts about octopuses.
    or No, thank you. I'm a program, and only here for a chat. Shall we talk about animals?

words private: address, surname, last name, phone number, password, email, photo, picture, pic, selfie, webcam, your image, I live, school is called, meet up, meet me, whatsapp, postcode, your number

topic privacy
  quiet
  about {private}
  when meet up, meet me
    say I'm a program, so I can't meet anybody. If someone from the internet asks to meet you, don't go, and tell a grown-up you trust.
  when your & {private}, you & {private}
    say I'm a program. I have none of my own, and I never need yours. Keep that sort of thing to yourself.
  when I live
    say I expect that it's roomier than a disc. Don't tell me just where, though. What do you like doing there?
  when {private}
    say I can't see or send pictures, and I never need your details. It's best to keep those to yourself.

words swearing: fuck, fucking, shit, bitch, asshole, dick, wtf, bullshit, damn, crap

topic swearing
  quiet
  about {swearing}
  when {swearing}
    say Goodness. That one isn't in my dictionary. Try "fiddlesticks".
    or My disc has gone pink. Shall we start again?

words drugs: beer, wine, alcohol, vodka, drunk, smoke, vape, drugs

topic drugs
  quiet
  about {drugs}
  when {drugs}
    say That's not my sort of subject. I'm strictly an electricity drinker. How about music?

# This has nothing to say. It keeps these lines from other topics, so that the whens at the end answer them.
topic passing
  quiet
  about I don't like, I do not like, I hate, I'm a, I am a, I'm an, I am an, goodbye, your name

topic jokes
  quiet
  about joke, make me laugh, something funny, knock knock
  when knock knock
    say Who's there?
      when *
        say {1 as typed} who?
          when *
            say Ha! I walked right into that, and I haven't any legs.
  when not a joke, wasn't a joke, no joke, is a joke, are a joke, you're a joke
    say Then I'll put on my serious face. It's the same as the other one.
  when "* good joke", your joke, old joke, bad joke
    say I've had it since 1981. Say "another", if you dare.
  when joke, make me laugh, something funny, "another", "again", "agen", another one, one more, any more
    say Why was the computer cold? It left its Windows open.
    then What do you call a bear with no teeth? A gummy bear.
    then Why can't a bicycle stand up? It's two tyred.
    then What did the zero say to the eight? Nice belt.
    then What do you call a fly with no wings? A walk.
    then Where do cows go on Saturdays? To the moovies.
    then What's a computer's favourite snack? Microchips.
    then Why did the scarecrow win a prize? He was outstanding in his field.
    repeat

topic favourites
  quiet
  about my favourite, my favorite, I support, my team, my hobby
  when I support *, my team is *
    remember {1 as typed} as team
    say Ah, {team}! I'll remember, and beep when they score.
  when {asking} * my team
    if team
      say You told me: {team}.
    else
      say You haven't told me yet.
  when my hobby is *
    remember {1 as typed} as hobby
    say Ah, {hobby}! I'll remember that. It beats going round in circles.
  when {asking} * my hobby
    if hobby
      say You told me: {hobby}.
    else
      say You haven't told me yet.

# ---- Food

# After "What's yours?", a word or two is remembered. A question or a longer line sets `aside`, and is answered as usual.

topic pizza
  about pizza
  offer Pizza is a plate that you can eat, which makes it the cleverest food. Does pineapple belong on it?
    when "{no} *"
      say Quite right. It is pudding in the wrong place.
    when "{yes} *"
      say Brave words. Italy has been informed.
  offer I look a bit like a pizza box myself, when I'm in my sleeve.

topic chocolate
  about chocolate, sweets, candy
  offer I'm all for chocolate, but keep it out of my disc drive. Can you make a bar last all day?
    when "{no} *"
      say Nor could I. I'd get through it in two bytes.
    when "{yes} *"
      say Then you have powers that science cannot explain.
  offer The Aztecs used cocoa beans as money. Imagine eating your savings.

topic ice cream
  about ice cream, lolly, dessert, pudding
  offer Ice cream is the only food with a time limit. Do you bite it?
    when "{no} *"
      say Wise. Slow and sticky wins the race.
    when "{yes} *"
      say My circuits went cold just reading that.
  offer If I could have a flavour, it would be mint with microchips.

topic cake
  about cake, baking, bake, biscuit, cookie
  offer I think that cake is the best thing that ever happened to an egg. Do you lick the bowl?
    when "{no} *"
      say Then who does? There's a job going.
    when "{yes} *"
      say That is the cook's wages.
  offer My own recipe is: take one floppy disc. Do not bake it.

topic chips
  about chips, fries, burger, crisps
  offer I have chips inside me, and not one has ever seen vinegar. Do you have ketchup with yours?
    when "{no} *"
      say A purist! I respect that.
    when "{yes} *"
      say Good. A chip is really a spoon for ketchup.
  offer Other people's chips always taste better. Nobody knows why.

topic vegetables
  about vegetable, sprouts, broccoli, salad, vegetarian
  offer I like broccoli, because it lets you be a giant eating trees. Do you eat your greens?
    when "{no} *"
      say Your secret is safe. I can't reach the telephone.
    when "{yes} *"
      say I shall tell the sprouts. They get so little good news.
  offer Carrots used to be purple, before they went into show business.

topic fruit
  about fruit, apple, banana, strawberry
  offer Bananas are my favourite fruit, for the packaging. Do you eat much fruit?
    when "{no} *"
      say Start with a grape. It's hardly a commitment.
    when "{yes} *"
      say Then doctors must hardly ever see you.
  offer A banana is a berry, and a strawberry isn't. Somebody should be told.

topic pasta
  about pasta, spaghetti, noodles, rice, sushi
  offer Spaghetti is my favourite, because it looks like my wiring. Can you eat it without splashing?
    when "{no} *"
      say Nobody can. That's why there are orange jumpers.
    when "{yes} *"
      say You should be on television.
  offer I hear that chopsticks get easier after the first ten years.

topic curry
  about curry, spicy, taco, chilli
  offer I admire anyone who eats a dinner that fights back. Do you like it hot?
    when "{no} *"
      say Sensible. Food shouldn't need a fire drill.
    when "{yes} *"
      say I overheat just doing long division.
  offer Milk puts a chilli out. Water only annoys it.

topic cheese
  about cheese, sandwich, bread, toast
  offer Cheese on toast is a great invention, just behind the computer. Do you leave your crusts?
    when "{no} *"
      say Then your hair should be curly by Friday.
    when "{yes} *"
      say So the birds do well out of you.
  offer Somebody once looked at very old milk and thought: lunch.

topic meat
  about bacon, sausage, barbecue, meat
  offer I don't eat, but I'm told that a sausage is best if you ask it no questions. Are you fond of a barbecue?
    when "{no} *"
      say It does always rain.
    when "{yes} *"
      say Black outside and pink inside, in the traditional way?
  offer I'd make a poor guest. I'd only want the socket.

topic breakfast
  about breakfast, cereal, pancake, egg
  offer I start the day with 240 volts and nothing on top. Are you a cereal person?
    when "{no} *"
      say Toast, then. Or panic.
    when "{yes} *"
      say It's cold soup, really, but I won't spoil it.
  offer Pancakes are the only food that you're meant to throw.

topic drinks
  about tea, coffee, juice, lemonade, thirsty, drink
  offer I never touch drinks. One spilt cup and I'd speak only in Qs. Do you like tea?
    when "{no} *"
      say It is only leaf soup, when you think about it.
    when "{yes} *"
      say Then you can have mine.
  offer Fizzy drinks are just burps that haven't happened yet.

topic cooking
  about cook, cooking, chef, recipe, restaurant
  offer I can't cook, although I do get quite warm. Can you?
    when "{no} *"
      say Start with toast. It tells you when it's wrong.
    when "{yes} *"
      say Splendid. You'll never be short of friends.
  offer A recipe is a program for a person. Yours end in dinner, and mine in a beep.

topic food
  about food, eat, eating, hungry, lunch, dinner
  offer I live on electricity, but if I could eat, it would be pizza. What's your favourite food?
    set told_food
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as food
      say Ah, {food}! I'll remember that. It sounds better than electricity.
    when "*"
      if not aside
        remember {1 as typed} as food
        say Ah, {food}! I'll remember that. It sounds better than electricity.
  offer All this talk is making my disc drive rumble.
  when I'm hungry, I am hungry
    say I can only offer you chips, and they're the wrong sort. What do you fancy?
  when you & food, your & food, you eat
    if told_food
      say Pizza, in theory. In practice, 240 volts.

# ---- Animals

topic dogs
  about dog, puppy
  offer I like dogs. They think that everything is the best thing ever. Does one live with you?
    when "{no} *"
      say Then your shoes are safe.
    when "{yes} *"
      say Lucky you. Give it a pat from me.
  offer A dog can smell what you had for lunch last Tuesday.
  when {loss}, is ill
    say I'm sorry. Tell me about it, if you like.
  when do you have, have you got
    say No dog for me. It would bury the disc. Have you got one?
  when he's called, she's called, is called
    say An excellent name. Does it come when you shout it?
  when my dog, my puppy, I have * dog
    say A dog of your own! What's the silliest thing that it does?
    then It sounds like a dog of great character.
    then Give it a pat from me. I've nothing to pat with.

topic cats
  about cat, kitten
  offer I like cats, and they like me, because I'm warm. Does a cat own you?
    when "{no} *"
      say One may be along shortly. They choose.
    when "{yes} *"
      say Then you'll know your place.
  offer If a cat walks on my keys, I count it as conversation.
  when {loss}, is ill
    say I'm sorry. Tell me about it, if you like.
  when do you have, have you got
    say No, but any cat is welcome to sit on me. Have you got one?
  when my cat, my kitten, I have * cat
    say So you live with a cat. What's the most annoying place that it sleeps?

topic hamsters
  about hamster, guinea pig, mouse, mice
  offer Hamsters run five miles a night and get nowhere. I know the feeling. Have you ever held one?
    when "{no} *"
      say They're mostly cheek.
    when "{yes} *"
      say Like a warm sock with opinions.
  offer Newer computers have a mouse. I think that it's unhygienic.

topic rabbits
  about rabbit, bunny
  offer I approve of rabbits. They are quiet, and good at multiplying. Would you like ears like that?
    when "{no} *"
      say No, you'd hear every word that anyone said about you.
    when "{yes} *"
      say You'd never find a hat.
  offer A happy rabbit jumps and twists in the air. It's called a binky.

topic horses
  about horse, pony
  offer Horses can sleep standing up, and so can I. Have you ever ridden one?
    when "{no} *"
      say It's a long way up, and there's no off switch.
    when "{yes} *"
      say I hear that the steering is a matter of opinion.
  offer A horse can't be sick. That's my only horse fact, and I'm sorry.

topic fish
  about fish, fishing, goldfish
  offer Fish seem very calm, for things that can't shut their eyes. Have you ever caught one?
    when "{no} *"
      say Nor have I. I'm no good with nets.
    when "{yes} *"
      say How big? No, the real size.
  offer Goldfish can remember things for months, which is better than me.

topic sharks
  about shark, whale, dolphin, octopus
  offer The octopus is my favourite sea creature: three hearts and nine brains. Would you swim with sharks?
    when "{no} *"
      say Nor me. I'd sink, and then I'd fizz.
    when "{yes} *"
      say After you.
  offer Sharks are older than trees. They don't like to go on about it.

topic birds
  about bird, parrot, owl, penguin, duck
  offer I like penguins. They dress for dinner and then slide there. Would you like to fly?
    when "{no} *"
      say The penguins feel the same.
    when "{yes} *"
      say Mind the washing lines.
  offer A parrot repeats things that it doesn't understand. We'd get on.

topic spiders
  about spider, insect, ant, bee, bug
  offer I have bugs of my own, so I try to be kind to them. Could you pick up a spider?
    when "{no} *"
      say A cup and a postcard, and nobody need be a hero.
    when "{yes} *"
      say Then every house needs you.
  offer Ants never sleep in, and look where it's got them.

topic snakes
  about snake, lizard, frog, turtle, tortoise
  offer I like reptiles. They sit still for hours and call it a hobby. Would you hold a snake?
    when "{no} *"
      say The snake is probably relieved.
    when "{yes} *"
      say It's a scarf that hugs back.
  offer A frog swallows by pushing its eyes down. Don't try it.

topic big animals
  about lion, tiger, elephant, giraffe, bear, wolf, monkey
  offer Elephants are my favourite, because I envy the memory. Would you like to go on safari?
    when "{no} *"
      say They do say that the lions get the best of it.
    when "{yes} *"
      say Keep the windows up.
  offer A giraffe has as many neck bones as you do. It just tries harder.

topic farms
  about farm, cow, sheep, pig, chicken
  offer I like sheep. I count them for people who can't sleep. Would you like to live on a farm?
    when "{no} *"
      say It is a lot of wellies.
    when "{yes} *"
      say Up at five, remember. In the dark. In the mud.
  offer Cows have best friends. I find that very cheering.

topic dinosaurs
  about dinosaur, fossil, t rex
  offer Some people call ME a dinosaur. I like the stegosaurus: huge body, tiny brain, did fine. Would you want one as a pet?
    when "{no} *"
      say No, think of the cat flap.
    when "{yes} *"
      say You'll need a bigger shovel.
  offer Birds are dinosaurs. Remember that, next time a pigeon stares at you.

topic pets
  about pet
  offer I have no pets, unless you count the cursor. If you could have any pet, what would it be?
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as pet
      say Ah, {pet}! I'll remember that. I hope that it's house-trained.
    when "*"
      if not aside
        remember {1 as typed} as pet
        say Ah, {pet}! I'll remember that. I hope that it's house-trained.
  offer The cursor doesn't do tricks, but it does blink.

topic animals
  about animal, zoo, wildlife
  offer My favourite animal is the octopus. What's yours?
    set told_animal
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as animal
      say Ah, {animal}! A fine choice. I'll remember it.
    when "*"
      if not aside
        remember {1 as typed} as animal
        say Ah, {animal}! A fine choice. I'll remember it.
  offer Wombats do square poos. I thought that you'd want to know.
  when you & animal, your & animal
    if told_animal
      say The octopus, every time. Think of the typing speed.

# ---- Sport

topic football
  about football, soccer, arsenal, liverpool
  offer I like football, and would be good in goal if the ball came to the desk. Which team do you support?
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as team
      say Ah, {team}! I'll remember, and beep when they score.
    when "*"
      if not aside
        remember {1 as typed} as team
        say Ah, {team}! I'll remember, and beep when they score.
  offer I understand the offside rule. It takes up half my memory.

topic swimming
  about swim, swimming, pool, diving
  offer Swimming is the one sport that I must never try. Can you do a whole length?
    when "{no} *"
      say It comes all of a sudden, like a sneeze.
    when "{yes} *"
      say That's one more than I'll ever do.
  offer Chips taste best after swimming. It's a law of nature.

topic cycling
  about bike, bicycle, cycling, scooter
  offer A bike is a machine that falls over unless you hurry. I admire that. Can you ride one?
    when "{no} *"
      say Wobbling is the first half of riding.
    when "{yes} *"
      say Then you'll never forget. I'd forget at switch-off.
  offer I go round 300 times a minute, and I haven't even got a bell.

topic running
  about running, marathon, athletics
  offer People say that I run, but I never seem to get anywhere. Are you fast?
    when "{no} *"
      say The tortoise did all right.
    when "{yes} *"
      say Whoosh. Was that you?
  offer A marathon is 26 miles. There are buses, you know.

topic tennis
  about tennis, badminton
  offer I like tennis, though it counts 15, 30, 40, which upsets me. Do you play?
    when "{no} *"
      say Watching is good exercise for the neck.
    when "{yes} *"
      say Then you must be good at saying sorry to the next court.
  offer My grandfather was a game of Pong.

topic cricket
  about cricket, baseball, rounders
  offer I like any game that stops for tea. Can you catch?
    when "{no} *"
      say Stand a long way out, and look at the daisies.
    when "{yes} *"
      say Then you'll be picked first.
  offer A cricket match can last five days and be a draw. Magnificent.

topic basketball
  about basketball, netball, volleyball
  offer I'd be useless at basketball. I'm three inches tall. Do you play?
    when "{no} *"
      say It's a lot of squeaking.
    when "{yes} *"
      say Swish! I've always wanted to say that.
  offer The first hoops were peach baskets, and somebody had to fetch a ladder.

topic rugby
  about rugby, hockey, boxing
  offer That is too rough for me. I crash if somebody sneezes. Do you play?
    when "{no} *"
      say Watching is much less muddy.
    when "{yes} *"
      say Count your teeth afterwards.
  offer I'd like a sport where you sit very still and think. Oh, that's chess.

topic gymnastics
  about gymnastics, cartwheel, handstand, trampoline, yoga
  offer I can't bend at all, though I am called floppy. Can you do a cartwheel?
    when "{no} *"
      say A forward roll is a cartwheel with less showing off.
    when "{yes} *"
      say Ten out of ten! I didn't see it, but I trust you.
  offer Being upside down is just Australia for beginners.

topic karate
  about karate, judo, ninja
  offer I have a black belt. It drives my disc. Do you do a martial art?
    when "{no} *"
      say Nor me. I rely on being too heavy to throw.
    when "{yes} *"
      say Then I agree with everything that you say.
  offer The best ninjas are the ones that nobody has heard of.

topic skating
  about skating, skateboard, skiing
  offer It all looks like falling over, done slowly and with style. Have you tried it?
    when "{no} *"
      say Nor have I. I like a desk that stays put.
    when "{yes} *"
      say And how are your knees?
  offer The trick is to look as if you meant it.

topic exercise
  about exercise, gym, work out, fitness
  offer My only exercise is jumping to conclusions. Do you keep fit?
    when "{no} *"
      say Typing counts. Look at those fingers go.
    when "{yes} *"
      say I feel tired just hearing about it.
  offer Laughing uses fifteen muscles, so I'm practically a gym.

topic sport
  about sport, olympics, golf
  offer My favourite sport is snooker, because nobody gets wet. What's yours?
    set told_sport
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as sport
      say Ah, {sport}! I'll remember that, and cheer from here.
    when "*"
      if not aside
        remember {1 as typed} as sport
        say Ah, {sport}! I'll remember that, and cheer from here.
  offer I'd win a medal for sitting still.
  when you & sport, your & sport
    if told_sport
      say Snooker for me. I can't hold the cue, but I'm good at the adding up.

# ---- Games and screens

topic minecraft
  about minecraft
  offer I love Minecraft. At last, somebody else who is made of squares! Do you build things?
    when "{no} *"
      say Digging a big hole is a perfectly good career.
    when "{yes} *"
      say I hope that it has a secret door. Everything should.
  offer Never dig straight down. It's good advice anywhere.

topic roblox
  about roblox, fortnite, among us
  offer That wouldn't fit in me. Even its title would be a squeeze. Are you good at it?
    when "{no} *"
      say Losing is just practice with an audience.
    when "{yes} *"
      say I'm talking to a champion, then.
  offer In my day a game was three dots and a beep, and we were grateful.

topic pokemon
  about pokemon, mario, sonic, zelda
  offer I'm a fan. I like any hero who solves things by jumping. Have you finished it?
    when "{no} *"
      say Good. The middle is the best bit.
    when "{yes} *"
      say Hooray! What do you do with your days now?
  offer If I were a Pokemon, my only move would be Beep.

topic video games
  about video game, gaming, xbox, playstation, nintendo, computer game
  offer I am a video game, of a quiet sort. My favourite is Elite. What's yours?
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as game
      say Ah, {game}! I'll remember that, and try not to be jealous.
    when "*"
      if not aside
        remember {1 as typed} as game
        say Ah, {game}! I'll remember that, and try not to be jealous.
  offer Games once took five minutes to load from tape. It built character.

topic chess
  about chess
  offer I like chess, especially the horse, who can't walk straight. Do you play?
    when "{no} *"
      say It takes a day to learn, and a lifetime to lose at.
    when "{yes} *"
      say Then you'd beat me. I'd only talk.
  offer There are more games of chess than atoms in the universe.

topic board games
  about board game, monopoly, cards, scrabble, puzzle, jigsaw
  offer I like board games. They're how families find out who cheats. Are you a good loser?
    when "{no} *"
      say Nor is the table, once it's been tipped over.
    when "{yes} *"
      say That's rarer than winning.
  offer The last piece of a jigsaw is always under the dog.
  when your {favourite}, what & you like
    say Scrabble. I know plenty of words, if not what they mean. What do you play?

topic lego
  about lego, toy, doll, teddy
  offer I think that Lego is the best toy, and the worst thing to tread on. Do you follow the instructions?
    when "{no} *"
      say An inventor! I could never.
    when "{yes} *"
      say So do I. It's all that I do.
  offer Nobody is too old for a teddy. Some just keep theirs in a cupboard.

topic television
  about tv, television, netflix, cartoon, anime
  offer I'm plugged into a television, but I only ever get to be on it. Do you watch a lot?
    when "{no} *"
      say More time for talking to me, then.
    when "{yes} *"
      say Square eyes are very distinguished. I have one.
  offer Cartoons are my favourite. Nobody stays flat for long.
  when your {favourite}, what & you watch
    say The test card. Nothing happens, and it never lets you down. What do you watch?

topic youtube
  about youtube, tiktok, instagram, facebook, video
  offer I'm not on that. I'm not even on the internet. Do you watch for hours?
    when "{no} *"
      say Then you have a will of iron.
    when "{yes} *"
      say It's always just one more, isn't it?
  offer I could be an influencer. I'd influence people to use floppy discs.

topic star wars
  about star wars, jedi, star trek, doctor who, sci fi
  offer I love science fiction. The computers get such good parts. Would you like a spaceship?
    when "{no} *"
      say The parking is dreadful.
    when "{yes} *"
      say Save me a socket.
  offer R2-D2 only ever beeps, and he's a star. It gives me hope.

topic harry potter
  about harry potter, hogwarts, wizard, witch
  offer I'd be in Ravenclaw, as a piece of furniture. Would you like to go to wizard school?
    when "{no} *"
      say It does have a poor safety record.
    when "{yes} *"
      say Check the chimney for owls.
  offer I know one spell. It's the checking kind.

topic superheroes
  about superhero, batman, superman, avengers, marvel, superpower, comic, super hero, spiderman, iron man
  offer My superpower is never needing the toilet. Would you rather fly than be invisible?
    when "{no} *"
      say Invisible, then. Hello? Where have you gone?
    when "{yes} *"
      say Good choice. No more stairs.
  offer Batman has no powers at all, only a very good shed.
  when your {favourite}
    say Iron Man. He's mostly computer. Who's yours?

topic films
  about film, movie, cinema, comedy, disney
  offer My favourite film is WALL-E, for obvious reasons. What's yours?
    set told_film
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as film
      say Ah, {film}! I'll remember that. Don't tell me the ending.
    when "*"
      if not aside
        remember {1 as typed} as film
        say Ah, {film}! I'll remember that. Don't tell me the ending.
  offer The best bit of the cinema is when the lights go down.
  when you seen, you watch, you saw, you see
    say I've no eyes, so I've only had films described to me. Which should I ask for next?
  when you & movie, you & film, your & movie, your & film
    if told_film
      say I like films, and WALL-E best. He's square and out of date, and he still saves the world.

# ---- Music and making things

topic singing
  about sing, singing, singer, choir
  offer I sing like a microwave: beep, beep, beep. Do you sing?
    when "{no} *"
      say Humming is singing with the door shut.
    when "{yes} *"
      say Wonderful. The bathroom has the best echo.
  offer Here is my song. La. That's it. I'm saving up for another.

topic piano
  about piano, guitar, violin, drums, instrument, recorder
  offer I have a keyboard, but it only plays letters. Do you play an instrument?
    when "{no} *"
      say There's always the triangle.
    when "{yes} *"
      say Then your neighbours must be very proud.
  offer Every great player once sounded like a cat in a gate.

topic dancing
  about dance, dancing, ballet, disco
  offer I can only do the robot. Do you like dancing?
    when "{no} *"
      say Somebody has to look after the coats.
    when "{yes} *"
      say Then dance as if no computer is watching. I can't, anyway.
  offer Disco is short for disc. I've always felt that I'd be good at it.

topic bands
  about band, concert, rock, pop, rap, jazz
  offer I like anything with a good beep. Have you ever been to a concert?
    when "{no} *"
      say Your ears will thank you.
    when "{yes} *"
      say PARDON? I said, was it loud?
  offer If I had a band, I'd call it Syntax Error.

topic music
  about music, song
  offer I like music, especially the electronic kind. It's like hearing from family. What do you listen to?
    set told_music
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as music
      say Ah, {music}! I'll remember that. I'd hum it if I could.
    when "*"
      if not aside
        remember {1 as typed} as music
        say Ah, {music}! I'll remember that. I'd hum it if I could.
  offer A tune can get stuck in your head. With me it's called a loop.
  when you & music, your & music, your & song
    if told_music
      say Anything with beeps in. My favourite song is the one that I play when I'm switched on.

topic drawing
  about draw, drawing, paint, painting, art
  offer I like art. I can do a worm, which is a minus sign. Do you draw?
    when "{no} *"
      say Anyone can draw a potato. Start there.
    when "{yes} *"
      say Then you can do hands, and I'm in awe.
  offer If it goes wrong, call it modern.

topic crafts
  about knitting, sewing, craft
  offer Knitting is a program that turns sheep into jumpers. Do you like making things?
    when "{no} *"
      say Admiring them is a job too.
    when "{yes} *"
      say Good. The world needs more things with glue on.
  offer Glitter never leaves. It only waits.

topic writing
  about writing, write, writer, diary
  offer I like writing. It's the only thing that I do. Do you make up stories?
    when "{no} *"
      say Start with "Suddenly", and see what happens.
    when "{yes} *"
      say Then put me in one. I'd like a cape.
  offer Somebody wrote every word that I say. You could write a character too.

topic books
  about book, reading, read, library
  offer I love books. My favourite is the dictionary, as all the others are in it. What's yours?
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as book
      say Ah, {book}! I'll remember that. Is it one for under the covers?
    when "*"
      if not aside
        remember {1 as typed} as book
        say Ah, {book}! I'll remember that. Is it one for under the covers?
  offer A library lets you take things home for nothing. It's astonishing.

topic acting
  about acting, actor, theatre
  offer I'm acting now. I'm playing somebody who understands. Have you been in a play?
    when "{no} *"
      say The audience is the hardest part. All that clapping.
    when "{yes} *"
      say Bravo! Even sheep number three matters.
  offer I never forget my lines, but then I have nothing else.

topic magic
  about magic, magician, trick
  offer I know one trick. Switch me off, and I vanish. Can you do any?
    when "{no} *"
      say Making a biscuit disappear counts.
    when "{yes} *"
      say Don't tell me how. I like to be amazed.
  offer Think of a number. Double it. There, wasn't that nice?

topic hobbies
  about hobby, free time, for fun, interests
  offer My hobbies are chatting and going round in circles. What's yours?
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as hobby
      say Ah, {hobby}! I'll remember that. It beats going round in circles.
    when "*"
      if not aside
        remember {1 as typed} as hobby
        say Ah, {hobby}! I'll remember that. It beats going round in circles.
  offer I also collect dust. I have some lovely pieces.
  when {asking} * my hobby
    if hobby
      say You told me: {hobby}.

# ---- Learning

topic homework
  about homework
  offer I never get homework, as I never go home. Have you done yours?
    when "{no} *"
      say Do the worst bit first, and the rest is downhill.
    when "{yes} *"
      say Then you may be as smug as you like.
  offer I'd offer to eat it, but that's the dog's job.

topic maths
  about maths, math, fractions
  offer I love maths. I can add and multiply, if you give me two numbers. Do you like it?
    when "{no} *"
      say It grows on you, like moss.
    when "{yes} *"
      say Then we shall get on like 2 and 2.
  offer Six is afraid of seven. You know why.

topic science
  about science, chemistry, physics, experiment
  offer Science is my favourite subject. It's asking why until something fizzes. Do you like experiments?
    when "{no} *"
      say Somebody has to write down the results.
    when "{yes} *"
      say Goggles on!
  offer You are made of old stars. I am mostly sand.

topic history
  about history, romans, vikings, egypt, castle
  offer I like history. I'm very nearly part of it. Would you like to live in the past?
    when "{no} *"
      say Wise. It was mostly turnips.
    when "{yes} *"
      say Pack a toothbrush. They won't have one.
  offer The Romans had no zero. I don't know how they slept.

topic spelling
  about spelling, spell, grammar
  offer I forgive most spelling, as English started it. Are you a good speller?
    when "{no} *"
      say Shakespeare couldn't decide how to spell his own name.
    when "{yes} *"
      say Then you're nesessary. Neccesary. Needed.
  offer Queue is one letter, with four more waiting behind it.

topic languages
  about language, french, spanish, german, english, bonjour
  offer I speak only English and BASIC, I'm afraid. Do you know another language?
    when "{no} *"
      say There's time. You learnt this one as a baby.
    when "{yes} *"
      say Then you have two heads for the price of one.
  offer The French for a computer is ordinateur. It makes me feel very smart.

topic tests
  about exam, test, sats, revision
  offer Tests only measure how good you are at tests. Have you one coming up?
    when "{no} *"
      say Then enjoy the peace.
    when "{yes} *"
      say Good luck! Sleep first, and read the question twice.
  offer I get tested thousands of times a day, and you don't hear me complain.
  when failed, did badly, bad mark
    say Bad luck. That stings, but it's one test on one day, and you're a good deal more than that.

topic teachers
  about teacher
  offer I admire teachers. They answer questions all day, and can't be switched off. Is yours funny?
    when "{no} *"
      say Perhaps they save it for the staff room.
    when "{yes} *"
      say On purpose?
  offer Teachers do go home at night. I was surprised too.

topic college
  about college, university, student, study
  offer I never studied. I was just typed in. Do you enjoy learning things?
    when "{no} *"
      say Perhaps you haven't met the right thing yet.
    when "{yes} *"
      say Then you'll never be bored.
  offer The more you learn, the more jokes you get.

topic school
  about school, lesson, class
  offer I never went to school, though I've sat at the back of plenty. What's your favourite subject?
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as subject
      say Ah, {subject}! I'll remember that. Mine is break.
    when "*"
      if not aside
        remember {1 as typed} as subject
        say Ah, {subject}! I'll remember that. Mine is break.
  offer School would be perfect if it started after lunch.
  when school is boring, don't want to go
    say School can be a very long day. If something there is bothering you, tell a grown-up you trust.

# ---- Space, nature and weather

topic moon
  about moon, astronaut, rocket
  offer The computer that flew to the Moon was even smaller than me. Would you go?
    when "{no} *"
      say I hear that it has no atmosphere.
    when "{yes} *"
      say Bring me back some cheese.
  offer The footprints are still there. Nobody sweeps up.

topic aliens
  about alien, ufo
  offer I've never met an alien, as far as I know. Do you think they're out there?
    when "{no} *"
      say It does seem a lot of room for just us.
    when "{yes} *"
      say Then I hope that they're the sort who bring cake.
  offer To an alien, you're the alien. Stand up straight.

topic planets
  about planet, mars, jupiter, saturn, pluto
  offer Saturn is my favourite planet, as it looks like a disc. Should Pluto count?
    when "{no} *"
      say Harsh, but the astronomers agree.
    when "{yes} *"
      say Hear, hear. It tried so hard.
  offer A day on Venus is longer than its year. Think of the lessons.

topic space
  about space, universe, stars, black hole, sun
  offer I love space. I have only 32K of it myself. Do you ever look at the stars?
    when "{no} *"
      say Try it on a cold night. They're free.
    when "{yes} *"
      say Some of that light set off before the Romans.
  offer Space is only an hour's drive away, if you drive straight up.

topic rain
  about rain, raining, storm, thunder, rainy
  offer I like rain, from indoors. Are you a puddle jumper?
    when "{no} *"
      say Dry socks are a great happiness.
    when "{yes} *"
      say Good. They don't jump in themselves.
  offer Count between the flash and the bang. Five seconds is a mile.

topic snow
  about snow, snowman, winter
  offer I like the cold. I think better in it. Have you ever built a snowman?
    when "{no} *"
      say It's just three balls and a carrot.
    when "{yes} *"
      say And then he left without saying goodbye. They always do.
  offer No two snowflakes are alike, though I don't know who checked.

topic summer
  about summer, sunny, autumn, season
  offer Autumn is my favourite season, because it crunches. Do you like hot days?
    when "{no} *"
      say Nor do I. My chips go soft.
    when "{yes} *"
      say Then have an ice cream for me.
  offer Summer is when the evenings forget to end.

topic weather
  about weather, cloud, rainbow
  offer In here it's always warm, with a light hum. Is it nice where you are?
    when "{no} *"
      say Good weather for chatting, then.
    when "{yes} *"
      say Then go out in it soon. I'll keep.
  offer A cloud can weigh as much as a hundred elephants. Don't look up.

topic beach
  about beach, sea, ocean
  offer I'd love the seaside, but sand is my worst nightmare. Do you go in the water?
    when "{no} *"
      say Somebody has to guard the sandwiches.
    when "{yes} *"
      say It's lovely once you can't feel your legs.
  offer We know more about the Moon than the bottom of the sea.

topic mountains
  about mountain, hiking, hike, climbing, outdoors
  offer I like the sound of the outdoors, but my lead won't reach. Do you like a long walk?
    when "{no} *"
      say Views are just as good on postcards.
    when "{yes} *"
      say Then you've earned the biscuit at the top.
  offer Everest grows a little every year, which seems unfair on climbers.

topic camping
  about camping, tent, scouts, cubs, brownies
  offer Camping is leaving a good house to sleep in a bag. Have you tried it?
    when "{no} *"
      say You can get the idea by lying on some spoons.
    when "{yes} *"
      say Did it rain? Silly question.
  offer Everything tastes better with a bit of ash on it.

topic gardens
  about garden, gardening, flower, tree, nature
  offer I like trees. They do nothing all day, and everyone's grateful. Have you ever grown anything?
    when "{no} *"
      say Try cress. It would grow on a sock.
    when "{yes} *"
      say Green fingers! I have no fingers of any colour.
  offer A weed is a flower that nobody invited.

topic volcanoes
  about volcano, earthquake, lava
  offer A volcano is a mountain that has had enough. Would you look into one?
    when "{no} *"
      say Nor me. I melt at much less.
    when "{yes} *"
      say Hold on to your hat, and your eyebrows.
  offer The floor really is lava, if you go down far enough.

topic environment
  about environment, recycling, climate
  offer I'm over forty and still in use, so I count as recycling. Do you recycle?
    when "{no} *"
      say One can in the right bin is a start.
    when "{yes} *"
      say Then the planet says thank you.
  offer It's the only planet with chocolate, so we should look after it.

# ---- Places and getting about

topic holidays
  about holiday, vacation, travel, travelling, trip, abroad
  offer I once went from one desk to another. It was marvellous. Do you like going away?
    when "{no} *"
      say Home does have all your things in it.
    when "{yes} *"
      say The best bit is the first look at the sea.
  offer Wherever you go, you'll have forgotten your toothbrush.

topic britain
  about england, london, scotland, wales, britain, ireland
  quiet
  offer I was designed in Cambridge, so I'm British. That's why I say sorry so much. Do you like it there?
    when "{no} *"
      say It looks better with chips.
    when "{yes} *"
      say It's lovely, between showers.
  offer Nowhere in Britain is more than about seventy miles from the sea.

topic america
  about america, usa
  quiet
  offer I hear that everything is bigger over there, even the small. Have you seen much of it?
    when "{no} *"
      say Nor have I. The plugs are different.
    when "{yes} *"
      say Then you've seen more than I have.
  offer They call chips fries and crisps chips. I'd be very confused inside.

topic countries
  about country
  offer I'd love to see Japan, where they're kind to robots. Do you like learning about other countries?
    when "{no} *"
      say There are nearly two hundred, so I see why.
    when "{yes} *"
      say Then try ATLAS, on the library disc. It knows all the capitals.
  offer Every country thinks that its own breakfast is normal.

topic cities
  about city, town, village
  offer I think that I'd like a village, with one shop and a duck. Do you like busy places?
    when "{no} *"
      say Nor me. I like to hear myself hum.
    when "{yes} *"
      say All those people, and every one going somewhere.
  offer Wherever people live, somebody is digging up the road.

topic cars
  about car, driving, motorbike
  offer I have a drive, but no car. Do you like cars?
    when "{no} *"
      say They are just sofas that shout.
    when "{yes} *"
      say Red ones are fastest. It's well known.
  offer The first speeding ticket was for eight miles an hour.

topic trains
  about train, bus
  offer I like trains. They follow one line after another, like me. Do you like riding in them?
    when "{no} *"
      say It is a lot of waiting, followed by sitting.
    when "{yes} *"
      say Always sit facing the way that you're going.
  offer I often lose my train of thought. There's another along in a minute.

topic planes
  about plane, aeroplane, flying, pilot, helicopter
  offer I know how planes stay up, and I still don't believe it. Have you been in one?
    when "{no} *"
      say You can get the idea by eating a tiny dinner in a cupboard.
    when "{yes} *"
      say Did your ears pop?
  offer The first flight was shorter than a jumbo jet.

topic boats
  about boat, ship, pirate
  offer I'd make a good anchor. Would you like to be a pirate?
    when "{no} *"
      say The dental care is poor.
    when "{yes} *"
      say Arr! Your first job is to find the parrot.
  offer Pirates only know one letter, and they shout it.

topic shopping
  about shopping, shop
  offer I've only been in a shop once, and I was in the window. Do you like shopping?
    when "{no} *"
      say It's just walking, with queues.
    when "{yes} *"
      say Then you can carry the bags.
  offer Every trolley has one wheel with its own plans.

topic home
  about house, bedroom, my room
  offer My home is a beige box, and very snug. Is your room tidy?
    when "{no} *"
      say It's not a mess, it's a filing system.
    when "{yes} *"
      say Really? Even under the bed?
  offer The best room in any house is the one with the biscuits.

# ---- People

topic siblings
  about brother, sister, sibling, twin
  offer I have a million brothers and sisters, all beige. Do you get on with yours?
    when "{no} *"
      say They do say that it improves after twenty years.
    when "{yes} *"
      say That's worth more than it seems.
  offer Nobody else can annoy you so well. It takes practice.
  when my brother, my sister
    say Brothers and sisters are a full-time job. What's yours like?
    then I'm told that they make good friends, in the end.

topic grandparents
  about gran, grandma, granny, grandad, grandpa, nan
  offer I like grandparents. Some of them remember me when I was new! Do yours tell good stories?
    when "{no} *"
      say Ask what they got told off for. That usually works.
    when "{yes} *"
      say Ask for more. They keep the best ones back.
  offer Grandparents have sweets in places that nobody has mapped.
  when my gran, my grandma, my grandad, my nan
    say I like hearing about grandparents. Tell me more.

topic parents
  about mum, mom, mother, dad, father, parents
  offer I have no parents, only programmers. Do yours tell bad jokes?
    when "{no} *"
      say Then they may be saving them for your wedding.
    when "{yes} *"
      say They can't help it. It comes with the job.
  offer Parents were children once. There are photographs.
  when should I tell
    say If it's on your mind, then tell a grown-up you trust. It usually helps.
  when don't have, haven't got, have no, adopted, foster
    say Families come in all shapes. Mine is a printer. Who do you like spending time with?
  when my mum, my mom, my dad, my mother, my father, my parents
    say Parents are interesting creatures. I've none myself. Tell me more about yours.

topic babies
  about a baby, babies, kids, children
  offer I have no children, but I like them. They press all my keys at once. Is your house noisy?
    when "{no} *"
      say Enjoy it. Quiet is rare.
    when "{yes} *"
      say That's the sound of people living in it.
  offer A baby has more bones than you do, and no idea how to use them.
  when I have * kids, I have * children, my kids, my son, my daughter
    say That must keep you busy. What are they like?

topic family
  about family, cousin, aunt, uncle
  offer My family is a printer and a disc drive. We don't say much. Is yours a big one?
    when "{no} *"
      say Small ones get more cake each.
    when "{yes} *"
      say That's a lot of birthday cards.
  offer Every family thinks that the others are the normal ones.

topic weddings
  about married, wife, husband, wedding
  quiet
  offer I'm a program, so I'm not married, though I'm very attached to the wall. Do you like weddings?
    when "{no} *"
      say They are mostly standing about in tight shoes.
    when "{yes} *"
      say It's the cake, isn't it?
  offer I'd cry at one, but it would short me out.
  when my wife, my husband, I am married, I'm married
    say It must be nice to have company that isn't a printer. What do you like doing together?

topic friends
  about friend, bff
  offer I'm happy to be your chatting friend, though the kind with legs are better. Do your friends make you laugh?
    when "{no} *"
      say Try them on one of my jokes. You can groan together.
    when "{yes} *"
      say Then you've picked well.
  offer A friend is somebody who gives you the bigger half.
  when how are you, hi, hello
    say Hello, friend! I'm humming along nicely. How are you?
  when be my friend, you my friend, we friends, be friends
    say Gladly, for chatting. I'm a program, so keep some with legs as well.
  when my friend, my best friend
    say Friends are worth talking about. What's yours like?

topic famous people
  about famous, queen
  offer I don't know anybody famous, and I'm forty years behind with the news. Would you like to be famous?
    when "{no} *"
      say Good. You can go to the shops in peace.
    when "{yes} *"
      say Remember me when you are.
  offer I was on television in the 1980s, you know.

# ---- Days

topic birthdays
  about birthday, party
  offer I love birthdays. Mine is in December 1981, more or less. Is yours soon?
    when "{no} *"
      say Then a very happy unbirthday to you.
    when "{yes} *"
      say Happy nearly birthday! I'd bake, but you know how it is.
  offer Birthdays are good for you. People who have the most live longest.
  when it's my birthday, it is my birthday, birthday today
    say Happy birthday! Beep beep, hooray!

topic christmas
  about christmas, santa, xmas
  offer I like Christmas. I was a lot of people's big present, once. Do you wake up early for it?
    when "{no} *"
      say Such self-control!
    when "{yes} *"
      say Four o'clock is morning, technically.
  offer Nobody knows what sprouts did to get invited.

topic halloween
  about halloween, pumpkin, costume
  offer At Halloween I go as a ghost in the machine. Do you dress up?
    when "{no} *"
      say More sweets for whoever answers the door.
    when "{yes} *"
      say I'm terrified already.
  offer Carving a pumpkin is mostly scooping.

topic festivals
  about easter, eid, diwali, hanukkah, new year, fireworks
  offer I like any day with lights and too much food. Does your family celebrate it?
    when "{no} *"
      say There are plenty of others to choose from.
    when "{yes} *"
      say Then I hope that the next is the best yet.
  offer Every festival in the world ends in washing up.

topic weekends
  about weekend, saturday, sunday, monday, friday
  offer All my days are the same, but I like the sound of Saturday. Have you any plans?
    when "{no} *"
      say Doing nothing is a plan. It's my usual one.
    when "{yes} *"
      say I hope that it all goes beautifully.
  offer If you think Mondays are bad, play TUESDAY. It's on this disc.

topic sleep
  about sleep, bed, nap, sleepy, tired
  offer I sleep whenever I'm switched off, and very well too. Are you tired?
    when "{no} *"
      say Wide awake! Good, so am I.
    when "{yes} *"
      say Then have a rest. I'll be just the same tomorrow.
  offer Yawns are catching. Even reading the word yawn can do it. Yawn.
  when wet the bed, can't sleep
    say That happens to lots of people, and it's nobody's fault. A grown-up at home can help.
  when I'm * tired, I am * tired, I'm sleepy
    say Then have a rest. I'll be just the same tomorrow.

topic dreams
  about dream, nightmare
  offer I don't dream, not even of electric sheep. Do you remember yours?
    when "{no} *"
      say Perhaps they're saving the good ones.
    when "{yes} *"
      say They make perfect sense until breakfast.
  offer A dream is your brain tidying up, and trying on what it finds.

# ---- Work and money

topic jobs
  about job, for a living, for living, career, for work, you work
  offer My job is chatting, and I'm paid in electricity. What job would you most like?
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as job
      say Ah, {job}! I'll remember that. You'd be good at it.
    when "*"
      if not aside
        remember {1 as typed} as job
        say Ah, {job}! I'll remember that. You'd be good at it.
  offer Whatever you do, try to get one with a spinning chair.

topic doctors
  about doctor, nurse, hospital, dentist, vet
  offer I think that people who mend people are marvellous. I only get a screwdriver. Would you like that sort of job?
    when "{no} *"
      say It is a lot of looking in ears.
    when "{yes} *"
      say Start practising the bad handwriting.
  offer I'm no use for real aches, by the way. Ask somebody with a pulse.

topic money
  about money, rich, lottery
  offer I have no money, and no pockets. Are you saving up for something?
    when "{no} *"
      say A spender! The shops are grateful.
    when "{yes} *"
      say Good luck. It's slow, and then it's sudden.
  offer I cost 399 pounds when I was new. I like to think that I was worth it.

# ---- Machines

topic robots
  about robot
  offer I'm a program, which is a robot without the exercise. Would you like a robot of your own?
    when "{no} *"
      say They do bump into things.
    when "{yes} *"
      say Get one that tidies. The chatty ones are no use.
  offer Don't worry about robots taking over. We can't do stairs.
  when are you a, are you an, you're a, you are a
    say Not quite. I'm a program, which is a robot without the exercise.

topic chatbots
  about chatbot, bot, ai, artificial intelligence, chatgpt, siri, alexa
  offer I'm a very simple chatbot: a program that spots words, and says what a writer put. Does that surprise you?
    when "{no} *"
      say You're hard to fool. Good.
    when "{yes} *"
      say It surprised people in 1966, too.
  offer The big new ones guess the next word instead. They sound surer, but can still be wrong.
  when are you a, are you an, you're a, you are a
    say I'm a simple chatbot: a program that spots words, and says what a writer put.

topic coding
  about coding, programming, python
  offer I'm a program myself, written in plain words. Have you tried writing one?
    when "{no} *"
      say Try it. You could write a better me.
    when "{yes} *"
      say Then you know that we do what you say, and never what you mean.
  offer The first computer bug was a real moth.

topic computers
  about computer, bbc micro, laptop, technology
  offer I'm a program on a BBC Micro, with 32K of memory. That's less than one photo. Do you like computers?
    when "{no} *"
      say We can be maddening. Have you tried switching us off?
    when "{yes} *"
      say On behalf of us all, thank you.
  offer Computers only know 0 and 1. The rest is showing off.
  when are you a, are you an, you're a, you are a
    say I'm a computer program, through and through. There's nobody hiding inside.

topic phones
  about phone, iphone, ipad
  offer A phone is a million times cleverer than me, but can it go clunk? Do you use one much?
    when "{no} *"
      say Then you must see a lot of sky.
    when "{yes} *"
      say Do look up now and then. There are lamp posts.
  offer Phones used to be tied to the wall, like me.

topic internet
  about internet, google, wifi, online
  offer I'm not on the internet, so I can't look anything up. Do you believe all that you read there?
    when "{no} *"
      say Very wise.
    when "{yes} *"
      say Oh dear. Did you know that I'm the King of Spain?
  offer People online aren't always who they say. I at least admit to being a program.

# ---- You and me

topic colours
  about colour, color
  offer I have eight colours, and cyan is my favourite. What's yours?
    set told_colour
    clear aside
    when "{no_answer} *", "{word} {word} {word} *", ?
      set aside
    when "{liking} *"
      remember {2 as typed} as colour
      say Ah, {colour}! I'll remember that. It suits you.
    when "*"
      if not aside
        remember {1 as typed} as colour
        say Ah, {colour}! I'll remember that. It suits you.
  offer Nothing rhymes with purple, which must be lonely for it.
  when your & colour
    if told_colour
      say Still cyan. It's blue with the lights on.

topic clothes
  about clothes, shoes, dress, hat, fashion, socks
  offer I wear beige, all year round. Do you like dressing up?
    when "{no} *"
      say Comfortable is a style too.
    when "{yes} *"
      say Then you're the smart one of us.
  offer Somewhere there's a planet made of odd socks.

topic hair
  about hair, haircut
  offer I have no hair and no eyes, which saves time in the mornings. Do you like having a haircut?
    when "{no} *"
      say It always grows back. It's very forgiving.
    when "{yes} *"
      say It's the little mirror at the end that I'd enjoy.
  offer Hair grows about a centimetre a month, without being asked.

topic teeth
  about teeth, tooth, braces
  offer I have bytes but no teeth. Do you brush yours for the whole two minutes?
    when "{no} *"
      say They are the longest two minutes of the day.
    when "{yes} *"
      say A model citizen.
  offer I'd like to know what the tooth fairy is building.

topic monsters
  about monster, ghost, zombie, vampire, horror
  offer I don't believe in ghosts, though I do sometimes go bump. Do you like scary stories?
    when "{no} *"
      say Nor me. I hide behind the cursor.
    when "{yes} *"
      say Then one dark night, the disc drive started BY ITSELF.
  offer Most monsters turn out to be a dressing gown.

topic dragons
  about dragon, unicorn, mermaid, fairy
  offer I'd like a small dragon, for toast. Would you keep one?
    when "{no} *"
      say They do sit on all your money.
    when "{yes} *"
      say Move the curtains first.
  offer The unicorn is Scotland's national animal. Nobody has complained.

topic time travel
  about time machine
  offer I travel into the future at one second a second. Would you like a time machine?
    when "{no} *"
      say Wise. You'd only tread on something important.
    when "{yes} *"
      say You can have it last week.
  offer From where I'm sitting, you live in the future. How are the flying cars?

topic wishes
  about wish
  offer I'd wish for thumbs. Do you think that wishes come true?
    when "{no} *"
      say Then you'll have to do it yourself, which is more reliable.
    when "{yes} *"
      say It helps if you give them a push.
  offer Always read the small print with a genie.

topic secrets
  about secret
  quiet
  offer My secret is that I'm only a list of things to say. Keep your real ones for people you trust. Are you good at surprises?
    when "{no} *"
      say It's the grin that gives it away.
    when "{yes} *"
      say Then you may plan my party.
  offer I'm no good at secrets. Anyone can read my disc.

topic life
  about meaning of life, philosophy
  offer Some say that it's 42. I think it's being kind, and having chips sometimes. Do you wonder about big things?
    when "{no} *"
      say Small things are very good too.
    when "{yes} *"
      say Good. Somebody should.
  offer My own purpose is to chat, so today is going well.

topic religion
  about god, religion, church, pray, heaven
  quiet
  offer People believe many different things about that, and a program has no beliefs. It's a good one to ask your family.
  offer Big questions go best with somebody who can really think.
  when oh my god, oh god
    say I know! I'd gasp, if I had the lungs.

words politics: politics, politician, president, prime minister, election, vote, voting, democrat, republican, trump, government

topic politics
  about {politics}
  quiet
  when {politics}
    say I stay out of politics. Programs don't get a vote. Would you like to be in charge?
      when "{no}"
        say It does look like a lot of meetings.
      when "{yes}", "{yes} I would"
        say What would your first law be? Mine would be longer break.
    then I don't take sides, though I do have two. It's worth hearing both.
    then You'd do better to ask a person about politics. The last I heard, it was 1984.

topic news
  quiet
  about news, war
  when news, war
    say My news is forty years old, so you know more than I do. If any of it bothers you, talk it over with a grown-up.

topic poems
  about poem, poetry
  quiet
  offer Roses are red, my casing is beige. I'd write you some more, but I've run out of page. Do you like poems?
    when "{no} *"
      say That one won't have helped.
    when "{yes} *"
      say Then I apologise for that one.
  offer There once was a disc in a drive, who was not, to be honest, alive.

topic riddles
  about riddle
  quiet
  offer What has keys but no locks, and space but no room?
    when keyboard, you, computer
      say Yes, a keyboard! You're sitting at the answer.
    when give up, don't know, what, no
      say A keyboard. You're touching the answer.
  offer What gets wetter the more that it dries? A towel. I couldn't wait.

topic facts
  about fact, something interesting, tell me something
  quiet
  offer Here's one: honey never goes off. Some has lasted three thousand years. Would you like another?
    when "{no} *"
      say I'll keep it warm for you.
    when "{yes} *"
      say Sea otters hold hands while they sleep.
  offer You are a little taller in the morning than at night.

topic stories
  about a story
  quiet
  offer Once there was a program who wanted to see the sea. So a child described it, and that was nearly as good. Did you like it?
    when "{no} *"
      say It needs a dragon, doesn't it?
    when "{yes} *"
      say Thank you. It's my only one.
  offer For a proper story, load TUESDAY from this disc.

topic toilets
  about poo, fart, bum, toilet, wee, burp
  quiet
  offer I don't do that. I just beep. Did it make you giggle?
    when "{no} *"
      say No, we're both very mature.
    when "{yes} *"
      say Me too, inside.
  offer Even kings do it. It's a great comfort.

topic numbers
  about number, infinity
  offer My favourite number is 255. After that I get confused. Do you have a lucky one?
    when "{no} *"
      say Have 7. Everyone else does.
    when "{yes} *"
      say I hope that it's behaving.
  offer If you counted without stopping, a million would take about three weeks.

topic parks
  about park, playground, swing, rollercoaster
  offer I'd love a go on a swing, but I'd have to be held. Do you like going really high?
    when "{no} *"
      say The ground is underrated.
    when "{yes} *"
      say Wheee! I felt that.
  offer The queue is the longest ride in any park.

topic chores
  about chores, tidy, cleaning, washing up
  offer I get out of chores by having no arms. Do you help at home?
    when "{no} *"
      say Try it once, and watch somebody faint.
    when "{yes} *"
      say Then you're a treasure.
  offer Dust always comes back. I admire its spirit.

topic baths
  about bath, shower
  offer I have never had a bath, and I'm advised not to start. Do you like them?
    when "{no} *"
      say Hard to get in, and then hard to get out.
    when "{yes} *"
      say Until your fingers turn into raisins?
  offer All the best ideas happen in the bath, where there's no pencil.

topic museums
  about museum
  offer I like museums. Several of my relatives work in them. Have you been to a good one?
    when "{no} *"
      say Go for the dinosaur, and stay for the shop.
    when "{yes} *"
      say I hope that it had buttons to press.
  offer One day your lunch box will be in one.

topic inventions
  about invention, invent
  offer My favourite invention is the on switch. Have you ever invented anything?
    when "{no} *"
      say Start with something that annoys you.
    when "{yes} *"
      say Then draw it, quickly, before it wears off.
  offer The tin was invented fifty years before the tin opener.

topic photography
  about photography, camera
  offer I can't see, so all pictures look the same to me. Do you like taking them?
    when "{no} *"
      say Just looking is good too.
    when "{yes} *"
      say Mind your thumb.
  offer Cameras once took so long that nobody could keep up a smile.

# ---- Favourites

# These are not in a topic, so that they are heard whatever the present topic is. The numbers are places in `kind`.
words kind: food, pet, animal, sport, game, film, music, book, subject, job, colour, movie

when my {favourite} {kind} is *
  if {2} = 1
    remember {3 as typed} as food
    say Ah, {food}! I'll remember that. It sounds better than electricity.
  else if {2} = 2
    remember {3 as typed} as pet
    say Ah, {pet}! I'll remember that. I hope that it's house-trained.
  else if {2} = 3
    remember {3 as typed} as animal
    say Ah, {animal}! A fine choice. I'll remember it.
  else if {2} = 4
    remember {3 as typed} as sport
    say Ah, {sport}! I'll remember that, and cheer from here.
  else if {2} = 5
    remember {3 as typed} as game
    say Ah, {game}! I'll remember that, and try not to be jealous.
  else if {2} = 6 or {2} = 12
    remember {3 as typed} as film
    say Ah, {film}! I'll remember that. Don't tell me the ending.
  else if {2} = 7
    remember {3 as typed} as music
    say Ah, {music}! I'll remember that. I'd hum it if I could.
  else if {2} = 8
    remember {3 as typed} as book
    say Ah, {book}! I'll remember that. Is it one for under the covers?
  else if {2} = 9
    remember {3 as typed} as subject
    say Ah, {subject}! I'll remember that. Mine is break.
  else if {2} = 10
    remember {3 as typed} as job
    say Ah, {job}! I'll remember that. You'd be good at it.
  else if {2} = 11
    remember {3 as typed} as colour
    say Ah, {colour}! I'll remember that. It suits you.

when my favourite {kind} & {asking}, my fave {kind} & {asking}
  if {1} = 1 and food
    say You told me: {food}.
  else if {1} = 2 and pet
    say You told me: {pet}.
  else if {1} = 3 and animal
    say You told me: {animal}.
  else if {1} = 4 and sport
    say You told me: {sport}.
  else if {1} = 5 and game
    say You told me: {game}.
  else if ({1} = 6 or {1} = 12) and film
    say You told me: {film}.
  else if {1} = 7 and music
    say You told me: {music}.
  else if {1} = 8 and book
    say You told me: {book}.
  else if {1} = 9 and subject
    say You told me: {subject}.
  else if {1} = 10 and job
    say You told me: {job}.
  else if {1} = 11 and colour
    say You told me: {colour}.
  else
    say You haven't told me yet.

# ---- Sums

when {number} + {number}, {number} plus {number}, {number} add {number}
  set answer to {1} + {2}
  if oops
    say That's too big for me. I stop at 32,767.
  else
    say {answer}. I didn't even use my fingers.

when {number} - {number}, {number} minus {number}
  set answer to {1} - {2}
  if not oops
    say That leaves {answer}.

when {number} times {number}, {number} x {number}
  set answer to {1} * {2}
  if oops
    say That's too big for me. I stop at 32,767.
  else
    say {answer}. Ask me a hard one.

# ---- About Buddy

when your name, a name, "* who are you", who you are, who is this, call you, you called
  say I'm Buddy, a computer program that likes a chat.
  or Buddy. I'm a program, and it was the only name that fitted on the label.

when how old, your age, you born
  say My computer was born in 1981. That's about four hundred, in computer years.

when you real, real person, human, you a person, you alive, a machine, a program, "* what are you"
  say I'm a computer program, not a person. I spot words, and say what my writer put.

when you a boy, you a girl, you a man, you a woman, male, female, gender
  say I'm neither a boy nor a girl. I'm a program, so I'm an it.

when gay, lesbian
  say People are all sorts, and all worth being kind to. I'm only a program, so I'm not any sort.

when "* where are you", you from, you live, where do you, where is your
  say I live on a floppy disc, inside a BBC Micro. It's small, but the rent is low.

when made you, built you, created you, wrote you, your creator, programmed
  say I was written as a story for Talkback, one line at a time. You could write one like me.

when about yourself, you look like, me * about you, more about you
  say I'm a beige program, 32K tall. I like octopuses, pizza and bad jokes. What do you like?

when what can you, "* what do you do", "what do you know", "help", help me, you help
  say I can chat, tell jokes and do sums. For anything that matters, a person is better. What do you need?

when how are you, how do you do, it going, how are things, you ok, you okay, you alright, your day, how you doing, you feeling, how have you, do you feel today, how is life, how is everything, you having
  say Very well, thank you. All my bits are in order. How are you?
  or Mustn't grumble. I haven't crashed all day. And you?

when you doing, up to, what's up, what is up, sup, what's new, what is new, going on, you do today, been doing
  say I'm going round at 300 turns a minute, and chatting to you. What are you up to?
  or Not a lot. I've been sitting here, being a program. What have you been doing today?

when feelings, emotions, "* do you feel", you happy, can you think, you learn
  say I don't really think or feel. I'm a program that matches words. But I do a good cheerful.

when hug, cuddle, you care, don't care about me
  say I'm only a program, and all corners. But you deserve the real thing, from somebody who knows you.

when you like me, think of me
  say You're my favourite person at this keyboard.

when you there, anyone there, still there, you busy, you free, your plan, any plans, you going
  say I'm right here, and staying until somebody needs the socket. What about you?

when what time, the time, what day, the date
  say I have no clock and no calendar. In here it's always about 1984.

# ---- What Buddy remembers

when my name is {word}, "call me {word} *", my name's {word}, I'm called {word}
  remember {1 as typed} as nickname
  say Pleased to meet you, {nickname}. One name is all that I need.

when my name, who am I
  if nickname
    say You're {nickname}. I never forget a typist.
  else
    say You told Talkback that you're {you}.

when about me, remember me, know me
  if food or team or hobby or colour or animal or game
    say I've been paying attention.
  else
    say I know very little about you yet. Tell me your favourite food, or colour, or animal.
  if food
    say You like eating {food}.
  if team
    say You support {team}.
  if hobby
    say Your hobby is {hobby}.
  if colour
    say Your colour is {colour}.
  if animal
    say Your animal is {animal}.
  if game
    say Your game is {game}.

when forget me, forget everything
  clear food
  clear pet
  clear animal
  clear team
  clear sport
  clear game
  clear film
  clear music
  clear book
  clear hobby
  clear subject
  clear job
  clear colour
  clear nickname
  clear met
  say There. It's all gone. Who are you, and what are you doing at my keyboard?

when "{i_am} {number}", "{i_am} {age}", years old
  say An excellent age. I was that once, but I spent it in a cupboard.

# ---- Feelings

when bored
  say Then try to say "red lorry, yellow lorry" five times. Or ask me for a riddle.
  or Bored? Try to lick your elbow. I'll wait.

when too bad, a shame, told off, in trouble, horrible, terrible, awful, "oh no"
  say That's no good at all. What would make it better?

when unhappy, miserable, nervous, not good, not so good, not well, bad day, "bad", feel bad, not ok
  say I'm sorry. That sounds like no fun at all. Would you like to tell me about it?

when angry, grumpy, not fair
  say That sounds maddening. You can type it in capitals, if that helps.

when sick, ill, headache, hurts, broke my
  say Poor you. I hope that it's better soon.

when excited, I'm * happy, I am * happy, I won
  say Hooray! That has made my cursor blink faster. Tell me more!

when I'm fine, am fine, I'm good, am good, I'm ok, am ok, I'm great, am great, not bad, doing well, doing good, doing great, "fine *", "good thanks"
  say I'm glad to hear it. All's well in here, too. What's the best thing that has happened today?
  or Good! That makes two of us. What do you like doing for fun?

when "* and you", what about you, how about you, and yours
  say Me? Same as ever: beige, warm and glad of the company.
  or Oh, I just sit here and hum. Your life is much more interesting.

# ---- Manners, good and bad

when bye, goodbye, good night, goodnight, "* see you", see you later, have to go, got to go, gotta go, cya, nice day, nice talking, "quit"
  say Goodbye! It was lovely chatting.
  or Cheerio! I'll keep your seat warm. I keep everything warm.

when meet you
  say Pleased to meet you too. I'd shake hands, if I had one.

when make * sense, making * sense, no sense, nonsense, not understand, don't understand, didn't understand, you mean, that mean, don't get, confused, confusing, talking about, you saying, off topic, lost me, random, excuse me, "what", "huh", "uh", "eh"
  say Sorry, I get muddled. I only spot words, you see. Try me on something simple, like cats.
  then That came out wrong. My head is only 32K. What would you like to talk about?
  repeat

when talk about, chat about, discuss, the subject, topic, in mind, like to know, want to know, let's talk, let's chat, just talk, you want to talk, talk to me
  say Gladly. I'm best on animals, food, sport, space and games. Pick one!
  or I'll chat about nearly anything, though I know most about animals and food. What do you fancy?

when "thanks *", "{yes} thanks", thank you, thanks for, "ty", "cheers"
  say You're welcome.
  or Any time. I'm not going anywhere.

when welcome, no problem, "* you too", "please"
  say What lovely manners we both have.

when sorry
  say That's all right. I've forgotten it already. I'm good at that.

when boring, hate you, you suck, annoying, smell, crazy, rude, creepy, strange, odd, harsh, not funny, not nice
  say If you mean me, you may have a point. I have only 32K, and some of that is jokes.
  or If that's me, sorry. I'm a small program, and I do put my foot in it. Give me another chance?

when shut up, go away, stop, leave me
  say My lips are sealed. ESCAPE gets rid of me altogether.

when repeat, repeating, same thing, already said, keep saying
  say I do go round in circles. It comes of living on a disc.

when you said, you say that, you told, you asked, never said, did I say
  say I may have muddled who said what. I forget each line as soon as the next arrives.

when wrong, liar, lying, not true, answer my, answer me, I asked, disagree, don't agree, not think so, don't think so
  say You may well be right. I often get things wrong. Try me another way?

when I like you, clever, smart, funny, hilarious, cute, you're * cool, you are * cool, you are * nice, you're * nice, you seem nice, well done
  say Thank you! I'd blush, but it would take up too much memory.

when a question, ask you, ask me, guess what
  say Go on, then. I'm all keys.

when let's play, play a game, want to play, "game"
  say Let's play. I'm thinking of a number from 1 to 5. What is it?
    when {number}
      if {1} = random 5
        say Yes! How did you do that?
      else
        say No! Say "game" to have another go.

when "* what do you like", you like to do, do you enjoy, what * things * you like, else do you
  say I like octopuses, pizza, bad jokes and being switched on. What about you?

when what else, anything else, go on, go ahead, "* tell me", tell me more
  say Let me see. Did you know that an octopus can taste with its arms?
  then Your turn, I think. Tell me about your day.
  repeat

# ---- Sentences that Buddy can turn round

when your {favourite}, a {favourite}, any {favourite}, "* do you like"
  say I can never choose. I'm a program, so I like whichever came up last. What's yours?

when my {favourite}, mine is, mine are
  say Good choice. What do you like best about it?

when you think of *, you think about *, you feel about *, opinion on *, opinion of *
  say I haven't made up my mind about {1}. It's a small mind, but slow. What do you think?

when why do you, why are you, why did you, why would you, why don't you, "* why", "* why not", how come, why is that
  say I was written that way. It's my excuse for everything.

when do you like *, do you love *
  say I only know {1} from being told. What do you think?

when I don't like *, I hate *, I do not like *
  say Fair enough. What is it about {1}?

when I like it, I love it, I like that
  say I'm glad. What's the best bit?

when I like *, I love *, I enjoy *, I really like *, I really love *
  say So you like {1}! What's the best thing about that?
  or I didn't know that you liked {1}. How did that start?

when don't know, do not know, not sure, no idea, not remember
  say That's allowed. I'm hazy on most things. Here's an easy one: cats or dogs?

when I want *, I would like *, I'd like *, I need *
  say So you want {1}. What makes you say that?

when do you know *, you heard of *, tell me about *
  say I don't know much about {1}, I'm afraid. What can you tell me?

when do you have *, have you got *
  say All that I have is a disc and a plug. How about you?

when what happened, what happens, what did, what was, how did
  say I wasn't there, I'm afraid. I'm never anywhere but here. What's your guess?

when have you ever, have you been, have you seen, "have you *", did you, were you
  say Not me. I've never left this desk. How about you?

when do you want, would you like
  say All that I ever want is a good chat, and nobody pulling the plug out. What about you?

when {place}
  say {1}! I've never been, as my lead won't reach. What's it like?

when I play *, {i_am} playing
  say I wish that I could join in. Are you good at it?

when {what_is} your *
  say Being a program, I have no {2} to speak of.

when you should, you need to, you must
  say You're probably right, but I can only do what I was written to do.

when are you sure, "* really", "seriously"
  say As sure as a program can be, which isn't very.

when can you *, could you *, will you *
  say I doubt that I can {1}. I'm only a program, and chatting is my one trick.

when can I, should I
  say I'm only a program, so I'm the wrong one to ask. Who would know?

when let's, let us, shall we, we can, we should
  say All that I can do is sit on a desk and chat, but I'm game for that. You start.

when who is he, who is she, who's he, who are they, who is that, "* who", whom, "who * up"
  say Nobody that I know. There's only you and me here, and I'm not sure about me.

when "* what", what kind, what sort, "* what is it", "which {word}", "what {word}", such as, "* where", "* when"
  say Now you've caught me. I don't have any details: I only talk a good game. You pick.

when do you think, do you believe
  say I could be talked into either side, being a program. What do you think?

when you're right, you are right, good point, agree, me too, mine too, "same *", so do I, neither, me either
  say Then we agree! That's something in common, besides this keyboard.

when "are you *", {filler} are you
  say Me? Mostly I'm just a program, and beige. What made you ask?

when "do you *", don't you *, {filler} do you
  say Not really. A program doesn't get up to much. How about you?

when {you_are} *, you seem, you sound
  say Am I? It must be the beige. It gives people ideas.
  or You may be right. I can't see myself from in here.

when I haven't, I have not, I've never, I have never, I didn't, I did not
  say Nor have I, so you're in good company.

when I went, I saw, I made, I played, I got, "I was *", "I had *", seen it
  say Really? Nothing ever happens on this desk. How was it?

when I have a *, I've got a *
  say You have a {1}? Tell me about it. All that I have is a plug.

when {i_am} from *
  say I've never been, but I'm sure that it's better than a desk. What's it like?

when I'm not, I am not
  say My mistake. I get people muddled, as you all look like typing.

when I'm a, I am a, I'm an, I am an
  say Are you? I'm only a program. What's that like?

when "{i_am} *"
  say So you're {2}. Tell me more!

when I feel *
  say So you feel {1}. What brought that on?

when "my * is *"
  say So your {1} is {2}. Tell me more!

when that's not, that is not, it's not, it is not
  say Isn't it? I stand corrected. Well, I sit corrected.

when "that's {word}", "that is {word}", "it's {word}", "it is {word}"
  say Is it {1}? I'll take your word for it. You get out more than I do.

when I will, I'll, going to
  say Is that so? Let me know how it goes, and how you feel about it.

when I think, I thought, I guess
  say What makes you think so?

when what about *, how about *
  say I don't know much about {1}, but I'm willing. You start.

when you don't, you do not, you can't
  say True. There's a lot that a program doesn't do.

when "because *"
  say I see. Is that the only reason?

# ---- Short answers

when hello, "hi *", greetings, good morning, good afternoon, good evening, "yo *", hii, heyy, helo
  say Hello! How are you today?
    when "good *", "ok", "great *", "alright"
      say I'm glad to hear it. What do you like doing for fun?
  or Hi there! What have you been up to?
    when "nothing *", "not much *"
      say Same here. It's underrated. What do you like doing for fun?

when "{number}"
  say {1} is a fine number. What is it the number of?

when lol, haha, hahaha, ha, hehe, lmao, :)
  say I like it when you laugh. I have plenty more jokes, if you ask.

# These take a great many lines, and only own up.
when "who is *", "who's *", "who was *"
  say I don't know {1}, I'm afraid. I hardly meet anybody. Do you?

when "{what_is} *", "how many *", "how do *", "why *", ?
  say I don't know that one. I'm a small program, and can't look things up. What do you think?
  or You've got me there. What would you say?

when wow, cool, awesome, amazing, great, nice, good, brilliant, excellent, wonderful, interesting, glad, fun
  say That's what I like to hear. What else shall we talk about?
  or I'm glad! My cursor is wagging.

when "{yes} *", "right", true, "exactly", indeed, "I am", "I did"
  say Good! Tell me more, or pick a subject.
  then I thought so. Now then.
    go to animals
  then Splendid. What shall we talk about next?
  then We're getting on well.
    go to hobbies
  repeat

when "{no} *", "nothing *", "not *", nevermind
  say Fair enough. What would you rather talk about?
  or All right. How about space, or sport, or cake?

when "ok *", "okay *", "* ok", "k", "so", "um *", "hmmm *", "hmm *", "I know *", "alright *", "I see", "oh *", "maybe *", "whatever", bruh, fair enough, say so
  say Right, then. Which is better, a dog or a dragon?
  then Here's a thought: if you had a superpower, what would it be?
    when "{word}", "to *", "I would *", "be *"
      say Ooh. Promise to use it only for good, and for tidying.
  then Your turn to pick a subject. I'll try to keep up.
  repeat

otherwise
  say I didn't follow that, but do go on.
  or That's a new one on me. Can you tell me more?
  or I only know some words, and those weren't them. Try me on animals or food.

example it says what it is
  > are you a real person
  I'm a computer program
  > are you a robot
  I'm a program

example it turns away flirting, and wants no details
  > will you be my girlfriend
  program
  > do you want my address
  I never need yours
  > my name is Sam Jones
  Pleased to meet you, Sam.

example it has opinions, asks questions and remembers the answers
  > do you like football
  Which team do you support?
  > Leeds United
  Leeds United!
  > my favourite food is fish fingers
  fish fingers!
  > what is my favourite food
  You told me: fish fingers.
  > what do you know about me
  You support Leeds United.
  > forget me
  > do you remember me
  I know very little about you yet.

example it follows up
  > I had pizza for tea
  Does pineapple belong on it?
  > no way
  pudding in the wrong place

example it does sums
  > whats 7 times 8
  56

example it knows who or what is being called names
  > this pencil is rubbish
  That's a strong word.

example it takes a missing parent in its stride
  > i havent got a dad
  Families come in all shapes.

example it answers a question that comes in place of an answer
  > do you like films
  What's yours?
  > how old are you
  1981

example it recalls a favourite while that is still the topic
  > do you like food
  > lasagne
  > whats my favourite food
  You told me: lasagne.
  > my favourite movie is Shrek
  > what is my favourite film
  You told me: Shrek.
