"""The lines at the top of a story, and what rooms, topics and things hold."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from talkback.character.fields import reserved, stored_about, stored_name, stored_text
from talkback.character.limits import MAX_LINE, RESERVED_NAMES
from talkback.host.errors import TalkbackError
from talkback.story import limits
from talkback.story.errors import Errors
from talkback.story.model import (
    BUILT_IN,
    DIRECTIONS,
    NOWHERE,
    OWN,
    Commands,
    Example,
    Exit,
    GoTo,
    Phrase,
    Room,
    Say,
    Source,
    Steps,
    Story,
    Thing,
    Topic,
    Turn,
    When,
)
from talkback.story.parser.files import SUFFIX
from talkback.story.parser.lines import Line, parse_as, parse_lines
from talkback.story.resolver.groups import Groups
from talkback.story.resolver.loops import refuse_loops
from talkback.story.resolver.names import Names, branch, listed, name_of
from talkback.story.resolver.steps import StepReader, misplaced, refuse_children
from talkback.story.resolver.values import Values

_AT_THE_TOP = ("story", "about", "words", "start", "room", "thing", "topic", "when", "otherwise", "example")
_HAVE_NOTHING_UNDER = ("story", "about", "include", "words", "fixed", "quiet", *DIRECTIONS)
_ONLY_ONE = ("story", "start", "otherwise")
_SHARED_GROUPS = {name: OWN + name for name in ("take", "drop", "examine")}
_PRONOUNS = "it, them, him, her"
_ARTICLE = re.compile(r"^(?:a|an|the) +", re.IGNORECASE)  # The built-in commands say their own "the".
_NO_COMMANDS = Commands(last_resort=(Say(Source(BUILT_IN, 0), (" I don't know what to say to that.",)),))


def resolve(lines: list[Line], file_names: list[str], errors: Errors) -> Story:
    built_in = _built_in()
    story = _Reader(lines, errors, "", _SHARED_GROUPS).story(file_names)
    errors.raise_any()
    story = replace(story, groups={**built_in.groups, **story.groups})
    if not (story.start or story.rooms):
        story = replace(story, start=(Say(Source(BUILT_IN, 0), (" Hello.",)),))
    if story.rooms:
        hearing, after_looking = built_in.topics.values()
        first_room = next(iter(story.rooms.values()))
        story = replace(
            story,
            start=story.start or (GoTo(first_room.source, first_room.name),),
            commands=Commands(hearing.whens, built_in.whens, after_looking.steps, built_in.otherwise),
            flags=story.flags + tuple(name for name in built_in.flags if name.startswith(OWN)),
            numbers=story.numbers + built_in.numbers,
        )
    _check_counts(story, errors)
    refuse_loops(story, errors)
    errors.raise_any()
    return story


@cache
def _built_in() -> Story:
    errors = Errors()
    text = files("talkback.story").joinpath("built_in.story").read_text(encoding="utf-8")
    story = _Reader(parse_lines("story BUILTIN\n" + text, BUILT_IN, errors), errors, OWN, {}).story(
        [BUILT_IN]
    )
    errors.raise_any()
    return story


class _Sorted(NamedTuple):
    """The lines under one, or at the top."""

    by_word: dict[str, list[Line]]
    others: list[Line]


class _Reader:
    def __init__(self, lines: list[Line], errors: Errors, prefix: str, shared_groups: dict[str, str]) -> None:
        self._lines = lines
        self._errors = errors
        self._names = Names(lines, errors, prefix)
        self._groups = Groups(lines, errors, prefix, shared_groups)
        self._steps = StepReader(self._names, self._groups, errors, Values(self._names, self._groups))

    def story(self, file_names: list[str]) -> Story:
        top, others = self._sorted(self._lines, *_AT_THE_TOP, "include")
        for line in others:
            with self._errors.at(line.source):
                if line.word in ("offer", "scenery", "fixed", "quiet", *DIRECTIONS):
                    raise misplaced(line)
                raise TalkbackError(
                    f"{line.word} belongs under a line such as start or when. Put spaces before it"
                )
        if not self._lines:
            self._errors.add(Source(file_names[0], 0), "there is no story here. Start with: story NAME")
        about = ""
        for line in top["about"]:
            with self._errors.at(line.source):
                about = stored_about(f"{about} {line.rest}")
        return Story(
            name=self._name(top["story"], file_names[0]),
            about=about,
            files=tuple(file_names),
            groups=self._groups.words,
            group_sources=self._groups.sources,
            book_groups=self._groups.book_groups,
            books=tuple(self._groups.books.values()),
            start=self._block(top["start"], self._steps),
            rooms={room.name: room for room in map(self._room, top["room"])},
            topics={topic.name: topic for topic in map(self._topic, top["topic"])},
            things={thing.name: thing for thing in map(self._thing, top["thing"])},
            whens=self._whens(top["when"], self._steps),
            otherwise=self._block(top["otherwise"], self._steps),
            commands=_NO_COMMANDS,
            pronouns=tuple(self._groups.phrases(parse_as("when", _PRONOUNS))),
            examples=tuple(map(self._example, top["example"])),
            flags=(*self._names.all_of("flag"), *self._names.hidden_flags),
            numbers=tuple(self._names.all_of("number")),
            memories=tuple(self._names.all_of("memory")),
        )

    def _sorted(self, lines: list[Line], *words: str) -> _Sorted:
        found = _Sorted(defaultdict(list), [])
        for line in lines:
            if line.word not in words:
                found.others.append(line)
                continue
            if line.word in _HAVE_NOTHING_UNDER:
                refuse_children(line, self._errors)
            if line.word in _ONLY_ONE and (same := found.by_word[line.word]):
                self._errors.add(
                    line.source, f"there is already one {line.word}, at {same[0].source}. Keep one"
                )
            found.by_word[line.word].append(line)
        return found

    def _name(self, lines: list[Line], file: str) -> str:
        """With no `story` line, as in a file that is meant to be included, it is named for its file."""
        stem = Path(file).stem.removesuffix(SUFFIX)
        letters = "".join(letter for letter in stem if letter.isascii() and letter.isalpha())
        name = letters[:7] or "STORY"
        with self._errors.at(lines[0].source if lines else Source(file, 0)):
            name = stored_name(lines[0].rest if lines else name, "the story's name")
            if name in RESERVED_NAMES:
                raise TalkbackError(reserved(name))
        return name

    def _block(self, lines: list[Line], reader: StepReader) -> Steps:
        return reader.steps_under(lines[0]) if lines else ()

    def _whens(self, lines: Iterable[Line], reader: StepReader) -> tuple[When, ...]:
        return tuple(when for line in lines for when in reader.when(line))

    def _room(self, line: Line) -> Room:
        name = name_of(line.rest)
        reader = replace(self._steps, owner=name)
        under, steps = self._sorted(line.children, "when", "otherwise", "scenery", *DIRECTIONS)
        if not steps:
            self._errors.add(line.source, "this room says nothing. Put a say line under it, further in")
        exits = []
        for each in (each for each in line.children if each.word in DIRECTIONS):
            with self._errors.at(each.source):
                room = self._names.place(name_of(branch(each.tree, 0)), "room")
                test = reader.values.test(branch(each.tree, 1)) if each.tree.children[1] else None
                exits.append(Exit(each.source, each.word, room, test))
        return Room(
            line.source,
            name,
            reader.steps(steps),
            self._whens(under["when"], reader),
            self._block(under["otherwise"], reader),
            tuple(exits),
            tuple(self._thing(each, name) for each in under["scenery"]),
        )

    def _topic(self, line: Line) -> Topic:
        name = name_of(line.rest)
        reader = replace(self._steps, owner=name)
        under, steps = self._sorted(line.children, "when", "otherwise", "about", "quiet")
        about: list[Phrase] = []
        for each in under["about"]:
            with self._errors.at(each.source):
                about += self._groups.phrases(parse_as("when", each.rest))
        return Topic(
            line.source,
            name,
            replace(reader, may_offer=True).steps(steps),
            self._whens(under["when"], reader),
            self._block(under["otherwise"], reader),
            tuple(about),
            bool(under["quiet"]),
            self._names.hidden_flag(name),
        )

    def _thing(self, line: Line, scenery_of: str = "") -> Thing:
        names = tuple(_ARTICLE.sub("", name.replace("_", " ").strip()) for name in listed(line.rest))
        if not all(names) or not names or len(line.rest) + len(names) > limits.MAX_PHRASE - 8:
            self._errors.add(
                line.source, f"give it a name, and keep its names to {limits.MAX_PHRASE - 20} letters"
            )
        name = name_of(line.rest.partition(",")[0])
        reader = replace(self._steps, owner=f"{scenery_of} {name}")
        under, steps = self._sorted(line.children, "when", *(() if scenery_of else ("in", "fixed")))
        start = scenery_of or NOWHERE
        for each in under["in"]:
            with self._errors.at(each.source):
                if start != NOWHERE:
                    raise TalkbackError("a thing starts in only one room. Keep one in line")
                start = self._names.place(name_of(each.rest), "room")
        fixed = bool(scenery_of or under["fixed"])
        return Thing(
            line.source, name, names, start, fixed, reader.steps(steps), self._whens(under["when"], reader)
        )

    def _example(self, line: Line) -> Example:
        turns = []
        for each in line.children:
            with self._errors.at(each.source):
                typed = each.rest.startswith(">")
                text = stored_text(each.rest[1:], "what is typed", MAX_LINE) if typed else each.rest
                turns.append(Turn(each.source, text, typed))
        if all(each.rest.startswith(">") for each in line.children):
            self._errors.add(
                line.source, "this example checks nothing. Under a > line, put words of its reply"
            )
        return Example(line.source, line.rest, tuple(turns))


def _check_counts(story: Story, errors: Errors) -> None:
    whole = Source(story.files[0], 0)
    for found, most, what in (
        ([each.source for each in story.rooms.values()], limits.MAX_ROOMS, "rooms"),
        ([each.source for each in story.topics.values()], limits.MAX_TOPICS, "topics"),
        ([each.source for each in story.things.values()], limits.MAX_THINGS, "things, besides scenery"),
        ([whole for name in story.numbers if not name.startswith(OWN)], limits.MAX_NUMBERS, "numbers"),
        ([whole for _ in story.flags[1:]], limits.MAX_FLAGS, "flags, offers, topics and then lines"),
        ([whole for _ in story.memories], limits.MAX_MEMORY_NAMES, "names for memories"),
    ):
        if len(found) > most:
            errors.add(
                found[most], f"a story can have {most:,} {what}, and this has {len(found):,}. Take some out"
            )
