"""Generated characters and lines must give the same dialogue, and the same memories, as in Python."""

from dataclasses import replace
from itertools import count

import pytest

from replies.comparison import Disagreement, compare_generated, version_1_cast, version_2_cast
from replies.guard import KernelGuard, bytes_run
from support.language_cases import CASES, PLAYER
from support.running_program import with_printer
from talkback.build.files import TALK_FILE
from talkback.build.part_checksum import part_checksum
from talkback.character.books.reader import make_book
from talkback.character.formats.layout import AT_CHECKSUM, AT_LENGTH
from talkback.character.model import Character, Pair

# The kernel's routines that make a reply, from the first label up to the second, less their tables.
# Only a full pool reaches the end of need_room, which books/test_book_faults.py tries.
REPLY_CODE = [
    ("index_line", "obeyed_marks"),
    ("start_dialogue", "need_room"),
    ("add_memory", "grammar_tables"),
    ("find_forgivingly", "character_sets"),
    ("with_a_slip", "spelling_tables"),
    ("pattern_matches", "element_marks"),
    ("find_element", "pattern_tables"),
]


def compare_exchanges(stage, wanted, make_cast=version_1_cast):
    replies = []
    for seed in count(0 if stage.symbols["tube"] else 1000):
        replies += compare_generated(stage, seed, make_cast)
        if len(replies) >= wanted:
            return replies


def compare_worked_examples(stage):
    for title, case in CASES.items():
        stage.cast(case.character)
        stage.talk_to("A", seed=1, player=PLAYER)
        said = [stage.send(line + "\r")[-1].removeprefix("TEST: ") for line in case.typed]
        assert said == case.replies, title
    pets = make_book("pets", "Pet,Says\ncat,miaow\n", "pets.csv")
    pairs = (Pair("=pet", "<pets"), Pair("#pet", "$1.says"))
    stage.cast(Character("VET", ("Starter",), pairs, scripted=True, more_marks=True, books=(pets,)))
    stage.talk_to("A", seed=1)
    assert stage.send("cat\r")[-1] == "VET: miaow"


@pytest.mark.soak
def test_the_bbc_agrees_with_python(stage, soak):
    compare_worked_examples(stage)
    for make_cast in (version_1_cast, version_2_cast):
        replies = compare_exchanges(stage, 5000 if soak else 200, make_cast)
        assert sum(not reply.starter for reply in replies) > len(replies) / 4

    symbols, run = stage.symbols, bytes_run(stage)
    code = {at for start, end in REPLY_CODE for at in range(symbols[start], symbols[end])}
    missed = sorted(code - run)
    assert len(missed) <= (0.005 if soak else 0.03) * len(code), f"never run: {[f'&{at:X}' for at in missed]}"


@pytest.mark.parametrize("stage", ["tube"], ids=["second processor"], indirect=True)
def test_a_seeded_slice_agrees(stage):
    """`make soak` runs the whole of the test above there."""
    for make_cast in (version_1_cast, version_2_cast):
        assert not all(reply.starter for reply in compare_exchanges(stage, 60, make_cast))


def spoil(stage, address, wrong):
    """A part that is spoilt in memory is fetched again, so its file must be spoilt too, and sealed."""
    stage.bbc.poke(address, wrong)
    for index, file in enumerate(stage.program_files):
        at = address - stage.symbols["talk_start"]
        if file.name == TALK_FILE and 0 <= at < len(file.data):
            checked = (file.data[:at] + wrong + file.data[at + len(wrong) :])[AT_LENGTH:]
            data = file.data[:AT_CHECKSUM] + part_checksum(bytes(AT_LENGTH) + checked) + checked
            stage.program_files[index] = replace(file, data=data)


@pytest.mark.parametrize(
    ("routine", "right", "wrong"),
    [
        ("is_word", b"\xc9-", b"\xc9\x00"),
        ("aim_at_reply", b"\xa2\x90", b"\xa2\x60"),
        ("open_memory_text", b"\xa2\x20", b"\xa2\x1e"),
    ],
    ids=["a hyphen is no word character", "lines are cut at 96", "memories are cut at 30"],
)
def test_a_kernel_with_one_wrong_byte_is_caught(images, routine, right, wrong):
    with with_printer(images, "standard") as stage:
        start = stage.symbols[routine]
        spoil(stage, start + stage.bbc.peek(start, 64).index(right), wrong)
        with pytest.raises(Disagreement):
            compare_exchanges(stage, 600)


def test_the_guard_sees_a_stray_write_and_an_undocumented_opcode(images):
    with with_printer(images, "standard") as stage:
        guard = KernelGuard(stage)
        stage.bbc.poke(stage.symbols["seal"], b"\x8d\x00\x0b\x1a\x60")  # STA &B00, an unofficial NOP, RTS.
        stage.bbc.feed("1")
        assert guard.stray_writes() == {0xB00}
        assert guard.undocumented_opcodes() == {0x1A}
