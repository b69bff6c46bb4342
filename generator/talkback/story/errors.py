"""Faults in a story, each with its file, its line and its fix."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from talkback.character.findings import CharacterFileError, Finding
from talkback.host.errors import TalkbackError
from talkback.story.model import Source

_MOST_ERRORS = 50
_LONGEST_NAME_SHOWN = 60


class StoryError(CharacterFileError):
    """Every error in a story. The message gives the first."""


def error_at(source: Source, message: str) -> Finding:
    return Finding("error", "story", message, file=source.file, line=source.line or None)


def warning_at(source: Source, kind: str, message: str) -> Finding:
    return Finding("warning", kind, message, file=source.file, line=source.line)


class Errors:
    """Gathers the errors, so that one reading reports them all."""

    def __init__(self) -> None:
        self._found: list[Finding] = []

    def add(self, source: Source, message: str) -> None:
        self._found.append(error_at(source, message))
        if len(self._found) >= _MOST_ERRORS:
            self.raise_any()

    @contextmanager
    def at(self, source: Source) -> Iterator[None]:
        """A TalkbackError within is laid at this line, and the reading goes on."""
        try:
            yield
        except StoryError:
            raise
        except TalkbackError as error:
            self.add(source, str(error))

    def raise_any(self) -> None:
        if self._found:
            raise StoryError(
                *sorted(dict.fromkeys(self._found), key=lambda each: (each.file, each.line or 0))
            )


def unknown(kind: str, name: str, known: Iterable[str], fix: str) -> TalkbackError:
    """Such as "no room called kitchin; did you mean kitchen?", or with `fix` if nothing is near."""
    name = name[:_LONGEST_NAME_SHOWN]
    near = get_close_matches(name, list(known), n=1, cutoff=0.7)
    return TalkbackError(f"no {kind} called {name}; " + (f"did you mean {near[0]}?" if near else fix))
