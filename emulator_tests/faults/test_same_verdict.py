"""The BBC and Python accept the same files, so whatever one of them saves the other can read."""

import random

import pytest

from faults.mutations import mutated
from support.running_program import booted, disc_of
from talkback.build import relocation
from talkback.character.formats import bbc_form
from talkback.character.model import Character, Memory, Pair
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile

PLAIN = Character("PLAIN", ("Hi", "It's £5"), (Pair("I'm *", "So"), Pair("a b ", "C, d"), Pair("?", "@ #1")))
SCRIPTED = Character(
    "MARKS",
    ("Hi",),
    (
        Pair("=g", "a/b c"),
        Pair(">@t +f #g&x/y ", "!So * =m $you @u"),
        Pair("-f", "+f Hm &"),
        Pair("I*", "$m"),
    ),
    scripted=True,
    memories=(Memory("m", "tea"), Memory("n1", "Two words")),
)
OWNED = Character(
    "OWNED",
    ("Hi",),
    (Pair("a", "$m"),),
    scripted=True,
    memories=(Memory("m", "tea", "Amy"), Memory("n", "pop", "Amy"), Memory("m", "milk", "Ben T.")),
    forgetful=True,
)
PATTERNS = Character(
    "MORE",
    ("Hi",),
    (
        Pair("=g", "a/#h/#n"),
        Pair("@t %a>-1 %b=%c <#g * ^/x>/y", "%a=$1*2-%b ^* >$2"),
        Pair("%a<5", "=b=* %c+1 %c"),
    ),
    scripted=True,
    more_marks=True,
    forgiving=True,
)
DESCRIBED = Character("TOLD", ("Hi",), (Pair("a", "B"),), about="Says, I think, £5", partner="AL2")
EACH_KIND = pytest.mark.parametrize(
    "original", [PLAIN, SCRIPTED, OWNED, PATTERNS, DESCRIBED], ids=lambda each: each.name
)


def variants(original, count):
    chance = random.Random(original.name)
    files = (mutated(bbc_form.encode(original), chance) for _ in range(count))
    return [data for data in files if not repeats_a_memory(data)]


def python_accepts(data):
    try:
        return bool(bbc_form.decode(data, "the file"))
    except TalkbackError:
        return False


def repeats_a_memory(data):
    try:
        bbc_form.decode(data, "the file")
    except TalkbackError as error:
        return "two memories are called" in str(error)
    return False


@pytest.mark.soak
@EACH_KIND
def test_in_the_kernel(images, soak, original):
    files = variants(original, 40_000 if soak else 2_000)
    with booted(images) as program:
        bbc, symbols, place = program.bbc, program.symbols, program.places[0]
        program.load("A", "HELEN")  # A part can be called only after the program has first needed it.
        verify = program.floor + symbols["verify"] - relocation.BASE
        bbc.feed(f"6!{symbols['character']}={place}:REPEAT A%=GET:CALL {verify}:UNTIL FALSE\r")
        accepted, disagreements = 0, []
        for data in files:
            bbc.poke(place, data)
            bbc.feed(" ")
            sound = bbc.peek(symbols["fault"]) == b"\0"
            accepted += sound
            if sound != python_accepts(data):
                disagreements.append(("only the BBC accepts" if sound else "only Python accepts", data))
    assert disagreements == []
    assert 0.1 < accepted / len(files) < 0.9


@EACH_KIND
def test_on_the_load_page(images, original):
    files = [BbcFile(f"F{number}", data) for number, data in enumerate(variants(original, 16))]
    assert {python_accepts(file.data) for file in files} == {True, False}
    with booted(images) as program:
        program.bbc.insert_disc(disc_of(*files))
        for file in files:
            program.bbc.feed(f"2A{file.name}\r")
            if python_accepts(file.data):
                without_notes = bbc_form.encode(bbc_form.decode(file.data, file.name))
                assert program.at_choice_page and program.character_bytes[0] == without_notes
            else:
                program.dismiss("That")


def test_the_one_difference_is_a_repeated_memory_which_is_harmless(images):
    """Only a crafted file can have one, and the kernel has no room to look for it."""
    forgetful = Character(
        "TWICE", ("Hi",), (Pair("drink", "$m"),), True, (Memory("m", "tea"), Memory("n", "pop"))
    )
    data = bbc_form.seal(bbc_form.encode(forgetful).replace(b"\x81n", b"\x81m"))
    assert repeats_a_memory(data)
    with booted(images, files=[BbcFile("TWICE", data)]) as program:
        program.bbc.feed("2ATWICE\r522\rNdrink\r")
        assert "TWICE: tea" in program.bbc.screen
