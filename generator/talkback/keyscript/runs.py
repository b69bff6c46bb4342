"""A script's header, which names its runs, and the conditions that pick among them."""

import re
from dataclasses import dataclass
from pathlib import Path

from talkback.emulator.models import MODELS, find_model
from talkback.host.errors import TalkbackError
from talkback.keyscript.workbench import BUILT_IMAGES

ADFS, BLANK_DISC, BLANK_TAPE, NOTHING = "adfs", "blank disc", "blank tape", "nothing"
_NAMED_MEDIA = (*BUILT_IMAGES, ADFS, BLANK_DISC, BLANK_TAPE, NOTHING)
_IMAGE_SUFFIXES = (".ssd", ".dsd", ".adf", ".adl", ".uef")
_TAGS = (*MODELS, *BUILT_IMAGES, ADFS, "disc")


@dataclass(frozen=True)
class Medium:
    """A disc or a tape: one of the built images, a blank, nothing, or else the file at `path`."""

    name: str
    path: Path | None = None

    @property
    def is_tape(self) -> bool:
        return self.name in ("tape", BLANK_TAPE) or self.name.lower().endswith(".uef")

    @property
    def image(self) -> str | None:
        """The built image that it is, or that it is copied from."""
        name = "standard" if self.name == ADFS else self.name
        return name if name in BUILT_IMAGES else None

    @property
    def build(self) -> str | None:
        return BUILT_IMAGES[self.image].build if self.image else None


@dataclass(frozen=True)
class Run:
    machine: str
    medium: Medium

    def __str__(self) -> str:
        return f"{self.machine} with {self.medium.name}"

    @property
    def slug(self) -> str:
        return re.sub(r"[^\w.-]+", "-", f"{self.machine}-{self.medium.name}")

    @property
    def tags(self) -> set[str | None]:
        return {self.machine, self.medium.name, self.medium.build, "tape" if self.medium.is_tape else "disc"}


@dataclass(frozen=True)
class Condition:
    tags: frozenset[str]
    negated: bool

    def holds_for(self, run: Run) -> bool:
        return bool(self.tags & run.tags) != self.negated


BOTH_BUILDS = (Run("b", Medium("standard")), Run("b-tube", Medium("tube")))


def parse_medium(text: str, directory: Path) -> Medium:
    if (name := " ".join(text.lower().split())) in _NAMED_MEDIA:
        return Medium(name)
    text = text.strip('"')
    if not text.lower().endswith(_IMAGE_SUFFIXES):
        raise TalkbackError(
            f"there is no disc or tape called {text!r}. Choose from {', '.join(_NAMED_MEDIA)}, "
            f"or name a file ending in {', '.join(_IMAGE_SUFFIXES)}"
        )
    return Medium(text, directory / text)


def parse_runs(text: str, directory: Path) -> tuple[Run, ...]:
    """What follows `on`: `both builds`, or `MACHINE, MACHINE with MEDIUM`."""
    if text.lower().split() == ["both", "builds"]:
        return BOTH_BUILDS
    machines, *rest = re.split(r"\swith\s", text, maxsplit=1, flags=re.IGNORECASE)
    if not rest or not _words(machines):
        raise TalkbackError("a run is written `on MACHINE with MEDIUM`, or `on both builds`")
    medium = parse_medium(rest[0].strip(), directory)
    for machine in _words(machines):
        if not find_model(machine).has_drive and not medium.is_tape and medium.name != NOTHING:
            raise TalkbackError(f"{machine} has no disc drive, so it cannot run with {medium.name}")
    return tuple(Run(machine, medium) for machine in _words(machines))


def parse_condition(text: str) -> Condition:
    """What is between the square brackets: any of some tags, or with `not`, none of them."""
    words = _words(text)
    negated = words[:1] == ["not"]
    for tag in words[negated:] or [""]:
        if tag not in _TAGS:
            raise TalkbackError(f"a condition cannot name {tag!r}. Choose from {', '.join(_TAGS)}")
    return Condition(frozenset(words[negated:]), negated)


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()
