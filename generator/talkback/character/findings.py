"""What is wrong with a character, and where."""

from dataclasses import dataclass
from typing import Literal

from talkback.host.errors import TalkbackError


@dataclass(frozen=True)
class Finding:
    severity: Literal["error", "warning"]
    kind: str  # A fixed word or two, for scripts.
    message: str
    pair: int | None = None  # Counting from 1, as the BBC does.
    file: str = ""
    line: int | None = None

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    @property
    def detail(self) -> str:
        return f"pair {self.pair}: {self.message}" if self.pair else self.message

    def __str__(self) -> str:
        return f"{self.place}: {self.detail}"


class HasFindings:
    """What the reports on a character and on a story have in common."""

    findings: list[Finding]

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "warning"]


def pair_warning(kind: str, index: int, message: str) -> Finding:
    return Finding("warning", kind, message, pair=index + 1)


class CharacterFileError(TalkbackError):
    """Every error in a character's file. The message gives the first."""

    def __init__(self, *errors: Finding) -> None:
        more = f" (and {len(errors) - 1} more: talkback check lists them)" if errors[1:] else ""
        super().__init__(f"{errors[0]}{more}")
        self.errors = errors
