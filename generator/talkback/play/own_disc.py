"""Which disc is played, and where what the player saves is kept."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from talkback.build.images import is_built_name
from talkback.host.errors import TalkbackError
from talkback.host.files import free_name, write_atomically, write_together
from talkback.host.locks import locked
from talkback.media.disc import read_image
from talkback.media.merge import merge_discs
from talkback.play.twin import Twin


@dataclass
class OwnDisc:
    """`image` is what is in the drive. It is written to `path` only once the player has changed it."""

    path: Path
    image: bytes
    twin: Twin | None = None
    was_saved: bool = False
    was_rescued: bool = False
    notices: list[str] = field(default_factory=list)
    """What the player must be told about where their saves went."""

    @classmethod
    def for_disc(cls, disc: Path, home: Path | None = None, *, warn: Callable[[str], None]) -> "OwnDisc":
        """A built image gets a twin, `my-NAME`, in `home` or beside it. Any other disc is its own."""
        if not is_built_name(disc.name):
            return cls(disc, read_image(disc))
        return cls.for_twin(Twin((home or disc.parent) / f"my-{disc.name}", read_image(disc)), warn)

    @classmethod
    def for_twin(cls, twin: Twin, warn: Callable[[str], None]) -> "OwnDisc":
        own = cls(twin.path, twin.built, twin)
        if twin.path.exists():
            own.image = read_image(twin.path) if own.is_read_only else twin.update(warn)
        return own

    @property
    def is_read_only(self) -> bool:
        return not all(os.access(each, os.W_OK) for each in (self.path, self.path.parent) if each.exists())

    def keep(self, image: bytes) -> None:
        """Puts the player's changes on the host: at `path` if that can be done, or else somewhere new."""
        if _same(image, self.image):
            return
        try:
            with locked(self.path):
                self._write(image)
        except OSError as error:
            self._rescue(image, f"{self.path}: {error.strerror}")
        except TalkbackError as error:
            self._rescue(image, str(error))
        self.image, self.was_saved = image, True

    def _write(self, image: bytes) -> None:
        if not self.path.exists():
            write_together(self.twin.first_files(image) if self.twin else {self.path: image})
        elif _same(theirs := read_image(self.path), self.image):
            write_atomically(self.path, image)
        else:
            self._write_with(theirs, image)

    def _write_with(self, theirs: bytes, image: bytes) -> None:
        changed = f"Something else changed {self.path} while you played"
        try:
            merged = merge_discs(self.image, image, theirs, str(self.path))
        except TalkbackError:
            beside = free_name(self.path, "saved")
            write_atomically(beside, image)
            self.path, self.twin = beside, None
            self.notices.append(f"{changed}, and the two cannot be merged. Your saves are now on {beside}")
        else:
            write_atomically(self.path, merged)
            if (notice := f"{changed}. It now has both that change and yours") not in self.notices:
                self.notices.append(notice)

    def _rescue(self, image: bytes, cause: str) -> None:
        with tempfile.NamedTemporaryFile(prefix="talkback-", suffix=self.path.suffix, delete=False) as file:
            file.write(image)
        self.path, self.twin, self.was_rescued = Path(file.name), None, True
        self.notices.append(f"{cause}. Your disc is in {file.name}")


def _same(one: bytes, other: bytes) -> bool:
    """The machine pads an image to a whole sector."""
    return one.rstrip(b"\0") == other.rstrip(b"\0")
