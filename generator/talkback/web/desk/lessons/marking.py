"""Marks a pupil's work against a lesson's checks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from talkback.character.formats.toml_form import from_toml, read_toml
from talkback.web.desk.drafts import Draft, path_of
from talkback.web.desk.lessons import characters
from talkback.web.desk.lessons.lesson import Check, Lesson
from talkback.web.desk.lessons.reading import parse_lesson
from talkback.web.desk.lessons.trying import PLAYER, Result, Said


def mark(lesson_text: str, draft: Draft) -> list[dict[str, Any]]:
    """For each check, what went wrong if anything did, and the dialogue that shows it."""
    lesson = parse_lesson(lesson_text)
    judge = _judge_of(lesson, path_of(draft | {"books": draft["books"] | _whole_books(lesson)}))
    return [
        {"fault": fault, "shown": [_as_shown(said) for said in shown]}
        for fault, shown in map(judge, lesson.checks)
    ]


def _as_shown(said: Said) -> dict[str, Any]:
    return {"speaker": said.speaker, "text": said.text, "isTyped": said.speaker == PLAYER}


def _whole_books(lesson: Lesson) -> dict[str, str]:
    secret = lesson.secret_rows
    return {name: f"{rows.strip()}\n{secret.get(name, '').strip()}" for name, rows in lesson.books.items()}


def _judge_of(lesson: Lesson, work: Path) -> Callable[[Check], Result]:
    if lesson.story:
        # Only a lesson with a story waits for the story's parser to be fetched.
        from talkback.web.desk.lessons.stories import Adventure

        return Adventure(work).judge
    character = replace(read_toml(work, warn=lambda _: None), memories=())
    partner = from_toml(lesson.partner, "its partner", warn=lambda _: None) if lesson.partner else None
    return partial(characters.judge, character=character, partner=partner)
