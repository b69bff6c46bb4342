"""Checks that each message will fit the kernel's buffer once it is unpacked."""

import re

from talkback.basic import Program, SourceError
from talkback.basic.crunch.packing import FIRST_CODE
from talkback.build.overlays import numbered_lines

MOST_SHOWN = 250
# For what is joined on as the message is passed down: names, numbers, and "Press SPACE BAR to continue".
_JOINED_ON = 60
_STATEMENT = re.compile(rb'(?:"[^"]*"|[^":\x8b])+')  # A colon or an ELSE ends one.
_STRING = re.compile(rb'"([^"]*)"')


def check_messages(program: Program, dictionary: bytes) -> None:
    lengths = [1] * 256
    for index in range(len(dictionary) // 2):
        lengths[FIRST_CODE + index] = sum(lengths[code] for code in dictionary[2 * index : 2 * index + 2])
    for number, line in numbered_lines(program.data):
        for statement in _STATEMENT.findall(line[4:]) if number else ():
            length = sum(lengths[code] for text in _STRING.findall(statement) for code in text)
            if length > MOST_SHOWN - _JOINED_ON and dictionary:
                raise SourceError(
                    f"{program.source_map.lines[number]}: a message unpacks to {length} characters, and "
                    f"there is room for {MOST_SHOWN - _JOINED_ON}. Show it in two steps"
                )
