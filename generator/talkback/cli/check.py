"""`talkback check`: errors and warnings for a character, and how two get on."""

import json
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from talkback.character.check import rehearsal
from talkback.character.check.crosstalk import WrittenLine
from talkback.character.check.report import Report, builds_that_hold, check_file
from talkback.character.check.together import Side, Together, check_together
from talkback.character.formats.bbc_form import encode
from talkback.character.limits import PAIRS_IN_BUILD
from talkback.character.text import count_of
from talkback.cli import console

_LONGEST_LIST = 12


@click.command("check", short_help="Find mistakes in a character, or see how two get on.")
@click.argument("first", metavar="A.toml", type=click.Path(path_type=Path))
@click.argument("second", metavar="[B.toml]", type=click.Path(path_type=Path), required=False)
@click.option(
    "--build", type=click.Choice(list(PAIRS_IN_BUILD)), help="Make it an error not to fit this build."
)
@click.option("--json", "as_json", is_flag=True, help="Print the whole report as JSON, for scripts.")
def command(first: Path, second: Path | None, build: str | None, as_json: bool) -> None:
    """List a character's errors, and warn of what will not work as meant.

    With two characters, also show how often each Keyword occurs in the other's lines, the lines that
    trigger nothing, the Responses never reached, any loops, and the share of Starters.

    The exit status is 1 if there are errors. Warnings alone leave it 0.

    \b
    Examples:
      talkback check helen.toml
      talkback check helen.toml ron.toml
    """
    reports = [check_file(path, build) for path in (first, second) if path]
    together = None
    if second:
        with console.progress("Letting them talk"):
            together = check_together(*reports)
    if as_json:
        whole = {
            "characters": [_as_data(report) for report in reports],
            "together": together and asdict(together),
        }
        print(json.dumps(whole, indent=2))
    else:
        for report in reports:
            _print_report(report)
        for line in _describe_together(together) if together else ():
            print(line)
    if any(report.errors for report in reports):
        click.get_current_context().exit(1)


def _as_data(report: Report) -> dict[str, Any]:
    character = report.character
    return {
        "file": report.file,
        "name": character and character.name,
        "scripted": character and character.scripted,
        "pairs": character and len(character.pairs),
        "starters": character and len(character.starters),
        "bytes": character and len(encode(character)),
        "fits": builds_that_hold(character) if character else [],
        "errors": [asdict(finding) for finding in report.errors],
        "warnings": [asdict(finding) for finding in report.warnings],
    }


def _print_report(report: Report) -> None:
    for finding in report.findings:
        label = console.label(finding.severity, sys.stdout)
        print(console.printable(f"{finding.place}:"), label, console.printable(finding.detail))
    counts = [
        count_of(len(found), kind)
        for kind, found in (("error", report.errors), ("warning", report.warnings))
        if found
    ]
    verdict = ", ".join(counts) or "No problems found"
    if not (character := report.character):
        print(console.printable(f"{report.file}: {verdict}."))
        return
    discs = "both discs" if "standard" in builds_that_hold(character) else "only the Second Processor disc"
    size = f"{count_of(len(character.pairs), 'pair')}, {count_of(len(character.starters), 'Starter')}"
    print(
        f"{character.name}: {'scripted' if character.scripted else 'plain'}, {size}; fits {discs}. {verdict}."
    )


def _describe_together(together: Together) -> Iterator[str]:
    for side, other in zip(together.sides, reversed(together.sides), strict=True):
        yield from _keyword_table(side, other)
        yield from _listed(f"{side.name}'s lines with none of {other.name}'s Keywords", side.trigger_nothing)
    yield f"\nIn {rehearsal.DIALOGUES} dialogues of {rehearsal.LINES} lines, with nobody joining in:"
    for side in together.sides:
        yield from _listed(f"{side.name}'s Responses that were never reached", side.never_reached)
    for loop in together.loops:
        dialogues = count_of(len(loop.seeds), "dialogue")
        yield f"\n{dialogues} ended in this loop (see chat --seed {loop.seeds[0]}):"
        yield from (f"  {line}" for line in loop.lines)
    if together.loops:
        yield "A closing sequence should loop. To break any other, give one of its Keywords another Response."
    else:
        yield "\nLoops: none."
    yield "\nShare of Starters: " + ", ".join(f"{s.name} {s.starter_share:.0%}" for s in together.sides) + "."


def _keyword_table(side: Side, other: Side) -> Iterator[str]:
    rows = [(f"{side.name}'s Keyword", f"In {other.name}'s lines", "Responses")]
    rows += [(f'"{use.keyword}"', str(use.occurs), str(use.responses)) for use in side.keywords]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield ""
    for keyword, occurs, responses in rows:
        yield f"{keyword:{widths[0]}}  {occurs:>{widths[1]}}  {responses:>{widths[2]}}"


def _listed(heading: str, lines: list[WrittenLine]) -> Iterator[str]:
    yield f"\n{heading}:" + ("" if lines else " none.")
    yield from (f"  {line.place}: {line.text}" for line in lines[:_LONGEST_LIST])
    if rest := [line.place.removeprefix("pair ") for line in lines[_LONGEST_LIST:]]:
        yield textwrap.indent(textwrap.fill(f"and also {', '.join(rest)}"), "  ")
