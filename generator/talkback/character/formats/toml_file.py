"""Reads a TOML file however it was saved, and explains what is not TOML in a character writer's terms."""

import re
import tomllib
from pathlib import Path
from typing import Any

from talkback.character.fields import code_and_name
from talkback.character.findings import CharacterFileError, Finding
from talkback.character.formats import layout
from talkback.character.formats.toml_outline import (
    TooElaborateError,
    lines_by_route,
    without_comments_or_strings,
)
from talkback.character.formats.typography import plain_spaces
from talkback.host.decoding import doubt_about
from talkback.host.files import TextFileError, read_text

_MIX_UPS = {
    layout.SIGNATURE: "this is a BBC file, not TOML; talkback extract gets a character's text from a disc"
}
CURLY_QUOTES = 'curly quotes cannot start or end text: use straight ones (")'

# By how tomllib's own message starts.
_HINTS = {
    ("Unclosed array",): 'look here and above for a missing comma or ], or a quote inside text (write \\")',
    ("Unescaped",): "to have a \\ in text, write it twice",
    ("Illegal character '\\n'", "Unterminated string"): 'the closing " is missing',
    (
        "Invalid value",
    ): 'text needs "quotes" round it, each [ needs its ], and true and false are in lower case',
    ("Cannot overwrite",): "this key is given twice",
    (
        "Expected '='",
        "Invalid statement",
    ): 'a line should be like name = "HELEN", or a note that starts with #',
    ("Expected ']'",): "this is outside the list; look above for a ] that comes too soon",
    ("Expected newline",): "there is something extra at the end of the line, such as a comma or a ]",
}


class TomlFile:
    def __init__(self, text: str, source: str, doubt: str | None = None) -> None:
        self.source = source
        self.doubt = doubt  # About its encoding.
        self.folder = Path(source).parent  # Where its books are.
        self._text = _tidied(text)
        try:
            self._lines = lines_by_route(self._text)
        except TooElaborateError as error:
            raise _error(source, str(error), error.line) from None
        self.table = self._parse()

    @classmethod
    def read(cls, path: Path) -> "TomlFile":
        text, doubt = read_character_text_and_doubt(path)
        return cls(text, str(path), doubt)

    def line_of(self, *route: str | int) -> int | None:
        """The line of `table[route[0]][route[1]]...`, or of the nearest thing that holds it."""
        return self._lines.get(route) or self.line_of(*route[:-1]) if route else None

    def _parse(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self._text)
        except tomllib.TOMLDecodeError as error:
            raise self._syntax_error(str(error)) from None
        except ValueError:
            raise _error(self.source, "it has a number far beyond any character's") from None

    def _syntax_error(self, complaint: str) -> CharacterFileError:
        cause, _, place = complaint.rpartition(" (at ")
        numbers = re.findall(r"\d+", place)
        lines = self._text.rstrip("\n").split("\n")
        line = min(int(numbers[0]), len(lines)) if numbers else len(lines)
        if _has_curly_delimiter(lines[line - 1]):
            return _error(self.source, CURLY_QUOTES, line)
        outside_text = without_comments_or_strings(lines[line - 1]).replace("\t", " ")
        if hidden := next((letter for letter in outside_text if not letter.isprintable()), None):
            message = f"there is a hidden character ({code_and_name(hidden)}): retype this line"
            return _error(self.source, message, line)
        hint = next((hint for start, hint in _HINTS.items() if cause.startswith(start)), "")
        return _error(self.source, f"this is not valid TOML: {hint or cause}", line)


def read_character_text_and_doubt(path: Path) -> tuple[str, str | None]:
    """The text as it will be parsed, which need not be TOML, and any doubt about its encoding."""
    try:
        text, encoding = read_text(path, "a character's TOML", _MIX_UPS)
    except TextFileError as error:
        raise _error(str(path), str(error)) from None
    return _tidied(text), doubt_about(text, encoding)


def _tidied(text: str) -> str:
    return plain_spaces(re.sub("\r\n?", "\n", text.lstrip("\ufeff")))


def _has_curly_delimiter(line: str) -> bool:
    outside_text = without_comments_or_strings(line)
    return bool(re.search("[“”„‘’]", outside_text) or ('"' in outside_text and re.search("[“”]", line)))


def _error(source: str, message: str, line: int | None = None) -> CharacterFileError:
    return CharacterFileError(Finding("error", "file", message, file=source, line=line))
