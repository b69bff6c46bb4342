"""Seeded changes to a character's file. Each is resealed, so that the checksum cannot object."""

import re

from talkback.character.formats import layout
from talkback.character.formats.bbc_form import seal

_FIELD = re.compile(rb"[\x80-\xff][\x00-\x7f]*")
_PIECES = [
    *(bytes([code]) for code in b"  **//&&>!@+-=#$'`Ii1aZ.\r\0\x1f\x7f"),
    *(b"@a", b"+b ", b"-c", b"=d", b"#e", b"$f", b"@any ", b"-all", b"$you", b" i ", b"I'm", b"toolongname"),
]


def mutated(data, chance):
    for _ in range(chance.choice([1, 1, 1, 2, 3])):
        data = chance.choices([_byte, _header, _text, _record], [2, 2, 10, 2])[0](data, chance)
    return seal(data)


def _byte(data, chance):
    at = chance.randrange(layout.HEADER_SIZE, len(data))
    value = chance.choice([chance.randrange(256), data[at] ^ 1 << chance.randrange(8)])
    return data[:at] + chance.choice([bytes([value]), bytes([value, data[at]]), b""]) + data[at + 1 :]


def _header(data, chance):
    at = chance.choice([layout.AT_SWITCHES, chance.randrange(layout.AT_SWITCHES, layout.HEADER_SIZE)])
    value = chance.choice([data[at] ^ 1, (data[at] + 1) % 256, chance.choice(b"\0\r Aa1*\xff")])
    return data[:at] + bytes([value]) + data[at + 1 :]


def _text(data, chance):
    """Changes one field's text, and keeps its length byte right."""
    fields = _fields(data)
    number = chance.randrange(len(fields))
    text = fields[number][1:]
    at = chance.choice([0, len(text), chance.randint(0, len(text))])
    piece = b"".join(chance.choices(_PIECES, k=chance.randint(0, 3)))
    if chance.random() < 0.1:
        text = text.ljust(chance.choice([7, 8, 32, 33, 72, 73]), b"x")
    else:
        text = text[:at] + piece + text[at + chance.choice([0, 0, 1, 99]) :]
    fields[number] = bytes([layout.FIELD_MARK + len(text[:126])]) + text[:126]
    return data[: layout.HEADER_SIZE] + b"".join(fields) + data[-1:]


def _record(data, chance):
    """Doubles or drops a record, and changes one of the counts to suit."""
    fields, header = _fields(data), bytearray(data[: layout.HEADER_SIZE])
    at, copies = chance.randrange(0, len(fields), 2), chance.choice([0, 2])
    fields[at : at + 2] *= copies
    count = chance.choice([layout.AT_PAIRS, layout.AT_STARTERS, layout.AT_MEMORIES])
    header[count] = (header[count] + copies - 1) % 256
    return bytes(header) + b"".join(fields) + data[-1:]


def _fields(data):
    return _FIELD.findall(data[layout.HEADER_SIZE : -1])
