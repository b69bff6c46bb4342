"""Says all that is needed to understand a failed step without running it again."""

import difflib
import shlex
import zlib
from itertools import zip_longest
from pathlib import Path

from talkback.emulator.errors import BasicError
from talkback.emulator.screen import Screen
from talkback.keyscript.parser import Script, Step
from talkback.keyscript.runs import Run
from talkback.keyscript.session import CheckError, Session
from talkback.keyscript.tracing import compiled_source


def report_failure(
    script: Script, run: Run, step: Step, session: Session, error: Exception, failures: Path
) -> str:
    machine = session.machine
    screen = machine.screen
    seed = "no seed set" if machine.seed is None else f"seed {machine.seed}"
    lines = [
        f"{step.place}: {step.text}",
        *(f"  included from {place}" for place in reversed(step.included_from)),
        f"  on {run} ({machine.model.description}), {seed}, after {machine.seconds:.2f} emulated seconds",
        "",
        *_explain(error, session),
        "",
    ]
    if isinstance(error, CheckError) and error.expected is not None and step.verb.form == "expect screen":
        lines += _side_by_side(error.expected.split("\n"), error.actual.split("\n"), screen)
    else:
        rows = (f"{row:2} |{text:{screen.columns}}|" for row, text in enumerate(screen.lines))
        lines += [_rule(screen), *rows, _rule(screen)]
        if isinstance(error, CheckError) and error.expected is not None:
            expected, actual = error.expected.splitlines(), error.actual.splitlines()
            lines += difflib.unified_diff(expected, actual, "expected", "actual", lineterm="")

    command = f"talkback test {shlex.quote(str(script.path))} {session.images.options}".rstrip()
    lines += [
        "",
        f"Picture: {_save_picture(script, run, machine.png(), failures)}",
        f"Rerun:   {command} --machine {run.machine}",
    ]
    if step.verb.block == "expected" and isinstance(error, CheckError) and error.expected is not None:
        lines.append(f"Accept:  {command} --update")
    return "\n".join(lines)


def _explain(error: Exception, session: Session) -> list[str]:
    if isinstance(error, BasicError):
        if origin := session.build and session.images.locate_in_part(
            session.build, session.machine, error.address
        ):
            return [f"BASIC error: {error.message}", f"  it is in {origin}"]
        origin = session.build and session.images.locate(session.build, session.machine, error.line)
        if session.medium.path:
            origin = compiled_source(session.medium.path, session.machine, error.line) or origin
        return [f"BASIC error: {error}", *([f"  line {error.line} is {origin}"] if origin else [])]
    return [f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else str(error)]


def _rule(screen: Screen) -> str:
    return f"   +{'-' * screen.columns}+"


def _side_by_side(expected: list[str], actual: list[str], screen: Screen) -> list[str]:
    width = screen.columns
    lines = [f"    {'expected':{width}}     actual", _rule(screen) * 2]
    for row, (wanted, shown) in enumerate(
        zip_longest(expected, actual + [""] * (len(screen.lines) - len(actual)), fillvalue="")
    ):
        lines.append(f"{row:2} |{wanted:{width}}| {' ' if wanted == shown else '!'} |{shown:{width}}|")
        if wanted != shown:
            marks = "".join(" " if a == b else "^" for a, b in zip_longest(wanted, shown, fillvalue=" "))
            lines.append(f"    {marks:{width}}     {marks}".rstrip())
    return [*lines, _rule(screen) * 2]


def _save_picture(script: Script, run: Run, png: bytes, failures: Path) -> str:
    # Scripts in different directories may share a name.
    directory_mark = zlib.crc32(bytes(script.path.absolute().parent)) & 0xFFFF
    path = failures / f"{script.path.stem}-{run.slug}-{directory_mark:04x}.png"
    try:
        failures.mkdir(parents=True, exist_ok=True)
        path.write_bytes(png)
    except OSError as error:
        return f"none, as {path} cannot be written: {error.strerror}"
    return str(path)
