"""Reads a story's files, and puts what each `include` names in its place."""

from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from talkback.character.fields import quoted
from talkback.host.errors import TalkbackError
from talkback.host.files import TextFileError, read_text
from talkback.story import limits
from talkback.story.errors import Errors, StoryError, error_at, unknown
from talkback.story.model import Source
from talkback.story.parser.lines import Line, parse_lines

SUFFIX = ".story"
_ENDINGS = (SUFFIX, f"{SUFFIX}.txt")  # Notepad adds the .txt, and Windows hides it.
_MIX_UPS = {b"TKB": "this is a BBC file, not a story's text. Only the .story file can be changed or checked"}
_DEEPEST_INCLUDE = 20


def is_story_file(path: Path) -> bool:
    return path.name.lower().endswith(_ENDINGS)


def read_story_text(path: Path) -> str:
    try:
        text, _ = read_text(path, "a story", _MIX_UPS, limits.MAX_TEXT_SIZE)
    except TextFileError as error:
        raise StoryError(error_at(Source(str(path), 0), str(error))) from None
    return text


class StoryFiles:
    """`lines` are the top lines of them all, and `names` are the files in the order they were read."""

    def __init__(self, text: str, path: Path, errors: Errors) -> None:
        self._errors = errors
        self._folder = path.parent.resolve()
        self._read: set[Path] = set()
        self._size = self._line_count = 0
        self.names: list[str] = []
        self.lines = self._lines_of(text, path, [])

    def _lines_of(self, text: str, path: Path, within: list[Path]) -> list[Line]:
        self._count(text, path)
        lines: list[Line] = []
        for line in parse_lines(text, str(path), self._errors):
            if line.word == "include" and not line.children:
                with self._errors.at(line.source):
                    lines += self._included(line.rest.strip('"'), path, [*within, path.resolve()])
            elif not (within and line.word in ("story", "about")):  # So that each file can be tried alone.
                lines.append(line)
        return lines

    def _count(self, text: str, path: Path) -> None:
        self._read.add(path.resolve())
        self.names.append(str(path))
        self._size += len(text)
        self._line_count += len(text.splitlines())
        for count, most, what in (
            (len(self.names), limits.MAX_FILES, "files"),
            (self._size, limits.MAX_TEXT_SIZE, "characters"),
            (self._line_count, limits.MAX_LINES, "lines"),
        ):
            if count > most:
                message = f"this takes the story past {most:,} {what}. Make it into two stories"
                raise StoryError(error_at(Source(str(path), 0), message))

    def _included(self, pattern: str, path: Path, within: list[Path]) -> list[Line]:
        if len(within) > _DEEPEST_INCLUDE:
            raise TalkbackError(
                f"includes go more than {_DEEPEST_INCLUDE} deep. Put them all in the first file"
            )
        lines = []
        for found in self._matches(pattern, path.parent):
            if found.resolve() in within and "*" not in pattern:
                raise TalkbackError(f"{found.name} would include itself, round and round. Take this line out")
            if found.resolve() not in self._read:
                lines += self._lines_of(read_story_text(found), found, within)
        return lines

    def _matches(self, pattern: str, folder: Path) -> list[Path]:
        """In any letter case, as on the computer where the story may have been written."""
        wanted = PurePosixPath(pattern.replace("\\", "/").lower())
        outside = TalkbackError(f"{quoted(pattern)} is outside the story's folder. Copy it into the folder")
        if wanted.is_absolute() or ":" in pattern:
            raise outside
        found, beside = [folder], list[Path]()
        for part in wanted.parts:
            if part == "..":
                found = [each / part for each in found[:1]]
            else:
                beside = [child for each in found if each.is_dir() for child in sorted(each.iterdir())]
                shown = (each for each in beside if not each.name.startswith("."))
                stem = part.removesuffix(SUFFIX)
                names = (part.replace("[", "[[]"), *(stem + ending for ending in _ENDINGS))
                found = [each for each in shown if any(fnmatchcase(each.name.lower(), n) for n in names)]
            if not all(each.resolve().is_relative_to(self._folder) for each in found):
                raise outside
        any_kind = wanted.suffix or "*" not in pattern
        found = [each for each in found if each.is_file() and (any_kind or is_story_file(each))]
        if not found:
            raise unknown("file", pattern, (each.name for each in beside), "save it in the story's folder")
        return found
