"""How two characters get on: the report of `talkback check A B`, and what leads to what."""

from collections import Counter
from dataclasses import asdict
from functools import cache
from typing import Any

from talkback.character.check.rehearsal import DIALOGUES, LINES, Rehearsal
from talkback.character.check.report import check_file
from talkback.character.check.room import room_findings
from talkback.character.check.together import check_together
from talkback.character.engine.script import Script
from talkback.character.engine.speaker import Line
from talkback.character.findings import CharacterFileError
from talkback.character.model import Character
from talkback.web.desk.character.writing import pools
from talkback.web.desk.drafts import Draft, path_of


def together(first: Draft, second: Draft) -> dict[str, Any]:
    reports = [check_file(path_of(draft)) for draft in (first, second)]
    a, b = (report.character for report in reports)
    alone = [finding for report in reports for finding in report.findings]
    can_talk = a and b and a.name != b.name and not any(report.errors for report in reports)
    rehearsal = Rehearsal(a, b) if a and b and can_talk else None
    result = check_together(reports[0], reports[1], rehearsal=rehearsal)
    if not (a and b and rehearsal and result):
        raise CharacterFileError(*(error for report in reports for error in report.errors))
    reports[0].add(room_findings([a, b], pools))
    return asdict(result) | {
        "cut_short": result.lines_rehearsed < DIALOGUES * LINES,
        "warnings": [[each.detail for each in report.findings if each not in alone] for report in reports],
        "leads": [_leads(a, b, rehearsal), _leads(b, a, rehearsal)],
    }


def _leads(speaker: Character, listener: Character, rehearsal: Rehearsal) -> list[dict[str, Any]]:
    """How often each of the speaker's lines set off each of the listener's Keywords, or none."""
    script = Script(listener)

    @cache
    def keyword_of(index: int, heard: str) -> str | None:
        # A plain character may have been answering the line before.
        is_found = listener.scripted or script.find(script.rules[index].trigger, heard) is not None
        return listener.pairs[index].keyword if is_found else None

    counts = Counter(
        (*_as_written(heard, speaker), None if reply.starter else keyword_of(reply.pairs[-1], heard.text))
        for heard, reply in rehearsal.turns(listener)
    )
    return [
        {"place": place, "text": text, "keyword": keyword, "times": times}
        for (place, text, keyword), times in counts.most_common()
    ]


def _as_written(line: Line, speaker: Character) -> tuple[str, str]:
    if line.starter:
        return "Starter", next((text for text in speaker.starters if line.text.endswith(text)), line.text)
    return str(line.pairs[-1] + 1), speaker.pairs[line.pairs[-1]].response
