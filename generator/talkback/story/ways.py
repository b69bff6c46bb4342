"""The ways to go, as a writer may spell them. What a player may type is in built_in.story."""

import re

from talkback.story.model import DIRECTIONS

_INITIALS = {
    "n": "north", "s": "south", "e": "east", "w": "west", "u": "up", "d": "down",
    "ne": "northeast", "nw": "northwest", "se": "southeast", "sw": "southwest",
}  # fmt: skip


def way_to_go(words: str) -> str:
    """The direction in such as "north-east" or "go upstairs", or "" if the words may mean something else."""
    words = words.lower()
    if words.startswith("go "):
        words = re.sub("(?:side|stairs)$", "", words.removeprefix("go "))
    elif len(words) == 1:
        return ""
    word = re.sub("[ -]|wards?$", "", words)
    return word if word in DIRECTIONS else _INITIALS.get(word, "")
