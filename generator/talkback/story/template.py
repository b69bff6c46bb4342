"""A small story to start from."""

from talkback.character.fields import reserved, stored_name
from talkback.character.limits import RESERVED_NAMES
from talkback.host.errors import TalkbackError

_STORY = """\
# Each line starts with a word that says what it is. A line that is further in belongs to the one above.
# A line that starts with # is a note, like this one.
story NAME
about Two rooms and a hungry dragon.

start
  say Hello, {you}! Something is rumbling.
  go to kitchen

# What a room says is said when you walk in, and when you type "look".
room kitchen
  say You are in a kitchen. The garden is north.
  north to garden

room garden
  say A small dragon is sitting on the lawn. The kitchen is south.
  south to kitchen
  # A "when" listens for any of its phrases.
  when feed, give
    if carrying bun
      say It toasts the bun, eats it, and offers you a lift to school. You win!
      end
    else
      say You have nothing that a dragon would like.
  scenery dragon
    say So that is what was rumbling.

# Every story knows how to take, drop and examine a thing.
thing bun, cake
  in kitchen
  say It has a cherry on top.

# A "when" at the top works in every room.
when sing, dance
  say You give it everything you've got.
  or Next door's dog joins in.

# An example is a test. The > lines are typed, and the others must be in the reply.
example the way to win
  > take the bun
  > go north
  > feed the dragon
  You win!
"""


def new_story(name: str) -> str:
    if (name := stored_name(name)) in RESERVED_NAMES:
        raise TalkbackError(reserved(name))
    return _STORY.replace("story NAME", f"story {name}")
