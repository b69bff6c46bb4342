"""Characters, with their books, on and off a disc image."""

import base64
from typing import Any

from talkback.build.cast import read_characters
from talkback.build.discs import add_characters, find_file, is_spare, read_files
from talkback.character.books import layout
from talkback.character.books.book_file import decode_book
from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import to_toml
from talkback.media.disc import DiscFullError
from talkback.web.desk.drafts import Draft, own_books, path_of


def characters_on(disc: str, image: str) -> list[str]:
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
    character = bbc_form.decode(find_file(data, name, disc).data, f"{name} on {disc}")
    wanted = {layout.file_name(group.book) for group in character.book_groups.values()}
    files = [file for file in read_files(data, disc, lambda *_: None) if file.name.upper() in wanted]
    books = own_books(decode_book(file.data, f"{file.name} on {disc}") for file in files)
    return {"text": to_toml(character), "books": books, "files": [name, *wanted]}


def put_on_disc(draft: Draft, disc: str, image: str) -> dict[str, Any]:
    """The new image and the files written, which the page asks about replacing; or why there is no room."""
    (character,) = read_characters([path_of(draft)], lambda _: None).values()
    try:
        added, _ = add_characters(base64.b64decode(image), [character], disc, force=True, warn=lambda _: None)
    except DiscFullError as error:
        return {"full": str(error)}
    files = [character.name, *(layout.file_name(book.name) for book in character.books)]
    return {"name": character.name, "files": files, "image": base64.b64encode(added).decode("ascii")}
