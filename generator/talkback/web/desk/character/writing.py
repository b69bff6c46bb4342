"""Reading, checking and talking to a character's TOML."""

import base64
import json
import random
from dataclasses import asdict
from pathlib import Path
from typing import Any

from talkback.basic.chance import MAX_SEED
from talkback.character.care.privacy import without_memories
from talkback.character.check.report import builds_that_hold, check_file
from talkback.character.check.room import room_findings
from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.toml_file import read_character_text_and_doubt
from talkback.character.formats.toml_form import read_toml, to_toml
from talkback.character.model import Character
from talkback.character.typed import plain
from talkback.web.desk.drafts import Draft, as_file, own_books, path_of
from talkback.web.desk.talking import dialogues


def pools(build: str) -> dict[str, int]:
    """The BBC's room for characters. The site's build measures it, and writes this file."""
    sizes: dict[str, int] = json.loads(Path(__file__).with_name("pools.json").read_bytes())[build]
    return sizes


def character_in(draft: Draft) -> Character:
    return read_toml(path_of(draft), warn=lambda _: None)


def check(draft: Draft) -> dict[str, Any]:
    report = check_file(path_of(draft))
    character = report.character
    report.add(room_findings([character], pools) if character else ())
    return {
        "findings": [asdict(finding) for finding in report.findings],
        "fits": builds_that_hold(character) if character else [],
        "books": [
            {"name": book.name, "rows": book.row_count, "columns": book.columns}
            for book in (character.books if character else ())
        ],
    }


def read_file(name: str, data: str) -> dict[str, str | None]:
    """The text of a file, however it was saved. Mistakes in it are left for the Workshop to show."""
    text, doubt = read_character_text_and_doubt(as_file(name, base64.b64decode(data)))
    return {"text": text, "doubt": doubt}


def for_friend(draft: Draft) -> Draft:
    """Without its memories, its writer's notes, or books that it does not use."""
    character = character_in(draft)
    return draft | {"text": to_toml(without_memories(character)), "books": own_books(character.books)}


def begin(place: str, drafts: list[Draft], player: str, helpline: str) -> None:
    """Replaces the dialogue that was in that place on the page."""
    first, *second = map(character_in, drafts)
    seed = random.randint(1, MAX_SEED)
    dialogues[place] = Dialogue(first, *second, seed=seed, player=plain(player), helpline=helpline)
