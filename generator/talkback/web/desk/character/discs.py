"""Characters, with their books, on and off a disc image."""

import base64
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from talkback.build.cast import read_characters
from talkback.build.discs import add_characters, find_file, is_spare, read_files
from talkback.character.books import layout
from talkback.character.books.book_file import decode_book
from talkback.character.care.privacy import without_memories
from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import to_toml
from talkback.character.model import Character
from talkback.host.errors import TalkbackError
from talkback.media.disc import DiscFullError
from talkback.web.desk.drafts import Draft, own_books, path_of


def names_on(disc: str, image: str) -> list[str]:
    """A damaged file is listed too, so that choosing it says what is wrong."""
    damaged: dict[str, str] = {}
    files = read_files(base64.b64decode(image), disc, damaged.__setitem__)
    return [
        *(file.name for file in files if bbc_form.is_character(file.data) and not is_spare(file)),
        *damaged,
    ]


def take_from_disc(name: str, disc: str, image: str) -> dict[str, Any]:
    """A book that is not on the disc is left for the checker to ask for."""
    data = base64.b64decode(image)
    character = _character_on(data, name, disc)
    wanted = {layout.file_name(group.book) for group in character.book_groups.values()}
    files = [file for file in read_files(data, disc, lambda *_: None) if file.name.upper() in wanted]
    books = own_books(decode_book(file.data, f"{file.name} on {disc}") for file in files)
    return {"text": to_toml(character), "books": books, "files": [name, *wanted]}


def put_on_disc(
    draft: Draft, disc: str, image: str, memories: Literal["none", "draft", "disc"]
) -> dict[str, Any]:
    """The new image, or why there is no room. With "disc" it keeps what it was told there before."""
    data = base64.b64decode(image)
    (character,) = read_characters([path_of(draft)], lambda _: None).values()
    if isinstance(character, Character) and memories == "none":
        character = without_memories(character)
    if (
        isinstance(character, Character)
        and memories == "disc"
        and character.scripted
        and not character.memories
    ):
        with suppress(TalkbackError):
            character = replace(character, memories=_character_on(data, character.name, disc).memories)
    warnings: list[str] = []
    try:
        added, _ = add_characters(data, [character], disc, force=True, warn=warnings.append)
    except DiscFullError as error:
        return {"full": str(error)}
    # The page itself sees to a character that needs the Second Processor.
    warnings = [warning for warning in warnings if "Second Processor" not in warning]
    return {"name": character.name, "image": base64.b64encode(added).decode("ascii"), "warnings": warnings}


def _character_on(image: bytes, name: str, disc: str) -> Character:
    return bbc_form.decode(find_file(image, name, disc).data, f"{name} on {disc}")
