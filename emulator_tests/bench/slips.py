"""How often forgiving ears take one common word for another, and how many real misspellings they mend.

Give it lists in the form of Roger Mitton's corpora: "$word", then each misspelling on a line of its own.
"""

import sys
from pathlib import Path

from talkback.character import limits
from talkback.character.check.mishearing import slips_for
from talkback.character.common_words import common_words
from talkback.character.engine.hearing import Ears, Hearing

LONG_WORDS = {word for word in common_words() if len(word) >= limits.LONG_WORD}


def misspellings(path):
    """Of long common words, leaving out those that are common words themselves."""
    right, common = "", set(common_words())
    for line in path.read_text(encoding="latin-1").lower().splitlines():
        word = line.split()[0]
        if word.startswith("$"):
            right = word[1:]
        elif right in LONG_WORDS and word.isalpha() and word not in common:
            yield right, word


if __name__ == "__main__":
    for ending, kind in (("", "as Keywords"), (" ", "as whole words")):
        print(
            f"Common words {kind}: {sum(len(slips_for(word + ending)) for word in LONG_WORDS)} false matches"
        )
    for path in map(Path, sys.argv[1:]):
        heard = [bool(Hearing(wrong, Ears.SLIPS).match(right, 0)) for right, wrong in misspellings(path)]
        print(f"{path.name}: {sum(heard)} of {len(heard)} misspellings are heard")
