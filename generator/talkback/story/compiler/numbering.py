"""Gives each of a story's names its number, or its place among the cells."""

import zlib

from talkback.character.formats.layout import FIELD_MARK
from talkback.story.compiler import layout
from talkback.story.compiler.layout import CELLS
from talkback.story.model import CARRIED, HERE, IT, NOWHERE, OOPS, Story


class Numbering:
    def __init__(self, story: Story) -> None:
        self.rooms = {name: number for number, name in enumerate(story.rooms, 1)}
        self.topics = {name: number for number, name in enumerate(story.topics, 1)}
        self.places = self.rooms | {
            HERE: layout.IS_HERE,
            NOWHERE: layout.IS_NOWHERE,
            CARRIED: layout.IS_CARRIED,
        }
        self.memories = {name: code for code, name in enumerate(story.memories, FIELD_MARK)}

        # Scenery and fixed things come first, so that one comparison tells whether `it` can be taken.
        things = sorted(story.things.values(), key=lambda thing: not thing.fixed)
        self.things = {thing.name: cell for cell, thing in enumerate(things, CELLS["things"])}
        self.things[IT] = layout.WHERE_IT_IS
        self.first_portable = CELLS["things"] + sum(thing.fixed for thing in things)

        start = CELLS["things"] + len(things)
        self.numbers = {name: start + 2 * at for at, name in enumerate(story.numbers)}
        self.saved_cells = start + 2 * len(self.numbers) - CELLS["room"]
        flags = (name for name in story.flags if name != OOPS)
        self.flags = {name: bytes([at // 8, 1 << at % 8]) for at, name in enumerate(flags)}
        self.flag_bytes = max(1, (len(self.flags) + 7) // 8)

        starts = [thing.start for thing in things]
        meanings = story.name, self.rooms, self.things, starts, self.numbers, self.flags, self.memories
        self.shape = zlib.crc32(repr(meanings).encode())
