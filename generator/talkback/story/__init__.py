"""Stories: long characters, written in plain words. docs/stories.md teaches the language.

The text goes through `parser` and `resolver` to become a `model.Story`. `player` plays that in Python, and
`compiler` makes it into the file that the BBC plays.
"""

from talkback.story.compiler.files import compile_story
from talkback.story.errors import StoryError
from talkback.story.model import Source, Story
from talkback.story.parser.files import SUFFIX, is_story_file, read_story_text
from talkback.story.player.dialogue import StoryDialogue
from talkback.story.player.examples import run_example, run_examples
from talkback.story.player.player import Player
from talkback.story.player.state import Reply, State
from talkback.story.reading import parse_story, read_story

__all__ = [
    "SUFFIX",
    "Player",
    "Reply",
    "Source",
    "State",
    "Story",
    "StoryDialogue",
    "StoryError",
    "compile_story",
    "is_story_file",
    "parse_story",
    "read_story",
    "read_story_text",
    "run_example",
    "run_examples",
]
