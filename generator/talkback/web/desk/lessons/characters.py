"""The checks of a character."""

from collections.abc import Sequence
from functools import partial

from talkback.character.check.order import hidden_keywords
from talkback.character.engine.dialogue import Dialogue
from talkback.character.engine.script import Script
from talkback.character.engine.speaker import Line
from talkback.character.model import Character
from talkback.web.desk.lessons.lesson import Check
from talkback.web.desk.lessons.trying import NONSENSE, PLAYER, Result, Said, reply_to, seeds, try_all

# Whatever answers one of these is a catch-all, or as good as one.
_EMPTY_TALK = (NONSENSE, f"I {NONSENSE} a {NONSENSE}, the {NONSENSE}. {NONSENSE}! {NONSENSE}?")


def judge(check: Check, character: Character, partner: Character | None) -> Result:
    if check.keywords:
        return _count_keywords(character, check.keywords)
    if check.talks and partner:
        return _talk(character, partner, check.talks)
    return try_all(partial(_chat, character), check.tries)


def _said(character: Character, line: Line) -> Said:
    if line.starter or not line.pairs:
        return Said(line.speaker, line.text)
    written = tuple(character.pairs[at].response for at in line.pairs)
    return Said(line.speaker, line.text, written, f"pair {line.pairs[-1] + 1}")


def _chat(character: Character, lines: Sequence[str], seed: int) -> list[Said]:
    dialogue = Dialogue(character, seed=seed, player=PLAYER)
    said = []
    for line in lines:
        said += [Said(PLAYER, line), _said(character, reply_to(dialogue, line))]
    return said


def _count_keywords(character: Character, wanted: int) -> Result:
    hidden = {finding.pair for finding in hidden_keywords(character) if finding.kind == "hidden"}
    rules = Script(character).rules
    keywords = {character.pairs[at].keyword: at + 1 for at in reversed(rules) if rules[at].trigger.parts}
    count = sum(number not in hidden for number in keywords.values())
    if count >= wanted:
        return Result()
    fault = f"It needs {wanted} different Keywords, and so far it has {count}."
    return Result(fault + " One that is hidden by a higher pair does not count." * (count < len(keywords)))


def _talk(character: Character, partner: Character, length: int) -> Result:
    if character.name == partner.name:
        return Result(f"They cannot both be called {partner.name}. Give yours another name.")
    runs = seeds(partner.name)
    to_anything = {_chat(character, [line], seed)[-1].written for line in _EMPTY_TALK for seed in runs}
    for seed in runs:
        dialogue = Dialogue(character, partner, seed=seed, player=PLAYER)
        said = [_said(character, dialogue.next_line())]
        while len(said) < length:
            speaker = (character, partner)[len(said) % 2]
            said.append(_said(speaker, dialogue.next_line()))
            if fault := _slip(speaker, said, to_anything if speaker is character else set()):
                return Result(fault, said)
    return Result(shown=said)


def _slip(speaker: Character, said: list[Said], to_anything: set[tuple[str, ...]]) -> str:
    """What is wrong with the last line, if anything is."""
    heard, line = said[-2:]
    # A plain character says a Starter sooner than repeat itself, which hides a loop.
    written = line.written or _chat(speaker, [heard.text], 1)[-1].written
    if written and any(written == earlier.written for earlier in said[-3::-2]):
        return f"They went round in a loop. {speaker.name} has answered that already."
    if not line.written:
        return f"{speaker.name} got stuck. It had no answer to {heard.speaker}'s last line."
    if line.written in to_anything:
        return f"{line.place.capitalize()} would answer anything, so {speaker.name} was not listening."
    return ""
