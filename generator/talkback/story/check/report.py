"""Everything that can be said about a story."""

from dataclasses import dataclass, field
from pathlib import Path

from talkback.character.findings import Finding, HasFindings
from talkback.story.check.endings import MOST_TRIES, Ending, find_endings
from talkback.story.check.warnings import story_warnings
from talkback.story.compiler.files import compile_story
from talkback.story.errors import StoryError, warning_at
from talkback.story.model import Story
from talkback.story.player.examples import run_examples
from talkback.story.reading import read_story


@dataclass
class StoryReport(HasFindings):
    """`story` is None if the file has errors that stop it being read."""

    file: str
    story: Story | None = None
    findings: list[Finding] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)  # One that has no way is among the findings too.
    size: int | None = None  # On the disc.


def check_story_file(path: Path, most_tries: int = MOST_TRIES) -> StoryReport:
    try:
        return check_story(read_story(path), most_tries)
    except StoryError as error:
        return StoryReport(str(path), findings=list(error.errors))


def check_story(story: Story, most_tries: int = MOST_TRIES) -> StoryReport:
    report = StoryReport(story.files[0], story, [*run_examples(story), *story_warnings(story)])
    try:
        report.size = len(compile_story(story))
    except StoryError as error:
        report.findings += error.errors
    report.endings = find_endings(story, most_tries)
    report.findings += [
        warning_at(ending.source, "no-way", ending.message)
        for ending in report.endings
        if ending.is_out_of_reach
    ]
    report.findings.sort(key=lambda finding: (finding.file != report.file, finding.file, finding.line or 0))
    return report
