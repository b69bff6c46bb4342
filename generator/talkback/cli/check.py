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
from talkback.story import is_story_file
from talkback.story.check.report import StoryReport, check_story_file


@click.command("check", short_help="Find mistakes in a character or story, or see how two get on.")
@click.argument("first", metavar="A", type=click.Path(path_type=Path))
@click.argument("second", metavar="[B]", type=click.Path(path_type=Path), required=False)
@click.option(
    "--build", type=click.Choice(list(PAIRS_IN_BUILD)), help="Make it an error not to fit this build."
)
@click.option("--json", "as_json", is_flag=True, help="Print the whole report as JSON, for scripts.")
def command(first: Path, second: Path | None, build: str | None, as_json: bool) -> None:
    """List a character's errors, and warn of what will not work as meant.

    With two characters, also show how often each Keyword occurs in the other's lines, the lines that
    trigger nothing, the Responses never reached and why, any loops, and the share of Starters.

    For a story (.story), also run its examples, and look for the shortest way to each end.

    The exit status is 1 if there are errors. Warnings alone leave it 0.

    \b
    Examples:
      talkback check helen.toml
      talkback check helen.toml ron.toml
      talkback check castle.story
    """
    paths = [path for path in (first, second) if path]
    reports = [check_file(path, build) for path in paths if not is_story_file(path)]
    with console.progress("Playing the story"):
        stories = [check_story_file(path) for path in paths if is_story_file(path)]
    together = None
    if reports[1:]:
        with console.progress("Letting them talk"):
            together = check_together(reports[0], reports[1])
    characters = [report.character for report in reports if report.character]
    if reports and len(characters) == len(reports):
        reports[0].add(room_findings(characters, _pools, build))
    if as_json:
        whole = {
            "characters": [_as_data(report) for report in reports],
            "stories": [_story_as_data(story) for story in stories],
            "together": together and asdict(together),
        }
        print(json.dumps(whole, indent=2))
    else:
        for report in reports:
            _print_report(report)
        for story in stories:
            _print_story_report(story)
        for line in describe_together(together) if together else ():
            print(line)
    if any(report.errors for report in reports) or any(story.errors for story in stories):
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


def _story_as_data(report: StoryReport) -> dict[str, Any]:
    return {
        "file": report.file,
        "name": report.story and report.story.name,
        "bytes": report.size,
        "errors": [asdict(finding) for finding in report.errors],
        "warnings": [asdict(finding) for finding in report.warnings],
        "ends": [{**end.source._asdict(), "outcome": end.outcome, "way": end.way} for end in report.endings],
    }


def _print_findings(report: Report | StoryReport) -> str:
    """Gives the verdict."""
    for finding in report.findings:
        label = console.label(finding.severity, sys.stdout)
        print(console.printable(f"{finding.place}:"), label, console.printable(finding.detail))
    counts = [
        count_of(len(found), kind)
        for kind, found in (("error", report.errors), ("warning", report.warnings))
        if found
    ]
    return ", ".join(counts) or "No problems found"


def _print_story_report(report: StoryReport) -> None:
    verdict = _print_findings(report)
    if not (story := report.story):
        print(console.printable(f"{report.file}: {verdict}."))
        return
    for ending in report.endings:
        if not ending.is_out_of_reach:
            print(console.printable(f"{ending.source}: {ending.message}"))
    parts = {"room": story.rooms, "topic": story.topics, "thing": story.things, "example": story.examples}
    sizes = [count_of(len(found), kind) for kind, found in parts.items() if found]
    sizes += [f"{report.size:,} bytes on a disc"] if report.size else []
    print(f"{story.name}: {', '.join(['story', *sizes])}. {verdict}.")


def _print_report(report: Report) -> None:
    verdict = _print_findings(report)
    if not (character := report.character):
        print(console.printable(f"{report.file}: {verdict}."))
        return
    discs = "both discs" if "standard" in builds_that_hold(character) else "only the Second Processor disc"
    if discs == "both discs" and any(finding.kind == "too-big" for finding in report.findings):
        discs = "both discs by itself"
    size = f"{count_of(len(character.pairs), 'pair')}, {count_of(len(character.starters), 'Starter')}"
    kind = (
        "plain"
        if not character.scripted
        else "scripted" + " with the older marks" * (not character.more_marks)
    )
    print(f"{character.name}: {kind}, {size}; fits {discs}. {verdict}.")
