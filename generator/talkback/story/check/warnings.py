"""Parts of a story that can never do anything."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from talkback.character.engine.swaps import program_swaps
from talkback.character.findings import Finding
from talkback.story import model
from talkback.story.check.lines import NONSENSE, is_whole_line, lines_for
from talkback.story.check.needs import Fact, facts_tested
from talkback.story.check.slips import story_slips
from talkback.story.errors import warning_at
from talkback.story.keys import Key, keys_of
from talkback.story.model import NOWHERE, OOPS, Phrase, Source, Steps, Story, When, walk
from talkback.story.player.listening import Listener

_UNLIKELY_NUMBER = 7919


def story_warnings(story: Story) -> list[Finding]:
    return [
        *_places_out_of_reach(story),
        *_flags_never_set(story),
        *_misspelt_numbers(story),
        *_things_never_placed(story),
        *_hidden_phrases(story),
        *story_slips(story),
    ]


def _places_out_of_reach(story: Story) -> Iterator[Finding]:
    """Every test is taken to pass. Whether it can is for the search for ends to find."""
    everywhere = [story.start, story.otherwise, *(when.steps for when in story.whens)]
    waiting = _destinations([*everywhere, *(b for thing in story.things.values() for b in _blocks(thing))])
    waiting += [topic.name for topic in story.topics.values() if topic.about or not topic.quiet]
    reached: set[str] = set()
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            waiting += _ways_on(story.rooms.get(name) or story.topics[name])
    for room in story.rooms.values():
        if room.name not in reached:
            fix = f'Give another room an exit such as "north to {room.name}"'
            yield warning_at(
                room.source, "unreachable-room", f"the room {room.name} cannot be reached. {fix}"
            )
    for topic in story.topics.values():
        if topic.name not in reached:
            message = f"the topic {topic.name} can never come up. Give it an about line, or take out quiet"
            yield warning_at(topic.source, "unreachable-topic", message)


def _ways_on(place: model.Place) -> list[str]:
    blocks = [*_blocks(place), place.otherwise]
    if not isinstance(place, model.Room):
        return _destinations(blocks)
    blocks += [block for scenery in place.scenery for block in _blocks(scenery)]
    return [*_destinations(blocks), *(each.room for each in place.exits)]


def _blocks(owner: model.Place | model.Thing) -> list[Steps]:
    return [owner.steps, *(when.steps for when in owner.whens)]


def _destinations(blocks: Iterable[Steps]) -> list[str]:
    return [step.place for block in blocks for step in walk(block) if isinstance(step, model.GoTo)]


def _flags_never_set(story: Story) -> Iterator[Finding]:
    steps = model.every_step(story)
    set_ = {OOPS, *(step.name for step in steps if isinstance(step, model.SetFlag) and step.on)}
    tests = [(step.source, test) for step in steps if isinstance(step, model.If) for test, _ in step.branches]
    tests += [(each.source, each.test) for room in story.rooms.values() for each in room.exits if each.test]
    never: dict[str, Source] = {}
    for source, test in sorted(tests, key=lambda each: each[0]):
        for fact, _ in facts_tested(test):
            if isinstance(fact, model.Named) and fact.kind == "flag" and fact.name not in set_:
                never.setdefault(fact.name, source)
    for name, source in never.items():
        near = get_close_matches(name, [*set_, *story.memories], n=1, cutoff=0.7)
        fix = f"; did you mean {near[0]}?" if near else f'. Add the step "set {name}" somewhere'
        if things := {name, name.partition("_")[2]} & story.things.keys():  # As in "if has key".
            fix = fix if near else f'; did you mean "carrying {max(things, key=len)}"?'
        yield warning_at(source, "flag-never-set", f"the flag {name} is never set{fix}")


def _misspelt_numbers(story: Story) -> Iterator[Finding]:
    """Any name after "add 1 to" makes a number, so a slip there makes one that nothing uses."""
    steps = model.every_step(story)
    tests: list[Fact] = [each.test for room in story.rooms.values() for each in room.exits if each.test]
    for step in steps:
        match step:
            case model.If():
                tests += [test for test, _ in step.branches]
            case model.Say() | model.Remember():
                tests += [each.what for each in step.text if isinstance(each, model.Insert)]
            case model.SetNumber():
                itself = model.Named("number", step.name)
                tests += [fact for fact, _ in facts_tested(step.sum) if fact != itself]
    used = {fact.name for test in tests for fact, _ in facts_tested(test) if isinstance(fact, model.Named)}
    for step in (step for step in steps if isinstance(step, model.SetNumber) and step.name not in used):
        if near := get_close_matches(step.name, sorted(used & {*story.numbers}), n=1, cutoff=0.7):
            message = f"the number {step.name} is never said or tested; did you mean {near[0]}?"
            yield warning_at(step.source, "number-never-used", message)


def _things_never_placed(story: Story) -> Iterator[Finding]:
    moves = (step for step in model.every_step(story) if isinstance(step, model.Move))
    placed = {move.thing for move in moves if move.where != NOWHERE}
    for thing in story.things.values():
        if thing.start == NOWHERE and thing.name not in placed:
            message = f'the {thing.names[0]} is nowhere. Put "in ROOM" under it, or a step that gives it'
            yield warning_at(thing.source, "thing-never-placed", message)


class _Listed(NamedTuple):
    """A `when`, or a topic's `about`."""

    source: Source
    phrases: Sequence[Phrase]
    always_answers: bool = True
    needs: Sequence[model.Heard] = ()


class _Taker(NamedTuple):
    listed: _Listed
    phrase: Phrase
    keys: set[Key]

    def takes(self, heard: Listener) -> bool:
        found = not self.keys.isdisjoint(heard.keys) and heard.first_of([self.phrase])
        return bool(found and all(heard.words(found[1], each, False) for each in self.listed.needs))


def _hidden_phrases(story: Story) -> Iterator[Finding]:
    owners: list[model.Place | model.Thing] = [*story.rooms.values(), *story.topics.values()]
    lists = [story.whens, *(owner.whens for owner in (*owners, *model.every_thing(story)))]
    lists += [step.whens for step in model.every_step(story) if isinstance(step, model.Listen)]
    for whens in lists:
        listed = [_Listed(when.source, when.phrases, _always_answers(when), when.needs) for when in whens]
        yield from _hidden_among(listed, story, "Move this when above that one")
    abouts = [_Listed(topic.source, topic.about) for topic in story.topics.values()]
    yield from _hidden_among(abouts, story, "Move this topic above that one, or take the phrase out")
    for room in story.rooms.values():
        open_exits = {each.direction: each for each in room.exits if not each.test}
        for when in room.whens:
            for way in sorted(open_exits.keys() & when.directions):
                message = f'"{way}" is always taken by the exit at {open_exits[way].source}. Give that an if'
                yield warning_at(when.source, "hidden-phrase", message)


def _hidden_among(in_order: Sequence[_Listed], story: Story, fix: str) -> Iterator[Finding]:
    earlier: list[_Taker] = []
    for listed in in_order:
        for phrase in listed.phrases if earlier else ():
            if taker := _taker_of(phrase, earlier, story):
                message = (
                    f"{_shown(phrase)} is always taken by {_shown(taker.phrase)} at {taker.listed.source}"
                )
                yield warning_at(listed.source, "hidden-phrase", f"{message}. {fix}")
        if listed.always_answers:
            earlier += [_Taker(listed, each, {*keys_of([each], story.groups)}) for each in listed.phrases]


def _shown(phrase: Phrase) -> str:
    return phrase.written if is_whole_line(phrase) else f'"{phrase.written}"'


def _taker_of(phrase: Phrase, earlier: Sequence[_Taker], story: Story) -> _Taker | None:
    """The first of the earlier phrases, if between them they take every line that is made up for this one."""
    first = None
    for line in lines_for(phrase, story, gaps=[NONSENSE], numbers=[_UNLIKELY_NUMBER]):
        for typed in [line] if is_whole_line(phrase) else [f"{NONSENSE} {line} {NONSENSE}", line]:
            heard = Listener(story, typed, program_swaps())
            if not (taker := next((each for each in earlier if each.takes(heard)), None)):
                return None
            first = first or taker
    return first


def _always_answers(when: When) -> bool:
    goes_on = any(isinstance(step, model.Continue) for step in walk(when.steps, waiting=False))
    return not goes_on and not any(each.column for each in when.needs) and _always_says(when.steps)


def _always_says(steps: Steps) -> bool:
    for step in steps:
        match step:
            case model.Say() | model.End():
                return True
            case model.ByChance() | model.InTurn() if all(map(_always_says, step.options)):
                return True
            case model.If() if all(map(_always_says, (*(each for _, each in step.branches), step.otherwise))):
                return True
    return False
