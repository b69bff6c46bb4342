"""`talkback check`: errors and warnings for a character, and how two get on."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from talkback.character.check.description import describe_together
from talkback.character.check.report import Report, builds_that_hold, check_file
from talkback.character.check.room import room_findings
from talkback.character.check.together import check_together
from talkback.character.formats.bbc_form import encode
from talkback.character.limits import PAIRS_IN_BUILD
from talkback.character.text import count_of
from talkback.cli import console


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
    trigger nothing, the Responses never reached and why, any loops, and the share of Starters.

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
            together = check_together(reports[0], reports[1])
    characters = [report.character for report in reports if report.character]
    reports[0].add(room_findings(characters, _pools, build) if len(characters) == len(reports) else ())
    if as_json:
        whole = {
            "characters": [_as_data(report) for report in reports],
            "together": together and asdict(together),
        }
        print(json.dumps(whole, indent=2))
    else:
        for report in reports:
            _print_report(report)
        for line in describe_together(together) if together else ():
            print(line)
    if any(report.errors for report in reports):
        click.get_current_context().exit(1)


def _pools(build: str) -> dict[str, int]:
    from talkback.build.room import pools  # Only big characters need the program to be linked.

    with console.progress("Measuring the BBC's memory"):
        return pools(build)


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
    if discs == "both discs" and any(finding.kind == "too-big" for finding in report.findings):
        discs = "both discs by itself"
    size = f"{count_of(len(character.pairs), 'pair')}, {count_of(len(character.starters), 'Starter')}"
    print(
        f"{character.name}: {'scripted' if character.scripted else 'plain'}, {size}; fits {discs}. {verdict}."
    )
