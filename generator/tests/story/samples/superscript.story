story SUPER
about What SuperScript can do.

words hound: creatures.csv with dog
words beast: creatures.csv with animal
words fond: like, love
words hurling: throwing, pushing, waving

topic old_toys
  about old toys
  when {fond} * conkers
    say So do I. Mine is a sixer.
  when {fond} * robots
    say Those are hardly old.
    go to new_toys
  otherwise
    say Have you ever tried conkers?

topic new_toys
  quiet
  offer Batteries are not included.

topic sulking
  quiet
  when *
    say Hmph.

when "good day"
  say And to you.

when what do you make of *
  say I adore {1}!

when why is my {beast} {hurling} a {word} at me
  say A {1} with a {3} usually wants its dinner.

when is a {hound} a pooch
  say A {1} is every inch a pooch.

when ahoy
  say Ahoy.
  then I heard you.
  then THAT WILL DO.
    go to sulking

otherwise
  say Eh?

example a topic has a catch-all, answers of its own, and a way to another topic
  > let's talk about old toys
  Have you ever tried conkers?
  > i really love playing conkers
  Mine is a sixer.
  > i like my robots
  Those are hardly old. Batteries are not included.

example an exact line, and a gap said back
  > Good day!
  And to you.
  > a good day for it
  Eh?
  > what do you make of my hat?
  I adore your hat!

example kinds of word, from a dictionary
  > why is my heron waving a spoon at me
  A heron with a spoon
  > is a poodle a pooch
  A poodle is every inch
  > is a heron a pooch
  Eh?

example answers in turn, the last of which changes the topic
  > ahoy
  > ahoy
  I heard you.
  > ahoy
  THAT WILL DO.
  > good day
  Hmph.
