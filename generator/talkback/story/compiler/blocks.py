"""Decides what lies where in a story's pages.

First come the hot pages, which any line may need and the BBC keeps in memory. Then each room or topic has a
block of its own, which is read when it is entered, and so has each top `when`.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from talkback.character.formats.bbc_form import encode_fields
from talkback.character.text import PRINTABLE
from talkback.story.compiler import layout
from talkback.story.compiler.instructions import (
    END_OF_LIST,
    Block,
    Shared,
    bbc_text,
    constant,
    number_in,
    size_of_group,
)
from talkback.story.compiler.layout import CELLS, Op
from talkback.story.compiler.numbering import Numbering
from talkback.story.compiler.packing import packed
from talkback.story.compiler.pages import Address, Field, Index, Item, Label, Pages, Span, Words
from talkback.story.keys import ANY_LINE, Key, keys_of
from talkback.story.model import (
    BUILT_IN,
    CARRIED,
    HERE,
    IT,
    NOWHERE,
    OWN,
    Exit,
    Room,
    Say,
    Source,
    Story,
    Thing,
    Topic,
    every_step,
    every_when,
)

_HOT_GROUPS_SIZE = 500
_HOT_PHRASES_SIZE = 150
_USES_OF_A_HOT_GROUP = 4
_BUILT_IN_LINE = 32767


class Laid(NamedTuple):
    pages: list[bytes]
    hot_pages: int
    place_pages: int


class Blocks:
    def __init__(self, story: Story, numbers: Numbering) -> None:
        self._story = story
        self._numbers = numbers
        self._line_bases = _line_bases(story)
        entrances = {name: Label() for name in (*story.rooms, *story.topics)}
        self._shared = Shared(story, numbers, self._line_number, entrances)
        self._hot = Block(self._shared)
        self._after_looking = Label()
        self._thing_fields: dict[Thing, Field] = {}
        self._about: list[tuple[list[Key], Label]] = []
        self._whens: list[tuple[list[Key], Label]] = []

    def laid_out(self) -> Laid:
        story, opening = self._story, Label()
        self._begin_hot_pages(opening)
        places = [*map(self._room, _neighbours_together(story)), *map(self._topic, story.topics.values())]
        others = [self._loose_thing(each) for each in story.things.values() if each.start == NOWHERE]
        others += [self._top_when(index) for index in range(len(story.whens))]
        first, indexes = Block(self._shared), self._indexes()
        first.routine(partial(self._open, first, self._main_routines(indexes, others)), opening)
        cold = first.finished()
        hot = [*self._hot.finished(), *self._list_of(story.things.values(), self._shared.things), *indexes]

        texts = [item for block in (hot, cold, *places, *others) for item in block if isinstance(item, Words)]
        dictionary, codes = packed([each.text for each in texts])
        for each, data in zip(texts, codes, strict=True):
            each.packed = data
        pages = Pages()
        pages.add(hot)
        hot_pages = pages.count
        pages.add(cold)
        # The others are wanted from anywhere, and the drive's head has least far to go to the middle.
        half = len(places) // 2
        sizes = [pages.add_apart(block) for block in (*places[:half], *others, *places[half:])]
        del sizes[half : half + len(others)]
        return Laid(pages.finished(dictionary), hot_pages, max(sizes, default=0))

    # ---- The hot pages.

    def _begin_hot_pages(self, opening: Label) -> None:
        """The books' definitions must be in page 1, which is never let go."""
        story, hot = self._story, self._hot
        hot.items.append(Label())
        hot.call(Op.CALL, opening)
        hot.op(Op.RETURN)
        for name, group in story.book_groups.items():
            label = self._shared.groups[name] = Label()
            hot.items += [
                label,
                Field([bbc_text(f"<{group.book} {'/'.join(group.wanted)}".strip())]),
                END_OF_LIST,
            ]
        phrases = (phrase for when in every_when(story) for phrase in when.phrases)
        uses = Counter(
            mark.name for phrase in phrases for mark in phrase.captures if mark.name in story.groups
        )
        chosen, room = (
            [name for name in story.groups if name.startswith(OWN) and story.rooms],
            _HOT_GROUPS_SIZE,
        )
        for name, count in uses.most_common():
            size = size_of_group(story.groups[name])
            if name not in chosen and count >= _USES_OF_A_HOT_GROUP and size <= room:
                chosen.append(name)
                room -= size
        for name in chosen:
            hot.keep_group(name)

    def _indexes(self) -> list[Index]:
        def entries(routines: Iterable[tuple[list[Key], Label]]) -> list[bytes | Address]:
            listed = (
                each for keys, label in routines if keys for each in (*map(bytes, keys), Address(label))
            )
            return [*listed, bytes([layout.INDEX_END, 0, 0])]  # type: ignore[list-item]

        return [Index(Label(), entries(self._about)), Index(Label(), entries(self._whens))]

    def _main_routines(self, indexes: list[Index], cold: list[list[Item]]) -> list[Label | None]:
        """Those that story/reply.bas runs, in the order of their cells. It adds to `cold`."""
        story, hot = self._story, self._hot
        searches = [hot.routine(partial(hot.call, Op.SEARCH, each.label)) for each in indexes]
        hot.routine(partial(hot.steps, story.commands.after_looking), self._after_looking)
        fresh, why = Block(self._shared), Block(self._shared)
        labels = [
            hot.routine(self._hear) if story.rooms or story.things else None,
            *(label if each.entries[1:] else None for label, each in zip(searches, indexes, strict=True)),
            hot.routine(self._obey_commands) if story.rooms else None,
            fresh.routine(partial(self._bring_up_fresh_topic, fresh)) if story.topics else None,
            hot.routine(self._fall_back),
            why.routine(partial(self._explain, why)),
        ]
        cold[:0] = fresh.finished(), why.finished()
        return labels

    def _hear(self) -> None:
        """Finds the thing that the line names, and the way that it asks to go."""
        hot, at_hand, done = self._hot, Label(has_address=False), Label(has_address=False)
        hot.put("named", 0)
        hot.call(Op.NAME_THING, self._shared.things)
        hot.op(Op.RUN, CELLS["room_scenery"])
        hot.jump_if_cell(False, CELLS["named"], 0, done)
        hot.jump_if_cell(True, self._numbers.things[IT], self._numbers.places[CARRIED], at_hand)
        hot.jump_if_cell(False, self._numbers.things[IT], self._numbers.places[HERE], done)
        hot.items.append(at_hand)
        hot.jump_unless_heard(self._story.pronouns, done)
        hot.put("named", 1)
        hot.items.append(done)
        hot.whens(self._story.commands.hearing)

    def _obey_commands(self) -> None:
        is_in_a_room = partial(self._hot.jump_if_cell, True, CELLS["room"], 0)
        self._hot.only_if(is_in_a_room, partial(self._hot.whens, self._story.commands.whens))

    def _fall_back(self) -> None:
        self._hot.answer(self._story.otherwise)
        self._hot.steps(self._story.commands.last_resort)

    def _list_of(self, things: Iterable[Thing], label: Label) -> list[Item]:
        return [label, *(self._thing_fields[thing] for thing in things), END_OF_LIST]

    # ---- What is seldom needed.

    def _open(self, block: Block, main_routines: list[Label | None]) -> None:
        block.op(Op.POKE, 0, CELLS["room"], *bytes(CELLS["room"]))
        block.point("hearing", *main_routines)
        block.op(Op.POKE, CELLS["scenery"], 2, layout.IS_NOWHERE, CELLS["scenery"])  # The next cell is `it`.
        block.only_if(
            partial(block.jump_if_cell, False, CELLS["begun"], 0), partial(self._place_things, block)
        )
        rooms = list(self._story.rooms)
        if rooms:
            block.only_if(
                partial(block.jump_if_cell, True, CELLS["room"], 0), partial(self._go_back, block, rooms)
            )
        block.steps(self._story.start)

    def _place_things(self, block: Block) -> None:
        block.put("begun", 1)
        things = sorted(self._story.things.values(), key=lambda thing: self._numbers.things[thing.name])
        if things:
            block.op(
                Op.POKE, CELLS["things"], len(things), *(self._numbers.places[each.start] for each in things)
            )

    def _go_back(self, block: Block, rooms: Sequence[str]) -> None:
        """Progress has the room's number, and not its address, which any edit would change."""
        for name in rooms:
            past = Label(has_address=False)
            block.jump_if_cell(False, CELLS["room"], self._numbers.rooms[name], past)
            block.op(Op.CALL, then=[Address(self._shared.entrances[name]), bytes([Op.RETURN]), past])

    def _bring_up_fresh_topic(self, block: Block) -> None:
        for topic in self._story.topics.values():
            if topic.steps and not topic.quiet:
                past = Label(has_address=False)
                block.jump_if(True, Op.FLAG, [self._numbers.flags[topic.flag]], past)
                block.op(Op.ANSWER_WITH, then=[Address(self._shared.entrances[topic.name]), past])

    def _explain(self, block: Block) -> None:
        line = number_in("said_line")
        for file, base in [(BUILT_IN, _BUILT_IN_LINE - 1), *reversed(self._line_bases.items())]:
            past = Label(has_address=False)
            block.compare(False, line, ">", constant(base), past)
            if file == BUILT_IN:
                block.op(Op.TEXT, then=[Words("That answer is built into Talkback.")])
            else:
                name = "".join(letter if letter in PRINTABLE else "?" for letter in PurePath(file).name)
                block.op(
                    Op.TEXT, then=[Words("That was line "), bytes([Op.SAY_SUM]), b"-", *line, *constant(base)]
                )
                block.op(Op.TEXT, then=[Words(f" of {name}.")])
            block.op(Op.RETURN, then=[past])

    def _line_number(self, source: Source) -> int:
        return _BUILT_IN_LINE if source.file == BUILT_IN else self._line_bases[source.file] + source.line

    # ---- Rooms, topics, things and the top whens.

    def _room(self, room: Room) -> list[Item]:
        block, steps, scenery = Block(self._shared), Label(), Label()
        first, last = self._shared.entrances[room.name], Label(has_address=False)
        routines = [
            block.routine(partial(self._look, block, room), steps),
            block.routine(partial(self._try_exits, block, room.exits)) if room.exits else None,
            block.of_whens(room.whens),
            block.of_steps(room.otherwise),
            block.routine(partial(block.call, Op.NAME_THING, scenery)) if room.scenery else None,
        ]
        block.items.append(first)
        if self._story.topics:
            no_topic = bytes(CELLS["kept_from"] - CELLS["topic"])
            block.op(Op.POKE, CELLS["topic"], len(no_topic), *no_topic)
        settings: list[Item] = [
            Span(first, last),
            *map(Address, routines),
            bytes([self._numbers.rooms[room.name]]),
        ]
        block.op(Op.POKE, CELLS["kept_from"], CELLS["begun"] - CELLS["kept_from"], then=settings)
        block.op(Op.RUN, CELLS["room_steps"], Op.RETURN)
        for thing in (
            *room.scenery,
            *(each for each in self._story.things.values() if each.start == room.name),
        ):
            self._add_thing(block, thing, thing in room.scenery)
        return [*block.finished(), *(self._list_of(room.scenery, scenery) if room.scenery else ()), last]

    def _look(self, block: Block, room: Room) -> None:
        block.put("answered", 1)
        block.steps(room.steps)
        is_here = partial(block.jump_if_cell, False, CELLS["room"], self._numbers.rooms[room.name])
        block.only_if(is_here, partial(block.call, Op.CALL, self._after_looking))

    def _try_exits(self, block: Block, exits: Iterable[Exit]) -> None:
        for each in exits:
            past = Label(has_address=False)
            block.jump_if_going(False, each.direction, past)
            if each.test:
                block.test(False, each.test, past)
            block.op(Op.ANSWER_WITH, then=[Address(self._shared.entrances[each.room]), past])

    def _topic(self, topic: Topic) -> list[Item]:
        block, about, bring_up = Block(self._shared), Label(), Label()
        past, last = Label(has_address=False), Label(has_address=False)
        routines = [
            about,
            block.of_whens(topic.whens),
            block.of_steps(topic.steps),
            block.of_steps(topic.otherwise),
        ]
        block.items.append(about)
        block.jump_unless_heard(topic.about, past)
        block.call(Op.CALL, bring_up)
        block.put("new_topic", 1)
        block.op(Op.LEAVE, then=[past, bytes([Op.RETURN]), bring_up])
        settings: list[Item] = [
            bytes([self._numbers.topics[topic.name]]),
            *map(Address, routines),
            Span(about, last),
        ]
        block.op(Op.POKE, CELLS["topic"], CELLS["room_steps"] - CELLS["topic"], then=settings)
        block.op(
            Op.SET_FLAG,
            *self._numbers.flags[topic.flag],
            Op.RETURN,
            then=[self._shared.entrances[topic.name]],
        )
        block.call(Op.CALL, bring_up)
        block.op(Op.RUN, CELLS["topic_steps"], Op.RETURN)
        self._about.append((keys_of(topic.about, self._story.groups), about))
        return [*block.finished(), last]

    def _add_thing(self, block: Block, thing: Thing, is_scenery: bool) -> None:
        cell = CELLS["scenery"] if is_scenery else self._numbers.things[thing.name]
        routines = Address(block.of_whens(thing.whens)), Address(block.of_steps(thing.steps))
        self._thing_fields[thing] = Field([bytes([cell]), *routines, encode_fields(thing.names), END_OF_LIST])

    def _loose_thing(self, thing: Thing) -> list[Item]:
        block = Block(self._shared)
        self._add_thing(block, thing, False)
        return block.finished()

    def _top_when(self, index: int) -> list[Item]:
        block, when = Block(self._shared), self._story.whens[index]
        keys = [ANY_LINE] if when.directions else keys_of(when.phrases, self._story.groups)
        label = block.routine(partial(block.whens, [when]))
        if ANY_LINE in keys and sum(len(phrase.written) for phrase in when.phrases) <= _HOT_PHRASES_SIZE:
            # Every line would cost a read, so its phrases are tried in the hot pages first.
            hot, hear = self._hot, partial(self._hot.hear, replace(when, needs=()))
            keys, label = (
                [ANY_LINE],
                hot.routine(partial(hot.only_if, hear, partial(hot.call, Op.ANSWER_WITH, label))),
            )
        self._whens.append((keys, label))
        return block.finished()


def _neighbours_together(story: Story) -> list[Room]:
    """The rooms by their distance from the first, so that an exit moves the drive's head only a little."""
    beside: dict[str, list[str]] = {name: [] for name in story.rooms}
    for room in story.rooms.values():
        for each in room.exits:
            beside[room.name].append(each.room)
            beside[each.room].append(room.name)
    placed: dict[str, None] = {}
    for first in story.rooms:
        reached = [first]
        for name in reached:  # This list grows meanwhile.
            if name not in placed:
                placed[name] = None
                reached += beside[name]
    return [story.rooms[name] for name in placed]


def _line_bases(story: Story) -> dict[str, int]:
    """The BBC numbers the lines right through the files. This gives how many come before each."""
    last_lines = Counter[str]()
    for file, line in (step.source for step in every_step(story) if isinstance(step, Say)):
        last_lines[file] = max(last_lines[file], line)
    bases, total = {}, 0
    for file in filter(last_lines.get, story.files):
        bases[file], total = total, total + last_lines[file]
    return bases
