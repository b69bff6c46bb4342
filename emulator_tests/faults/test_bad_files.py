"""A bad header changes nothing. Damage that is found later empties that one place."""

import random
from dataclasses import replace

import pytest

from support.long_characters import full_character
from support.made_up import ANN, BOB, NEW
from support.running_program import disc_of, file_of
from talkback.character.formats import bbc_form, layout
from talkback.character.formats.bbc_form import seal
from talkback.character.model import Character, Pair
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile

GOOD = bbc_form.encode(NEW)
FOREIGN, DAMAGED = "not a character", "damaged"
FIRST_FIELD = layout.HEADER_SIZE


def changed(at, *values):
    return GOOD[:at] + bytes(values) + GOOD[at + len(values) :]


def with_pair(keyword, response):
    fields = b"".join(bytes([layout.FIELD_MARK + len(text)]) + text for text in (keyword, response))
    return seal(changed(layout.AT_PAIRS, len(NEW.pairs) + 1)[:FIRST_FIELD] + fields + GOOD[FIRST_FIELD:])


BAD_HEADERS = {
    "text": (b"Dear Gran, thank you for the socks\r", FOREIGN),
    "noise": (random.Random(1).randbytes(30_000), FOREIGN),
    "empty": (b"", FOREIGN),
    "part of a signature": (GOOD[:3], FOREIGN),
    "only a signature": (GOOD[:4], DAMAGED),
    "only a header": (seal(GOOD[:FIRST_FIELD]), DAMAGED),
    "cut short": (GOOD[:300], DAMAGED),
    "one byte short": (GOOD[:-1], DAMAGED),
    "far longer than its header says": (GOOD + bytes(40_000), DAMAGED),
    "64K longer than its header says": (GOOD + bytes(0x10000), DAMAGED),
    "newer": (changed(layout.AT_VERSION, layout.FORMAT_VERSION + 1), "newer Talkback"),
    "too big": (seal(GOOD + bytes(20_000)), "too big"),
}
BAD_BODIES = {
    "a byte of text": changed(400, GOOD[400] ^ 1),
    "the checksum": changed(layout.AT_CHECKSUM, GOOD[layout.AT_CHECKSUM] ^ 1),
    "the last byte": GOOD[:-1] + b"\xfe",
    "version 0": changed(layout.AT_VERSION, 0),
    "a long Keyword": with_pair(b"k" * 33, b"r"),
    "a long Response": with_pair(b"k", b"r" * 73),
    "a blank Response": with_pair(b"k", b""),
    "a field that runs into the next": seal(changed(FIRST_FIELD, layout.FIELD_MARK + 30)),
    "more pairs than there are": seal(changed(layout.AT_PAIRS, 40)),
    "five Starters": seal(changed(layout.AT_STARTERS, 5)),
    "a name with no end": seal(changed(layout.AT_NAME, *b"EIGHTEEN")),
    "a control code in the name": seal(changed(layout.AT_NAME + 1, 21)),
    "VDU 21 in a Response": with_pair(b"k", b"a\x15b"),
    "RETURN in a Response": with_pair(b"k", b"a\rb"),
    "DELETE in a Keyword": with_pair(b"a\x7fb", b"r"),
    "a colour in a Response": with_pair(b"k", b"a\x81b"),
    "a wrong mark": seal(with_pair(b"hi/", b"r").replace(b"\0\x0d\x01\0NEW", b"\x01\x0d\x01\0NEW")),
}


def offer(program, data):
    program.bbc.insert_disc(disc_of(BbcFile("BAD", data), file_of(ANN)))
    program.bbc.feed("2ABAD\r")


def test_a_bad_header_changes_nothing(program, carry_on):
    for fault, (data, message) in BAD_HEADERS.items():
        offer(program, data)
        assert message in program.bbc.screen, fault
        program.dismiss(message)
        assert program.characters == (ANN, BOB), fault
    carry_on(program)


def test_damage_empties_one_place(program, carry_on):
    kernel = program.kernel
    assert bbc_form.decode(with_pair(b"hi/", b"r"), "the control").pairs[0] == Pair("hi/", "r")
    for fault, data in BAD_BODIES.items():
        with pytest.raises(TalkbackError):
            bbc_form.decode(data, fault)
        offer(program, data)
        assert DAMAGED in program.bbc.screen, fault
        program.dismiss(DAMAGED)
        assert program.characters == (None, BOB), fault
    assert program.kernel == kernel
    program.bbc.feed("6GOTO 100\r")
    assert program.characters == (None, BOB)
    carry_on(program)


def test_too_many_pairs_names_both_numbers(program, carry_on):
    most = program.symbols["max_pairs"]
    crowded = bbc_form.encode(Character("MANY", pairs=(Pair("k", "r"),) * most))
    one_more = bytearray(crowded[:-1] + b"\x81k\x81r\xff")
    one_more[layout.AT_PAIRS] += 1
    offer(program, seal(bytes(one_more)))
    assert f"only {most}" in program.bbc.screen
    program.dismiss(f"{most + 1} pairs")
    assert program.characters == (ANN, BOB)
    carry_on(program)


def test_a_sound_file_that_is_too_big_for_this_machine(start, carry_on):
    program = start("b-1770", "standard")
    offer(program, bbc_form.encode(full_character("FULL", 42)))
    program.dismiss("too big")
    assert program.characters == (ANN, BOB)
    carry_on(program, program.program_files)  # At PAGE &1F00 the editor and a dialogue take turns.


def test_a_refused_file_keeps_unsaved_changes_that_were_given_up_for_it(program):
    program.bbc.feed("11ANNIE\r")
    program.escape()
    for name, message in (("NOBODY", "Not Found"), ("TALKBAK", FOREIGN), ("BOB", "has that name")):
        program.bbc.feed(f"2AY{name}\r")
        program.dismiss(message)
        assert program.characters == (replace(ANN, name="ANNIE"), BOB)
        assert program.unsaved == (True, False)
