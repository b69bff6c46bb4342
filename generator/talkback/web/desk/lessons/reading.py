"""From a lesson's TOML to a Lesson. Each fault is laid at its line."""

from dataclasses import MISSING, fields, is_dataclass
from difflib import get_close_matches
from typing import Any, get_args, get_origin

from talkback.character.care import Concern, concern_in
from talkback.character.fields import stored_text
from talkback.character.formats.toml_file import TomlFile
from talkback.character.formats.toml_outline import Route
from talkback.character.limits import MAX_LINE
from talkback.host.errors import TalkbackError
from talkback.web.desk.lessons.lesson import NOTICED, Check, Lesson, Try, as_typed

_TESTS_FOR = {
    "character": ("tries", "keywords", "talks"),
    "story": ("tries", "rooms", "ends", "needs_thing"),
}
_TESTS = tuple(dict.fromkeys(test for tests in _TESTS_FOR.values() for test in tests))
_LOOKS = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list in [ ]",
    dict: "a table",
}
_MOST = 250


def parse_lesson(text: str, source: str = "the lesson") -> Lesson:
    return _Reader(TomlFile(text, source)).lesson()


class _Reader:
    def __init__(self, file: TomlFile) -> None:
        self._file = file

    def lesson(self) -> Lesson:
        if "pairs" in self._file.table:
            raise self._fault((), "this is a character, not a lesson")
        lesson: Lesson = self._value(Lesson, self._file.table, ())
        if bool(lesson.character) == bool(lesson.story):
            raise self._fault((), "a lesson starts from either a character or a story: give one of the two")
        if lesson.story and lesson.partner:
            raise self._fault(("partner",), "only a lesson with a character can have a partner")
        for name in lesson.secret_rows.keys() - lesson.books.keys():
            raise self._fault(("secret_rows", name), f"there is no book called {name} under [books]")
        for at, check in enumerate(lesson.checks):
            self._vet_check(lesson, check, ("checks", at))
        return lesson

    def _vet_check(self, lesson: Lesson, check: Check, route: Route) -> None:
        kind = "story" if lesson.story else "character"
        tests = [test for test in _TESTS if getattr(check, test)]
        if len(tests) != 1 or tests[0] not in _TESTS_FOR[kind]:
            cause = f"a check of a {kind} needs just one of {', '.join(_TESTS_FOR[kind])}"
            raise self._fault(route, cause)
        if check.talks and not lesson.partner:
            raise self._fault((*route, "talks"), "talks needs a partner to talk with")
        for at, each in enumerate(check.tries):
            self._vet_try(each, (*route, "tries", at))

    def _vet_try(self, each: Try, route: Route) -> None:
        if not (each.says or each.never or each.ignores or any(map(NOTICED.search, each.type))):
            raise self._fault(
                route, "this tests nothing: put [ ] round a word, or add says, never or ignores"
            )
        for line in map(as_typed, each.type):
            if concern_in(line) is Concern.SERIOUS:
                raise self._fault(route, "Talkback's care check would answer this line, so choose another")
            try:
                stored_text(line, "the line", MAX_LINE)
            except TalkbackError as error:
                raise self._fault(route, str(error)) from None

    def _value(self, kind: Any, value: Any, route: Route) -> Any:
        """The value as that type of the model."""
        if is_dataclass(kind):
            return self._record(kind, self._require(dict, value, route), route)
        if get_origin(kind) is tuple:
            items = self._require(list, [value] if isinstance(value, str) else value, route)
            return tuple(self._value(get_args(kind)[0], item, (*route, at)) for at, item in enumerate(items))
        if get_origin(kind) is dict:
            table = self._require(dict, value, route)
            return {key: self._value(str, item, (*route, key)) for key, item in table.items()}
        return self._require(kind, value, route)

    def _record(self, kind: Any, table: dict[str, Any], route: Route) -> Any:
        known = {each.name: each for each in fields(kind)}
        noun = kind.__name__.lower()
        for key in (key for key in table if key not in known):
            near = get_close_matches(key, known, n=1)
            fix = f"did you mean {near[0]}?" if near else f"it can have {', '.join(known)}"
            raise self._fault((*route, key), f"a {noun} has no key called {key[:40]}; {fix}")
        for key, each in known.items():
            if each.default is each.default_factory is MISSING and not table.get(key):
                raise self._fault(route, f"this {noun} needs its {key}")
        return kind(**{key: self._value(known[key].type, item, (*route, key)) for key, item in table.items()})

    def _require(self, kind: type, value: Any, route: Route) -> Any:
        key = next((step for step in reversed(route) if isinstance(step, str)), "")
        if type(value) is not kind:
            what = key if isinstance(route[-1], str) else f"each item of {key}"
            raise self._fault(route, f"{what} should be {_LOOKS[kind]}")
        if kind is int and value not in range(1, _MOST + 1):
            raise self._fault(route, f"{key} should be from 1 to {_MOST}")
        return value

    def _fault(self, route: Route, cause: str) -> TalkbackError:
        line = self._file.line_of(*route)
        return TalkbackError(f"{self._file.source}{f':{line}' if line else ''}: {cause}")
