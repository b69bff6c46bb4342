"""Which disc is played, and where what the player saves is kept."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from talkback.host.errors import TalkbackError
from talkback.host.files import write_atomically
from talkback.keyscript.workbench import BUILT_IMAGES
from talkback.media.disc import add_files, make_disc, read_disc, read_image
from talkback.media.sides import TRACK_SIZE

_TITLE = "MY TALKBACK"


@dataclass
class OwnDisc:
    """`image` is what goes in the drive. It is written to `path` only once the player has changed it."""

    path: Path
    image: bytes
    was_saved: bool = False

    @classmethod
    def for_disc(cls, disc: Path, home: Path | None = None, *, warn: Callable[[str], None]) -> "OwnDisc":
        """A built image gets a twin, `my-NAME`, in `home` or beside it. Any other disc is its own."""
        if disc.name not in (image.file_name for image in BUILT_IMAGES.values()):
            return cls(disc, read_image(disc))
        path = (home or disc.parent) / f"my-{disc.name}"
        built = read_image(disc)
        return cls(path, _with_new_program(read_image(path), built, path, warn) if path.exists() else built)

    @property
    def is_read_only(self) -> bool:
        return not all(os.access(each, os.W_OK) for each in (self.path, self.path.parent) if each.exists())

    def keep_or_rescue(self, image: bytes) -> None:
        """The last chance to save: if `path` cannot be written, the image goes where it can."""
        try:
            self.keep(image)
        except OSError as error:
            with tempfile.NamedTemporaryFile(
                prefix="talkback-", suffix=self.path.suffix, delete=False
            ) as file:
                file.write(image)
            raise TalkbackError(f"{self.path}: {error.strerror}. Your disc is in {file.name}") from None

    def keep(self, image: bytes) -> None:
        # The machine pads an image to a whole sector.
        if image.rstrip(b"\0") != self.image.rstrip(b"\0"):
            write_atomically(self.path, image)
            self.image, self.was_saved = image, True


def _with_new_program(own: bytes, built: bytes, path: Path, warn: Callable[[str], None]) -> bytes:
    """The player's files with the program as last built, and any new samples that there is room for."""
    kept = {file.name.upper(): file for file in read_disc(own, str(path))}
    fresh = read_disc(built)
    program = {file.name: file for file in fresh if file.locked}
    files = [*program.values(), *(file for name, file in kept.items() if name not in program)]
    try:
        image = make_disc(files, _TITLE, tracks=len(built) // TRACK_SIZE)
    except TalkbackError:
        warn(f"{path} has no room for the program as last built, so it is played as it is")
        return own
    samples = [file for file in fresh if not file.locked]
    if differing := [file.name for file in samples if kept.get(file.name, file).data != file.data]:
        warn(
            f"{path} keeps its own {', '.join(differing)}, unlike the built disc's. "
            "To replace a character there, use `talkback add --force`"
        )
    for sample in (file for file in samples if file.name not in kept):
        try:
            image = add_files(image, [sample])
        except TalkbackError:
            break
    return image
