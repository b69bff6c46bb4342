"""The dialogues that the page has open."""

import random
from dataclasses import asdict
from typing import Any

from talkback.basic.chance import MAX_SEED
from talkback.character.care import needs_care
from talkback.character.care.answer import SPEAKER, answer_with
from talkback.character.engine.dialogue import Dialogue
from talkback.character.engine.speaker import Line
from talkback.character.typed import as_the_bbc_hears, plain
from talkback.host.errors import TalkbackError
from talkback.web.desk.drafts import Draft, character_in

_dialogues: dict[str, Dialogue] = {}


def begin(place: str, drafts: list[Draft], player: str, helpline: str) -> None:
    """Replaces the dialogue that was in that place on the page."""
    first, *second = map(character_in, drafts)
    seed = random.randint(1, MAX_SEED)
    _dialogues[place] = Dialogue(first, *second, seed=seed, player=plain(player), helpline=helpline)


def next_line(place: str) -> dict[str, Any]:
    return asdict(_dialogues[place].next_line())


def care_for(typed: str, helpline: str) -> dict[str, Any] | None:
    """Talkback's answer to a serious line. It needs no dialogue, which a faulty character cannot have."""
    return asdict(Line(SPEAKER, answer_with(helpline), care=True)) if needs_care(plain(typed)) else None


def join_in(place: str, typed: str) -> dict[str, Any]:
    """The person's line as the characters heard it, or Talkback's answer if it was serious."""
    warnings: list[str] = []
    text = as_the_bbc_hears(typed, warnings.append)
    if not text:
        raise TalkbackError("The BBC cannot show any of that. Try some words.")
    line = _dialogues[place].join_in(text)
    return asdict(line) | {"reasons": warnings}
