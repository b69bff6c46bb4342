story ELIZA66
about What the 1966 ELIZA could do.

words family: mother, father, sister

# The order of the whens is the rank of the keywords.
when computer
  say Do machines trouble you?

when "* you * me"
  say Why do you suppose that I {2} you?

when I remember *
  say Is {1} often on your mind?
  then What else comes back to you?
  repeat

when my {family} *
  say Who else in your family {2}?

when my *
  remember {1} as another subject
  say Your {1}?

when I am {word}
  say {1 in capitals}? Since when?

when repeat *
  say {1 as typed}

otherwise
  if subject
    say Earlier you spoke of your {subject}.
    clear subject
  else
    say Please go on.

example the keyword of the highest rank wins, wherever it stands in the line
  > my mother has a computer
  Do machines trouble you?

example several captures
  > it seems that you ignore me
  Why do you suppose that I ignore you?
  > my sister hides my shoes
  Who else in your family hides your shoes?

example answers are used in turn, round and round
  > i remember snow
  Is snow often
  > i remember snow
  What else
  > i remember toffee
  Is toffee often

example memories queue, and come back oldest first
  > my bike squeaks
  > my kite is stuck
  > well
  Earlier you spoke of your bike squeaks.
  > well
  Earlier you spoke of your kite is stuck.
  > well
  Please go on.

example a gap of one word, capitals, and words that are not swapped
  > i am puzzled by all this
  PUZZLED? Since when?
  > repeat I like you
  I like you
