"""A story's file on a disc, and the file that holds one person's progress in it."""

import re
import zlib
from typing import NamedTuple

from talkback.character.formats import layout as character
from talkback.character.formats.bbc_form import checksum, encode_fields, seal
from talkback.character.limits import MAX_NAME, MAX_PLAYER_NAME
from talkback.host.errors import TalkbackError
from talkback.story import limits
from talkback.story.compiler import layout
from talkback.story.compiler.blocks import Blocks
from talkback.story.compiler.layout import HEAD_PAGES, PAGE_SIZE
from talkback.story.compiler.numbering import Numbering
from talkback.story.compiler.pages import checked
from talkback.story.errors import StoryError, error_at
from talkback.story.model import Source, Story

_BOOK_DEFINITION = re.compile(rb"\0*[\x82-\xff]<([a-z][a-z0-9]*)[ -~]*\x80")
# The BBC lets a story talk because it claims a Starter.
_SWITCHES_AND_COUNTS = bytes([character.ABOUT_BIT, 0, 1, 0])
_USUAL_PLACE_PAGES = 4  # A rare bigger room is no reason to claim more memory.


class StoryLabel(NamedTuple):
    name: str
    about: str


class ProgressLabel(NamedTuple):
    story: str
    person: str


def compile_story(story: Story) -> bytes:
    """The file that goes on the disc under the story's name. Its books go beside it, as a character's do."""
    numbers = Numbering(story)
    try:
        laid = Blocks(story, numbers).laid_out()
    except OverflowError:
        raise _error(story, "one when or if in it holds over 60K. Split that up") from None
    if (size := (HEAD_PAGES + len(laid.pages)) * PAGE_SIZE) > limits.MAX_COMPILED_SIZE:
        raise _error(
            story, f"it takes {size:,} bytes, and a disc holds {limits.MAX_COMPILED_SIZE:,}. Shorten it"
        )
    seed = zlib.crc32(b"".join(laid.pages)) % 0x10000
    head = _header(layout.STORY_SIGNATURE, character.FORMAT_VERSION, _SWITCHES_AND_COUNTS, story)
    head = (head + encode_fields(["", story.about])).ljust(
        layout.AT_STORY_VERSION, bytes([character.END_MARK])
    )
    head += bytes([layout.STORY_VERSION, *seed.to_bytes(2, "little")])
    frames = laid.hot_pages + min(laid.place_pages, _USUAL_PLACE_PAGES) + 1
    has = layout.HAS_ROOMS * bool(story.rooms) + layout.HAS_BOOKS * bool(story.books)
    head += bytes([min(laid.hot_pages, 255), min(frames, 255), has])
    head += bytes([numbers.flag_bytes % 256, numbers.saved_cells])
    shape = numbers.shape.to_bytes(4, "little")
    progress = _header(layout.PROGRESS_SIGNATURE, layout.PROGRESS_VERSION, shape, story)
    size = layout.AT_FLAGS + numbers.flag_bytes + numbers.saved_cells
    head += seal(progress.ljust(size, b"\0"))[: character.HEADER_SIZE]
    pages = (checked(page, seed ^ number) for number, page in enumerate(laid.pages))
    return seal(head).ljust(HEAD_PAGES * PAGE_SIZE, b"\0") + b"".join(pages)


def is_story(data: bytes) -> bool:
    return data.startswith(layout.STORY_SIGNATURE)


def is_progress(data: bytes) -> bool:
    """Such a file holds what somebody told a story, so it is not for handing out."""
    return data.startswith(layout.PROGRESS_SIGNATURE)


def story_label(data: bytes, place: str) -> StoryLabel:
    """It checks every page. `place` starts any error."""
    damaged = TalkbackError(f"{place}: this story is damaged. Add it to the disc again from its .story file")
    if not (is_story(data) and _is_sealed(data[: layout.STORY_HEAD_SIZE], layout.STORY_HEAD_SIZE)):
        is_newer = is_story(data) and data[layout.AT_STORY_VERSION :][:1] > bytes([layout.STORY_VERSION])
        raise (
            TalkbackError(f"{place}: this story is damaged, or needs a newer Talkback")
            if is_newer
            else damaged
        )
    if data[layout.AT_STORY_VERSION] != layout.STORY_VERSION:
        raise TalkbackError(f"{place}: this story needs a newer Talkback")
    seed = int.from_bytes(data[layout.AT_PAGE_SEED : layout.AT_HOT_PAGES], "little")
    pages = [data[at : at + PAGE_SIZE] for at in range(HEAD_PAGES * PAGE_SIZE, len(data), PAGE_SIZE)]
    if zlib.crc32(b"".join(page[layout.PAGE_START :] for page in pages)) % 0x10000 != seed or any(
        int.from_bytes(checksum(page), "little") != seed ^ number for number, page in enumerate(pages)
    ):
        raise damaged
    about = data[character.HEADER_SIZE + 2 :][: data[character.HEADER_SIZE + 1] - character.FIELD_MARK]
    return StoryLabel(_text_at(data, character.AT_NAME, MAX_NAME), _text_at(about, 0, len(about)))


def books_named_in(data: bytes) -> set[str]:
    """Their definitions, such as "<lands", come first in page 1, after the call that opens the story."""
    names, at = set(), (HEAD_PAGES + 1) * PAGE_SIZE + 2 * layout.ALIGNMENT
    while definition := _BOOK_DEFINITION.match(data, at):
        names.add(definition[1].decode())
        at = definition.end()
    return names


def progress_label(data: bytes, place: str) -> ProgressLabel:
    if not (is_progress(data) and _is_sealed(data, len(data)) and _is_of_our_version(data)):
        raise TalkbackError(f"{place}: this progress is damaged, or needs a newer Talkback")
    return ProgressLabel(
        _text_at(data, character.AT_NAME, MAX_NAME), _text_at(data, layout.AT_PERSON, MAX_PLAYER_NAME)
    )


def _header(signature: bytes, version: int, four_bytes: bytes, story: Story) -> bytes:
    """As a character's."""
    start = (signature + bytes([version])).ljust(character.AT_SWITCHES, b"\0")
    return start + four_bytes + story.name.encode("ascii").ljust(MAX_NAME + 1, b"\r")


def _is_of_our_version(progress: bytes) -> bool:
    size = len(progress)
    return size > layout.AT_FLAGS and progress[character.AT_VERSION] == layout.PROGRESS_VERSION


def _is_sealed(data: bytes, size: int) -> bool:
    return len(data) == size < 0x10000 and seal(data) == data


def _text_at(data: bytes, at: int, longest: int) -> str:
    text = data[at : at + longest].partition(b"\r")[0]
    return "".join(chr(byte) if 32 <= byte < 127 else "?" for byte in text).replace("`", "£")


def _error(story: Story, message: str) -> StoryError:
    return StoryError(error_at(Source(story.files[0], 0), message))
