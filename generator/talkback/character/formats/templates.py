"""Commented characters for a writer to start from."""

from talkback.character import limits
from talkback.character.fields import reserved, stored_name
from talkback.host.errors import TalkbackError

_HEADING = """\
# A Talkback character. Lines that start with # are notes, which Talkback skips.
#   Talk to it:         talkback chat THIS-FILE --explain
#   Look for mistakes:  talkback check THIS-FILE

# 1 to {limits.MAX_NAME} letters or digits, starting with a letter.
name = "{name}"
"""

_STARTERS = """
# Said to open a dialogue, and when no Keyword is found. Have 1 to {limits.MAX_STARTERS}.
starters = [
  "Hello, I'm {name}. What do you like?",
  "Tell me about your pet.",
]

# Each pair is ["Keyword", "Response"], of up to {limits.MAX_KEYWORD} and {limits.MAX_RESPONSE} characters.
# The first Keyword in this list that is found wins, so put the important ones first.
# There is room for {limits.STANDARD_PAIRS} pairs, or {limits.TUBE_PAIRS} with a Second Processor.
"""

_PLAIN_PAIRS = """\
pairs = [
  # A final * makes a stem: the rest of the line is added, with "my" and "your" swapped.
  # "Can you find my hat?" gets "Perhaps I can find your hat?"
  ["can you *", "Perhaps I can"],
  ["I like *", "I never knew that you like"],

  # A Keyword is found at the start of a word, so this answers "dogs" too.
  ["dog", "I had a dog who ate homework."],

  # A space at the end asks for the whole word: "cat", but not "catch".
  ["cat ", "Cats only pretend to be asleep."],

  # Give one Keyword several Responses, and chance picks one.
  ["hello", "Hello yourself!"],
  ["hello", "Oh! You made me jump."],
]
"""

_SCRIPTED_PAIRS = """\
pairs = [
  # / means "or". $you is the name of whoever spoke.
  ["hello/hi ", "Hello, $you!"],

  # = names a group of words, and # looks for any of them. $1 says the one that was found.
  ["=pet", "dog/cat/rabbit/guinea pig"],
  # @ in a Response goes to a topic, and @ in a Keyword only works there.
  ["#pet", "Does the $1 do tricks? @tricks"],
  ["@tricks yes ", "Put it on television! @start"],
  # With no words, a Keyword takes any line.
  ["@tricks", "My goldfish can play dead. @start"],

  # + in a Response sets a flag, and - clears it. In a Keyword, + tests it.
  ["silly/boring", "How rude! +cross"],
  ["+cross sorry", "That's all right. -cross"],
  # A final & makes a remark: it is said, and the search goes on.
  ["+cross", "Hmph. &"],

  # * says the rest of the sentence, = remembers it, and $ says it later.
  ["I like *", "So you like *. I'll remember that. =liking"],
  # & means "and".
  ["what &like", "You like $liking, $you."],

  # In a Keyword, * is a gap for any words. $1 says the first gap or group, and $2 the second.
  ["from * to *", "Why leave $1? Is it nicer in $2?"],

  # % starts a sum, which says nothing. Alone, it says the number. A Keyword can compare it.
  ["%sweets>2 sweet", "That's enough sweets."],
  ["sweet", "%sweets+1 Here you are. That makes %sweets."],
  # #n hears a number.
  ["#n times #n", "%answer=$1*$2 That makes %answer."],
]
"""

_SWITCHES = """
# These two let Keywords and Responses hold marks.
scripted = true
more_marks = true
# Forgives spelling, such as "wat do u mean" and "freind". A plain character can have this too.
forgiving = true
"""


def new_character(name: str, scripted: bool = False) -> str:
    """The text of a TOML file."""
    name = stored_name(name)
    if name in limits.RESERVED_NAMES:
        raise TalkbackError(reserved(name))
    switches, pairs = (_SWITCHES, _SCRIPTED_PAIRS) if scripted else ("", _PLAIN_PAIRS)
    return (_HEADING + switches + _STARTERS + pairs).format(name=name, limits=limits)
