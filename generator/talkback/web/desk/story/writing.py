"""Reading, checking and talking to a story's text."""

import base64
import random
from dataclasses import asdict
from typing import Any

from talkback.basic.chance import MAX_SEED
from talkback.character.findings import Finding
from talkback.character.typed import plain
from talkback.story import SUFFIX, StoryDialogue, StoryError, compile_story, read_story_text, run_example
from talkback.story.check.warnings import story_warnings
from talkback.web.desk.character.writing import character_in
from talkback.web.desk.drafts import Draft, as_file, own_books
from talkback.web.desk.story.playing import StoryTalk, TwoStories
from talkback.web.desk.story.reading import by_line, story_in
from talkback.web.desk.story.story_map import map_of
from talkback.web.desk.talking import dialogues

# Compiling doubles the time of a check, and finds fault only with a story's size.
_TEXT_THAT_MAY_NOT_FIT = 100_000
_HOW_TO_INCLUDE = "open it and this story together, with From a file, or paste it in here"


def check(draft: Draft) -> dict[str, Any]:
    """`outline` is None while the story cannot be read."""
    try:
        story = story_in(draft)
        if len(draft["text"]) > _TEXT_THAT_MAY_NOT_FIT:
            compile_story(story)
    except StoryError as error:
        errors = [_shown(finding, draft) for finding in error.errors]
        return {"findings": errors, "fits": [], "books": [], "outline": None}
    faults = [run_example(story, example) for example in story.examples]
    # As with `talkback add`, a failing example does not keep a story from talking.
    findings = [
        _shown(each, draft) | {"severity": "warning"} for each in (*faults, *story_warnings(story)) if each
    ]
    examples = [
        {
            "title": example.title,
            "line": fault.line if fault else example.source.line,
            "fault": fault and fault.message.removeprefix(f'the example "{example.title}" fails: '),
            "typed": [turn.text for turn in example.turns if turn.typed],
        }
        for example, fault in zip(story.examples, faults, strict=True)
    ]
    return {
        "findings": sorted(findings, key=lambda finding: finding["line"] or 0),
        "fits": ["standard", "tube"],
        "books": [
            {"name": book.name, "rows": book.row_count, "columns": book.columns} for book in story.books
        ],
        "outline": {"map": map_of(story), "examples": examples},
    }


def _shown(finding: Finding, draft: Draft) -> dict[str, Any]:
    message = by_line(finding.message, draft["file"]).replace(
        "save it in the story's folder", _HOW_TO_INCLUDE
    )
    if finding.file != draft["file"]:
        return asdict(finding) | {"message": f"{finding.place}: {message}", "line": None}
    return asdict(finding) | {"message": message}


def read_file(name: str, data: str) -> dict[str, str | None]:
    """The text of a file, however it was saved. Mistakes in it are left for the Workshop to show."""
    text = read_story_text(as_file(name, base64.b64decode(data)))
    return {"text": text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), "doubt": None}


def for_friend(draft: Draft) -> Draft:
    """Without its writer's notes, or books that it does not use."""
    lines = (line for line in draft["text"].split("\n") if not plain(line).lstrip().startswith("#"))
    return draft | {"text": "\n".join(lines), "books": own_books(story_in(draft).books)}


def begin(place: str, drafts: list[Draft], player: str, helpline: str) -> None:
    """One of the drafts is a story. Any other is a story or a character."""
    stories = [story_in(draft) for draft in drafts if draft["file"].endswith(SUFFIX)]
    characters = [character_in(draft) for draft in drafts if not draft["file"].endswith(SUFFIX)]
    seed = random.randint(1, MAX_SEED)
    if len(stories) == len(drafts) > 1:
        dialogues[place] = TwoStories(stories, seed, plain(player), helpline)
        return
    dialogue = StoryDialogue(
        stories[0],
        *characters,
        seed=seed,
        player=plain(player),
        partner_first=not drafts[0]["file"].endswith(SUFFIX),
        helpline=helpline,
    )
    dialogues[place] = StoryTalk(stories[0], dialogue)
