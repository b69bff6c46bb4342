"""Stories on a disc image. One goes on as a character does, but cannot come off."""

import base64
from typing import NoReturn

from talkback.build.discs import read_files
from talkback.host.errors import TalkbackError
from talkback.story.compiler.files import is_story
from talkback.web.desk.character.discs import put_on_disc

__all__ = ["names_on", "put_on_disc", "take_from_disc"]


def names_on(disc: str, image: str) -> list[str]:
    """They are listed so that choosing one says what is needed."""
    return [
        file.name
        for file in read_files(base64.b64decode(image), disc, lambda *_: None)
        if is_story(file.data)
    ]


def take_from_disc(name: str, disc: str, _image: str) -> NoReturn:
    raise TalkbackError(
        f"{name} on {disc} is a story, and a disc does not hold its text. Open its .story file or its link."
    )
