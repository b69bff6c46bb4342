"""The dialogues that the page has open. Each kind of draft begins its own."""

from dataclasses import asdict
from typing import Any, Protocol

from talkback.character.care import Concern, answer_for, concern_in
from talkback.character.care.answer import KIND_WORDS, SPEAKER
from talkback.character.engine.speaker import Line
from talkback.character.typed import as_the_bbc_hears, plain
from talkback.host.errors import TalkbackError

_HOW_TO_SEND = "To send your line anyway, leave the box empty and press Enter."


class Talk(Protocol):
    """The part of Dialogue that the page uses."""

    @property
    def holding(self) -> bool: ...

    def next_line(self) -> Line: ...

    def join_in(self, text: str) -> Line: ...


dialogues: dict[str, Talk] = {}


def end(place: str) -> None:
    dialogues.pop(place, None)


def next_line(place: str) -> dict[str, Any]:
    return asdict(dialogues[place].next_line())


def care_for(typed: str, helpline: str) -> dict[str, Any] | None:
    """Talkback's answer to a serious or sad line. It needs no dialogue, which a faulty draft cannot have."""
    # The words that the BBC has room for may be graver than the whole line.
    concerns = {concern_in(text) for text in (plain(typed), as_the_bbc_hears(typed, lambda _: None))}
    if Concern.SERIOUS in concerns:
        return asdict(Line(SPEAKER, answer_for(Concern.SERIOUS, helpline), care=True))
    if Concern.SAD in concerns:
        return asdict(Line(SPEAKER, f"{KIND_WORDS} {_HOW_TO_SEND}", care=True)) | {"maySend": True}
    return None


def join_in(place: str, typed: str) -> dict[str, Any]:
    """The person's line as it was heard. If it is sad, they have been answered and have sent it anyway."""
    warnings: list[str] = []
    text = as_the_bbc_hears(typed, warnings.append)
    if not text:
        raise TalkbackError("The BBC cannot show any of that. Try some words.")
    dialogue = dialogues[place]
    line = dialogue.join_in(text)
    return asdict(dialogue.join_in("") if dialogue.holding else line) | {"reasons": warnings}
