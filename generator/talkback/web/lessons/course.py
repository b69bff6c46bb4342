"""Finds the lessons for a site, and makes sure that a teacher's own can be done."""

import re
from collections.abc import Iterable
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from talkback.character.formats.toml_form import from_toml
from talkback.host.decoding import doubt_about
from talkback.host.errors import TalkbackError
from talkback.host.files import TextFileError, files_ending, read_text
from talkback.web.desk.drafts import Draft
from talkback.web.desk.lessons.lesson import Lesson
from talkback.web.desk.lessons.marking import mark
from talkback.web.desk.lessons.reading import parse_lesson

BUILT_IN = Path(__file__).resolve().parent / "course"
_LARGEST_FILE = 100_000


class LessonFile(NamedTuple):
    name: str  # A pupil's work is kept under it.
    text: str
    lesson: Lesson

    def faults_of(self, work: str) -> list[str]:
        """For each check, what the pupil would be told; or "" if it is passed."""
        file = "work.story" if self.lesson.story else "work.toml"
        with TemporaryDirectory() as folder, chdir(folder):
            return [each["fault"] for each in mark(self.text, Draft(file=file, text=work, books={}))]


def read_course(own: Iterable[Path] = ()) -> list[LessonFile]:
    """A teacher's own come last. One with the file name of a built-in lesson takes its place."""
    course = {each.name: each for each in map(read_lesson, _files_at(BUILT_IN))}
    paths: dict[str, Path] = {}
    for path in (file for place in own for file in _files_at(place)):
        file = read_lesson(path)
        if not paths.setdefault(file.name, path).samefile(path):
            raise TalkbackError(f"{paths[file.name]} and {path} have the same name: rename one of them")
        _prove(file, path)
        course[file.name] = file
    return list(course.values())


def _files_at(place: Path) -> list[Path]:
    files = files_ending(".toml", place.iterdir()) if place.is_dir() else [place]
    if not files:
        raise TalkbackError(f"{place}: there is no lesson in this folder; a lesson's name ends with .toml")
    return files


def read_lesson(path: Path) -> LessonFile:
    try:
        text, encoding = read_text(path, "a lesson's TOML", limit=_LARGEST_FILE)
    except TextFileError as error:
        raise TalkbackError(f"{path}: {error}") from None
    if doubt := doubt_about(text, encoding):
        raise TalkbackError(f"{path}: {doubt}")
    return LessonFile(path.stem.lower(), text, parse_lesson(text, str(path)))


def _prove(file: LessonFile, path: Path) -> None:
    """Its answer must pass, and what the pupil starts from must not."""
    lesson = file.lesson
    start = "story" if lesson.story else "character"
    faults = {}
    for key in ("partner", start, "answer"):
        try:
            if key != "partner":
                faults[key] = file.faults_of(getattr(lesson, key))
            elif lesson.partner:
                from_toml(lesson.partner, key, warn=lambda _: None)
        except TalkbackError as error:
            cause = re.sub(r"^(?:work\.\w+|partner):(\d+)", r"line \1 of it", str(error))
            raise TalkbackError(f"{path}: its {key} cannot be tried: {cause}") from None
    for check, fault in zip(lesson.checks, faults["answer"], strict=True):
        if fault:
            raise TalkbackError(f'{path}: its own answer fails the check "{check.goal}". {fault}')
    if not any(faults[start]):
        raise TalkbackError(f"{path}: its {start} passes every check already, so a pupil has nothing to do")
