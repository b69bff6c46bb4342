"""From a story's file, or its text, to a Story. Any fault raises StoryError, which holds them all."""

from pathlib import Path

from talkback.story.errors import Errors
from talkback.story.model import Story
from talkback.story.parser.files import StoryFiles, read_story_text
from talkback.story.resolver.story import resolve


def read_story(path: Path) -> Story:
    return parse_story(read_story_text(path), path)


def parse_story(text: str, path: Path = Path("story.story")) -> Story:
    """`path` names the text in errors, and says where its includes and books are. It need not exist."""
    errors = Errors()
    found = StoryFiles(text, path, errors)
    errors.raise_any()  # A line that was left out would make others seem wrong.
    return resolve(found.lines, found.names, errors)
