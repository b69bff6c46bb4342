"""A script file as it was saved, cut into statements and their blocks."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from talkback.host.errors import TalkbackError
from talkback.host.files import TextFileError, read_text

MAX_LINE = 1000
_BOM = "\ufeff"
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_TYPOGRAPHY = str.maketrans("“”‘’\u00a0", "\"\"'' ")


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class ScriptError(TalkbackError):
    """A script that cannot be run as it is written."""

    def __init__(self, place: Place | Path, message: str) -> None:
        super().__init__(f"{place}: {message}")


@dataclass
class Statement:
    """A line, and the lines starting with `|` that come straight after it."""

    place: Place
    text: str
    block: list[str] = field(default_factory=list)


@dataclass
class Source:
    """`lines` keep their endings, so that `to_bytes` gives the file back as it was."""

    path: Path
    lines: list[str]
    encoding: str
    bom: str

    @classmethod
    def read(cls, path: Path) -> "Source":
        try:
            text, encoding = read_text(path, "a script")
        except TextFileError as error:
            raise ScriptError(path, str(error)) from None
        bom = _BOM if text.startswith(_BOM) else ""
        return cls(path, _LINE.findall(text.removeprefix(_BOM)), encoding, bom)

    def to_bytes(self) -> bytes:
        text = "".join(self.lines)
        try:
            return (self.bom + text).encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode()

    def statements(self) -> list[Statement]:
        statements: list[Statement] = []
        for number, line in enumerate(self.lines, 1):
            place, text = Place(self.path, number), line.translate(_TYPOGRAPHY).strip()
            if len(text) > MAX_LINE:
                raise ScriptError(place, f"this line is over {MAX_LINE} characters long")
            if text.startswith("|"):
                last = statements[-1] if statements else None
                if last is None or last.place.line + len(last.block) != number - 1:
                    raise ScriptError(place, "lines that start with | must come straight after their step")
                last.block.append(text[1:])
            elif text and not text.startswith("#"):
                statements.append(Statement(place, text))
        return statements
