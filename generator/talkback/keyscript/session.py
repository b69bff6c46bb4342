"""What the steps of one run share."""

from dataclasses import dataclass, field

from talkback.emulator.machine import Machine
from talkback.host.errors import TalkbackError
from talkback.keyscript.runs import Medium
from talkback.keyscript.workbench import Images


class CheckError(TalkbackError):
    """What a step expected is not so. If it compared two texts, they are here too."""

    def __init__(self, message: str, expected: str | None = None, actual: str = "") -> None:
        super().__init__(message)
        self.expected = expected
        self.actual = actual


@dataclass(frozen=True)
class Seen:
    """What a step with an expected block saw, for the runner to complain of or to accept."""

    what: str
    lines: tuple[str, ...]
    matches: bool


@dataclass
class Session:
    machine: Machine
    images: Images
    medium: Medium
    """What was put in last, which is where `add` puts files."""
    build: str | None = None
    disc_as_given: bytes | None = None
    beeps_checked: int = 0
    printout_checked: int = 0
    take_pictures: bool = False
    pictures: dict[str, bytes] = field(default_factory=dict)

    def require(self, condition: object, complaint: str) -> None:
        if not condition:
            raise CheckError(complaint)
