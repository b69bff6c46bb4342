"""Lines that can be read, but do not mean what a new writer takes them to."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise, product

from talkback.character.engine.swaps import program_swaps
from talkback.character.findings import Finding
from talkback.story import model
from talkback.story.check.lines import is_whole_line
from talkback.story.errors import warning_at
from talkback.story.model import Source, Story, When
from talkback.story.player.listening import Listener

_NOT_A_COMMA = re.compile(r" or |(?<=[a-z]) ?[/;|] ?(?=[a-z])", re.IGNORECASE)
_IN_SINGLE_QUOTES = re.compile(r"'([^'].*)'")
_VERBS = frozenset(
    {"attack", "break", "climb", "close", "drink", "drop", "eat", "examine", "feed", "fight", "get", "give"}
    | {
        "hit",
        "kick",
        "kill",
        "move",
        "open",
        "pull",
        "push",
        "read",
        "take",
        "throw",
        "unlock",
        "use",
        "wear",
    }
)
_SAID_BY_MISTAKE = {
    re.compile(r"\$you\b", re.IGNORECASE): "$you is said just as it stands. In a story, write {you}",
    re.compile(r"\s#\s"): "the words after # are said too. A note needs a line of its own",
}


def story_slips(story: Story) -> Iterator[Finding]:
    names = {name.lower() for thing in model.every_thing(story) for name in thing.names}
    for when in model.every_when(story):
        yield from _lists_without_commas(when)
        yield from _commands_too_exact(when, names, story)
    yield from _groups_without_commas(story)
    yield from _things_with_no_short_name(story)
    yield from _things_taken_for_others(story)
    yield from _exits_never_taken(story)
    yield from _marks_that_are_said(story)
    yield from _steps_after_end(story)


def _lists_without_commas(when: When) -> Iterator[Finding]:
    """A writer who has used a comma knows about them, and may well mean "heads or tails"."""
    for phrase in when.phrases:
        is_lone = len(when.phrases) == 1 and not phrase.captures and not is_whole_line(phrase)
        if inside := _IN_SINGLE_QUOTES.fullmatch(phrase.written):
            message = f"the player would have to type the ' marks too. Write: {inside[1]}"
            yield warning_at(when.source, "one-phrase", message)
        elif is_lone and _NOT_A_COMMA.search(phrase.written):
            yield _one_phrase(when.source, phrase.written, _NOT_A_COMMA.split(phrase.written))


def _groups_without_commas(story: Story) -> Iterator[Finding]:
    for name, source in story.group_sources.items():
        words = story.groups.get(name, ())  # A book has none.
        if len(words) == 1 and (meant := _NOT_A_COMMA.sub(" ", words[0]).split())[1:]:
            yield _one_phrase(source, words[0], meant)


def _one_phrase(source: Source, written: str, meant: list[str]) -> Finding:
    message = f'this hears only the whole of "{written}". To hear any one, write: {", ".join(meant)}'
    return warning_at(source, "one-phrase", message)


def _commands_too_exact(when: When, names: set[str], story: Story) -> Iterator[Finding]:
    """Some players type "open door", and others "open the door"."""
    for phrase in when.phrases:
        verb, _, rest = phrase.written.lower().partition(" ")
        thing = rest.removeprefix("the ")
        if thing in names and verb in _VERBS:
            other = f"{verb} the {thing}" if thing == rest else f"{verb} {thing}"
            if not Listener(story, other, program_swaps()).first_of(when.phrases):
                message = f'"{phrase.written}" does not hear "{other}". To hear both, write: {verb} & {thing}'
                yield warning_at(when.source, "exact-command", message)


def _things_with_no_short_name(story: Story) -> Iterator[Finding]:
    """Two keys cannot both be "key", so a word that another thing's name ends with is not asked for."""
    things = model.every_thing(story)
    endings = [name.lower().rpartition(" ")[2] for thing in things for name in thing.names]
    for thing in things:
        name, *others = thing.names
        short = name.lower().rpartition(" ")[2]
        if " " in name and not others and endings.count(short) == 1:
            message = f'the player must type all of "{name}". Give it a short name too: {name}, {short}'
            yield warning_at(thing.source, "long-name", message)


def _things_taken_for_others(story: Story) -> Iterator[Finding]:
    """Of two names that start at the same word, the first listed is heard, and scenery is listed last."""
    things = [*story.things.values()]
    pairs = [*combinations(things, 2)]
    for room in story.rooms.values():
        pairs += [*product(things, room.scenery), *combinations(room.scenery, 2)]
    for first, later in pairs:
        if first.fixed and later.fixed and first.start != later.start:
            continue
        for short, name in product(first.names, later.names):
            if name.lower().startswith(f"{short.lower()} "):
                can_move = (first in things) == (later in things)
                fix = "Move this above that" if can_move else "Start this name with another word"
                message = f'"{name}" is taken for the {short} at {first.source}, when both are here. {fix}'
                yield warning_at(later.source, "hidden-name", message)


def _exits_never_taken(story: Story) -> Iterator[Finding]:
    for room in story.rooms.values():
        always: dict[str, model.Exit] = {}
        for each in room.exits:
            if first := always.get(each.direction):
                message = (
                    f"{each.direction} already leads to {first.room}, at {first.source}. Use another way"
                )
                yield warning_at(each.source, "hidden-exit", message)
            elif not each.test:
                always[each.direction] = each


def _marks_that_are_said(story: Story) -> Iterator[Finding]:
    for step in model.every_step(story):
        if isinstance(step, model.Say):
            text = "".join(piece for piece in step.text if isinstance(piece, str)).strip()
            for mark, message in _SAID_BY_MISTAKE.items():
                if mark.search(text):
                    yield warning_at(step.source, "said-mark", message)


def _steps_after_end(story: Story) -> Iterator[Finding]:
    inner = (block for step in model.every_step(story) for block in model.blocks_in(step))
    for block in (*model.outer_blocks(story), *inner):
        for step, after in pairwise(block):
            if isinstance(step, model.End) and not isinstance(after, model.Listen):
                yield warning_at(after.source, "after-end", "nothing is done after end. Move this above it")
