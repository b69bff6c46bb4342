"""A talker is what Load takes: a character or a story. Both go on a disc in the same way."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import read_toml
from talkback.character.model import Character
from talkback.media.bbc_file import BbcFile
from talkback.story import Story, compile_story, is_story_file, read_story
from talkback.story.compiler.files import is_story

Talker = Character | Story

_compiled = lru_cache(maxsize=64)(compile_story)  # A build asks once for each disc that it tries.


def is_talker_file(path: Path) -> bool:
    return is_story_file(path) or path.suffix.lower() == ".toml"


def read_talker(path: Path, warn: Callable[[str], None]) -> Talker:
    return read_story(path) if is_story_file(path) else read_toml(path, warn=warn)


def file_of(talker: Talker) -> BbcFile:
    return BbcFile(talker.name, _compiled(talker) if isinstance(talker, Story) else bbc_form.encode(talker))


def is_talker(file: BbcFile) -> bool:
    return bbc_form.is_character(file.data) or is_story(file.data)


def needs_disc(talker: Talker) -> bool:
    """It is read a little at a time as it talks, which a tape cannot do."""
    return isinstance(talker, Story) or bool(talker.books)


def pair_count(talker: Talker) -> int:
    return 0 if isinstance(talker, Story) else len(talker.pairs)
