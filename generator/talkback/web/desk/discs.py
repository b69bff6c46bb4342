"""Characters on and off a disc image."""

import base64
from typing import Any

from talkback.build.cast import read_characters
from talkback.build.discs import add_characters, is_spare, read_files
from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import to_toml
from talkback.host.errors import TalkbackError
from talkback.web.desk.drafts import Draft, path_of


def characters_on(disc: str, image: str) -> list[dict[str, Any]]:
    """Each with its text, or with the reason that it cannot be read."""
    found: list[dict[str, Any]] = []
    files = read_files(
        base64.b64decode(image), disc, lambda name, error: found.append({"name": name, "error": error})
    )
    for file in files:
        if bbc_form.is_character(file.data) and not is_spare(file):
            try:
                found.append(
                    {"name": file.name, "text": to_toml(bbc_form.decode(file.data, f"{file.name} on {disc}"))}
                )
            except TalkbackError as error:
                found.append({"name": file.name, "error": str(error)})
    return found


def put_on_disc(draft: Draft, disc: str, image: str) -> dict[str, str]:
    """The new image. The page asks before it uses one in which a file was replaced."""
    (character,) = read_characters([path_of(draft)], lambda _: None).values()
    added, _ = add_characters(base64.b64decode(image), [character], disc, force=True, warn=lambda _: None)
    return {"name": character.name, "image": base64.b64encode(added).decode("ascii")}
