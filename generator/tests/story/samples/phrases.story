story PHRASES
about Each way of hearing, and of saying back.

words pet: cat, guinea pig, {fish}
words fish: goldfish, carp
words figure: one, two, three
words times: *, x, times

when "no"
  say Only no.
when "no *"
  say No, then {1}.
when "* please"
  say Polite: {1}.
when best & {pet}
  say The {1} is best.
when the {word} sat
  say One word: {1}.
when from * to *
  say {2} from {1}.
when shout *
  say {1 in capitals}, {1 as typed}, {1 as typed in capitals}.
when {number} {times} {number}
  set answer to {1} * {3}
  if oops
    say Too big.
  else
    say {answer}
when {number} / {number}
  set answer to {1} / {2}
  if oops
    say No sharing.
  else
    say {answer}
when count {figure}
  set answer to 2 + {1} * 3 - -1
  say {answer}
when braces?
  say {{1} * $1 £5
  say , joined.
when rude
  say Manners!
  continue
when dinosaur, puppy
  say Found.
when hey
  say Hi.
otherwise
  say Missed.

example the ends of the line
  > No!
  Only no.
  > no way
  No, then way.
  > cake please
  Polite: cake.
  > say no
  Missed.

example groups, and any order
  > guinea pigs are best
  The guinea pigs is best.
  > the best is a carp
  The carp is best.
  > the best category
  Missed.

example one word
  > the cat sat down
  One word: cat.
  > the fat cat sat down
  Missed.

example gaps
  > from my house to Spain, but not back
  Spain from your house.
  > shout I love my cat
  YOU LOVE YOUR CAT, I love my cat, I LOVE MY CAT.
  > shout
  Missed.

example sums
  > 12 * 12
  144
  > 300 times 300
  Too big.
  > -7 / 2
  -3
  > 7 / 0
  No sharing.
  > count three
  12

example text is only text
  > braces
  {1} * $1 £5, joined.

example forgiving ears
  > I like dinosuars
  Found.
  > PUPPIES
  Found.
  > hey
  Hi.

example a remark
  > rude dinosaur
  Manners! Found.
