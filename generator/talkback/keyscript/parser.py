"""Turns a script and the files that it includes into runs and steps."""

import re
from dataclasses import dataclass
from pathlib import Path

from talkback.host.errors import TalkbackError
from talkback.keyscript import actions, checks, media_steps  # noqa: F401 - they fill the table of verbs
from talkback.keyscript.runs import BOTH_BUILDS, Condition, Run, parse_condition, parse_runs
from talkback.keyscript.source import Place, ScriptError, Source, Statement
from talkback.keyscript.verbs import Verb, recognise, typable

MAX_STEPS = 20_000
_MAX_DEPTH = 16
_CONDITION = re.compile(r"\[([^\]]*)\]\s*(.*)")


@dataclass(frozen=True)
class Step:
    place: Place
    text: str
    verb: Verb
    arguments: tuple[object, ...]
    block: tuple[str, ...]
    conditions: tuple[Condition, ...]
    included_from: tuple[Place, ...]

    @property
    def script_line(self) -> int:
        """The line of the script itself, even for a step that it includes."""
        return (*self.included_from, self.place)[0].line


@dataclass(frozen=True)
class Script:
    path: Path
    runs: tuple[Run, ...]
    steps: tuple[Step, ...]

    def steps_for(self, run: Run) -> list[Step]:
        return [step for step in self.steps if all(each.holds_for(run) for each in step.conditions)]

    def require_checks(self) -> None:
        """A test must be able to fail."""
        for run in self.runs:
            if not any(step.verb.is_check for step in self.steps_for(run)):
                raise ScriptError(self.path, f"on {run} it checks nothing: add an `expect` step")


def read_script(path: Path) -> Script:
    reader = _Reader()
    reader.read(path, (), ())
    script = Script(path, tuple(dict.fromkeys(reader.runs)) or BOTH_BUILDS, tuple(reader.steps))
    for place, condition in reader.own_conditions:
        if not any(condition.holds_for(run) for run in script.runs):
            raise ScriptError(
                place, "its condition fits none of this script's runs, so it would never be done"
            )
    return script


class _Reader:
    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.steps: list[Step] = []
        self.own_conditions: list[tuple[Place, Condition]] = []
        self._statements_read = 0

    def read(self, path: Path, conditions: tuple[Condition, ...], chain: tuple[Place, ...]) -> None:
        for statement in Source.read(path).statements():
            try:
                self._take(statement, conditions, chain)
            except ScriptError:
                raise
            except TalkbackError as error:
                raise ScriptError(statement.place, str(error)) from None

    def _take(
        self, statement: Statement, conditions: tuple[Condition, ...], chain: tuple[Place, ...]
    ) -> None:
        self._statements_read += 1
        if self._statements_read > MAX_STEPS:
            raise TalkbackError(f"the script has more than {MAX_STEPS} steps")
        place, text, directory = statement.place, statement.text, statement.place.path.parent
        if found := _CONDITION.fullmatch(text):
            conditions, text = (*conditions, parse_condition(found[1])), found[2]
            if not chain:
                self.own_conditions.append((place, conditions[-1]))
        word, rest = [*text.split(maxsplit=1), "", ""][:2]
        if word.lower() in ("on", "include") and statement.block:
            raise TalkbackError(f"`{word.lower()}` takes no | lines")
        if word.lower() == "on":
            if self.steps or conditions:
                raise TalkbackError("`on` lines come before the first step, and take no condition")
            self.runs += parse_runs(rest, directory)
        elif word.lower() == "include":
            self.read(_included(directory / rest.strip('"'), (*chain, place)), conditions, (*chain, place))
        else:
            verb, arguments = recognise(text, directory)
            _check_block(verb, statement.block)
            self.steps.append(Step(place, text, verb, arguments, tuple(statement.block), conditions, chain))


def _included(path: Path, chain: tuple[Place, ...]) -> Path:
    try:
        is_repeat = any(path.samefile(place.path) for place in chain)
    except OSError as error:
        raise TalkbackError(f"{path} cannot be included: {error.strerror}") from None
    if not path.is_file():
        raise TalkbackError("`include` needs the name of a file")
    if is_repeat:
        raise TalkbackError(f"{path} includes itself")
    if len(chain) > _MAX_DEPTH:
        raise TalkbackError(f"includes are nested more than {_MAX_DEPTH} deep")
    return path


def _check_block(verb: Verb, block: list[str]) -> None:
    if block and verb.block == "none":
        raise TalkbackError(f"`{verb.form}` takes no | lines")
    if not block and verb.block == "given":
        raise TalkbackError(f"`{verb.form}` needs lines after it that start with |")
    if verb.form == "feed":
        typable("".join(block))
