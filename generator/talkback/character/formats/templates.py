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
  # = names a group of words, and # looks for any of them.
  ["=pet", "dog/cat/rabbit/guinea pig"],

  # + in a Keyword tests a flag, and - in a Response clears it.
  ["+cross sorry", "That's all right. -cross"],
  # A final & makes a remark: it is said, and the search goes on.
  ["+cross", "Hmph. &"],
  # / means "or", and + in a Response sets a flag.
  ["silly/boring", "How rude! +cross"],

  # * says the rest of the sentence, = remembers it, and $ says it later.
  ["I like *", "So you like *. I'll remember that. =liking"],
  # & means "and". $you is the name of whoever spoke.
  ["what &like", "You like $liking, $you."],

  # @ in a Response goes to a topic, and @ in a Keyword only works there.
  ["#pet", "I love animals. Does it do tricks? @tricks"],
  ["@tricks yes ", "Put it on television! @start"],
  # With no words a Keyword takes any line. > takes Responses in turn, and ! is said only once.
  [">@tricks", "!My goldfish can play dead."],
  [">@tricks", "Enough about animals. @start"],
]
"""


def new_character(name: str, scripted: bool = False) -> str:
    """The text of a TOML file."""
    name = stored_name(name)
    if name in limits.RESERVED_NAMES:
        raise TalkbackError(reserved(name))
    kind = "\n# Lets Keywords and Responses hold marks.\nscripted = true\n" if scripted else ""
    template = _HEADING + kind + _STARTERS + (_SCRIPTED_PAIRS if scripted else _PLAIN_PAIRS)
    return template.format(name=name, limits=limits)
