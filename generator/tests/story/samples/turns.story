story TURNS
about Lines in turn, and a queue of memories.

when hint
  say Look up.
  then Look under the rug.
when sing
  say Do
  then Re
  then Mi
  repeat
when I fear *
  remember {1} as another fear
  say Noted.
when next
  if fear
    say You fear {fear}.
    clear fear
  else
    say Fearless.

example staying at the last
  > hint
  Look up.
  > hint
  Look under the rug.
  > hint
  Look under the rug.

example going round
  > sing
  Do
  > sing
  Re
  > sing
  Mi
  > sing
  Do

example the oldest first
  > I fear my shadow
  > I fear geese
  > next
  You fear your shadow.
  > next
  You fear geese.
  > next
  Fearless.
