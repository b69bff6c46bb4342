"""Everything that can be said about one character's file."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from talkback.character import limits
from talkback.character.check.books import book_findings
from talkback.character.check.mishearing import mishearings
from talkback.character.check.more_slips import more_slips
from talkback.character.check.names import Names
from talkback.character.check.order import duplicate_pairs, hidden_keywords
from talkback.character.check.slips import odd_symbols, plain_slips, scripted_slips
from talkback.character.engine.script import Script
from talkback.character.fields import reserved
from talkback.character.findings import CharacterFileError, Finding, HasFindings
from talkback.character.formats.toml_file import TomlFile
from talkback.character.formats.toml_reader import TomlReader
from talkback.character.limits import PAIRS_IN_BUILD
from talkback.character.model import Character


@dataclass
class Report(HasFindings):
    """`character` is None if the file has errors that stop it being read."""

    file: str
    character: Character | None = None
    findings: list[Finding] = field(default_factory=list)
    pair_lines: list[int | None] = field(default_factory=list)

    def add(self, findings: Iterable[Finding]) -> None:
        """Give each its place in the file, and keep them in the file's order."""
        for finding in findings:
            line = self.pair_lines[finding.pair - 1] if finding.pair and self.pair_lines else None
            self.findings.append(replace(finding, file=self.file, line=line))
        self.findings.sort(key=lambda finding: finding.line or 0)


def check_file(path: Path, build: str | None = None) -> Report:
    try:
        reader = TomlReader(TomlFile.read(path))
    except CharacterFileError as error:
        return Report(str(path), findings=list(error.errors))
    report = Report(str(path), reader.character, reader.findings, reader.pair_lines)
    report.add(check_character(reader.character, build) if reader.character else ())
    return report


def check_character(character: Character, build: str | None = None) -> list[Finding]:
    """With a build, it is an error not to fit it."""
    findings = []
    if not character.starters:
        message = 'there is no Starter, so it cannot talk: add a line like starters = ["Hello"]'
        findings.append(Finding("error", "no-starter", message))
    if character.name in limits.RESERVED_NAMES:
        findings.append(Finding("error", "reserved-name", reserved(character.name)))
    if build and build not in builds_that_hold(character):
        message = (
            f"there are {len(character.pairs)} pairs, and the {build} disc holds {PAIRS_IN_BUILD[build]}"
        )
        findings.append(Finding("error", "too-big", message))
    script = Script(character)
    findings += [*duplicate_pairs(character), *hidden_keywords(character), *odd_symbols(character)]
    findings += [*more_slips(character, script), *mishearings(character, script)]
    findings += book_findings(character, script)
    if character.scripted:
        return [*findings, *Names(character, script).warnings(), *scripted_slips(character, script)]
    return [*findings, *plain_slips(character)]


def builds_that_hold(character: Character) -> list[str]:
    return [build for build, pairs in PAIRS_IN_BUILD.items() if len(character.pairs) <= pairs]
