"""The parts of the program stay in memory while there is room, and are fetched safely when there is not."""

from dataclasses import replace

import pytest

from support.long_characters import (
    LONGEST_PLAYER,
    full_character,
    fullest_character,
    long_text,
    plain_of_size,
)
from support.made_up import ANN, NEW
from support.running_program import RunningProgram, booted, disc_of, file_of, program_files
from talkback.build import build_program
from talkback.build.files import EDITOR_FILE, part_files
from talkback.character.books.reader import make_book
from talkback.character.formats import layout
from talkback.character.model import Pair
from talkback.emulator import Machine
from talkback.media.disc import read_disc
from talkback.media.tape import make_uef

FULL = tuple(fullest_character(name, 42) for name in ("FIRST", "SECOND"))
ASKS = "Please put in the Talkback disc"


def talk(program):
    program.bbc.feed("521\rN")
    assert "type a line" in program.bbc.screen, program.bbc.screen.text
    program.escape()


def edit(program):
    program.bbc.feed("13")
    assert "Keyword" in program.bbc.screen and "Response" in program.bbc.screen, program.bbc.screen.text
    program.escape()


@pytest.fixture
def crowded(images):
    """Two full characters have just talked, and so pushed out the editor."""
    with booted(images, files=map(file_of, FULL)) as program:
        program.load_only("FIRST", "SECOND")
        talk(program)
        assert "editor" not in program.parts_in_memory
        yield program


@pytest.mark.parametrize(
    ("model", "build", "size"),
    [("b", "standard", 700), ("b-tube", "tube", 2000), ("master-tube", "tube", 2000)],
)
def test_the_disc_can_come_out_after_the_boot(images, model, build, size):
    own = [replace(plain_of_size(name, size), forgiving=True) for name in ("ONE", "TWO")]
    with booted(images, model, build, map(file_of, own)) as program:
        program.load_only("ONE", "TWO")
        program.bbc.insert_disc(disc_of())
        for keys in ("4A4B", "6LIST\rGOTO 100\r", "3B"):
            talk(program)
            edit(program)
            program.bbc.feed("13L")
            assert "list" in program.parts_in_memory and ASKS not in program.bbc.screen
            program.escape()
            program.bbc.feed(keys)
            assert program.at_choice_page, program.bbc.screen.text
        program.load("B", "TWO")
        program.rejoin_after_break()
        talk(program)
        edit(program)
        assert [each.pairs for each in program.characters] == [each.pairs for each in own]


def test_two_characters_of_the_promised_size_talk_with_the_disc_out(images):
    own = [replace(plain_of_size(name, 2900), forgiving=True) for name in ("ONE", "TWO")]
    with booted(images) as program:
        program.bbc.insert_disc(disc_of(*map(file_of, own)))
        program.load_only("ONE", "TWO")
        for _ in range(2):
            talk(program)
            program.bbc.feed("51\rN3hello\r")
            assert "YOU: hello" in program.bbc.screen, program.bbc.screen.text
            program.escape()
            program.load("B", "TWO")
        assert list(program.characters) == own


def test_big_characters_with_a_book_push_out_save_and_it_comes_back(images):
    book = make_book("pets", "Pet,Says\ncat,miaow\n", "pets.csv")
    size = min(4400, build_program("standard").budget.pool_sizes["talking, up to books"] // 2 - 100)
    both = [replace(plain_of_size(name, size), scripted=True, more_marks=True) for name in ("ONE", "TWO")]
    both[0] = replace(both[0], books=[book], pairs=[Pair("=pet", "<pets"), *both[0].pairs[1:]])
    with booted(images) as program:
        program.cast(*both)
        disc = program.bbc.read_disc()
        program.bbc.feed("51\rN")
        assert "Join in" in program.bbc.screen and "menus" not in program.parts_in_memory
        program.bbc.insert_disc(disc_of())
        for _ in range(2):
            program.bbc.press("ESCAPE")
            assert ASKS in program.bbc.screen
        program.bbc.insert_disc(disc)
        program.bbc.feed(" ")
        assert program.at_choice_page
        assert [each.pairs for each in program.characters] == [each.pairs for each in both]


@pytest.mark.parametrize(
    ("model", "build", "pairs"),
    [("b", "standard", 42), ("b-basic1", "standard", 42), ("b-tube", "tube", 121)],
)
def test_two_full_characters_hold_their_memories_and_take_edits(images, model, build, pairs):
    both = [fullest_character(name, pairs) for name in ("FIRST", "SECOND")]
    assert len(file_of(both[0]).data) == layout.full_size(pairs) + layout.MEMORIES_SIZE
    with booted(images, model, build, map(file_of, both)) as program:
        program.load_only("FIRST", "SECOND")
        for number, words in enumerate([long_text("one", 32), long_text("two", 32)]):
            program.bbc.feed(f"5{2 + number}2{LONGEST_PLAYER}\rNnote {words}\r")
            program.escape()
            program.bbc.feed(f"13{'2' * number}4\r{long_text(words)}\r")
            program.escape()
            old = both[number]
            both[number] = replace(
                old,
                pairs=[replace(old.pairs[0], response=long_text(words)), *old.pairs[1:]],
                memories=[*old.memories[:-1], replace(old.memories[-1], words=words)],
            )
            assert list(program.characters) == both


def test_save_drop_and_end_do_not_need_the_program_disc(images):
    both = [full_character(name, 42) for name in ("FIRST", "SECOND")]
    with booted(images, files=map(file_of, both)) as program:
        program.load_only("FIRST", "SECOND")
        program.bbc.feed("521\rN")
        program.bbc.insert_disc(disc_of())
        program.escape()
        program.bbc.feed("4A4B3B6GOTO 100\r")
        assert program.at_choice_page and program.characters == (both[0], None)
        assert {file.name for file in read_disc(program.bbc.read_disc())} == {"FIRST", "SECOND"}


def test_load_asks_for_the_program_disc_before_it_touches_a_character(crowded):
    bbc = crowded.bbc
    bbc.insert_disc(disc_of(file_of(NEW)))
    bbc.feed("2")
    assert ASKS in bbc.screen and crowded.characters == FULL
    bbc.insert_disc(disc_of(*crowded.program_files))
    bbc.feed(" ")
    bbc.insert_disc(disc_of(file_of(NEW)))
    bbc.feed("BNEW\r")
    assert crowded.at_choice_page and crowded.characters == (FULL[0], NEW)


def spoilt(images, how):
    files = []
    for file in program_files(images, "standard"):
        data = {
            "flipped": file.data[:900] + bytes([file.data[900 % len(file.data)] ^ 1]) + file.data[901:],
            "short": file.data[:-1],
            "long": file.data + b"\xaa" * 12_000,
            "another build's": bytes([file.data[0] ^ 1]) + file.data[1:],
        }.get(how)
        if file.name != EDITOR_FILE:
            files.append(file)
        elif data:
            files.append(replace(file, data=data))
    return disc_of(*files)


def test_a_part_that_cannot_be_fetched_is_asked_for_and_nothing_is_lost(images, crowded):
    bbc = crowded.bbc
    ways_out = [crowded.escape, crowded.rejoin_after_break]
    for number, how in enumerate(["missing", "flipped", "short", "long", "another build's"]):
        bbc.insert_disc(spoilt(images, how))
        bbc.feed("1")
        assert ASKS in bbc.screen, how
        bbc.feed(" ")
        assert ASKS in bbc.screen, how
        ways_out[number % 2]()
        assert crowded.characters == FULL, how
    bbc.feed("1")
    bbc.insert_disc(disc_of(*crowded.program_files))
    bbc.feed(" ")
    assert "Create/alter" in bbc.screen and crowded.characters == FULL


def test_a_small_part_comes_from_the_end_of_printch_or_from_a_file_of_its_own(images):
    marked = replace(ANN, scripted=True, more_marks=True, pairs=[Pair("sum", "Ready")])
    with booted(images, files=[file_of(marked)]) as program:
        bbc, (*others, printch) = program.bbc, program.program_files
        program.load("A", "ANN")
        (own_file,) = part_files(build_program("standard").parts, ["marks"])
        at = printch.data.index(own_file.data) + 100
        damaged = printch.data[:at] + bytes([printch.data[at] ^ 1]) + printch.data[at + 1 :]
        for data in (None, printch.data[:2000], printch.data + b"\xaa" * 9000, damaged):
            bbc.insert_disc(disc_of(*others, *([replace(printch, data=data)] if data else [])))
            bbc.feed("522\rN")
            assert ASKS in bbc.screen
            program.escape()
            assert program.characters == (marked, None)
        for files in ([own_file], [printch], [replace(own_file, data=b"short"), printch]):
            bbc.poke(program.symbols["marks_start"], bytes(4))
            bbc.insert_disc(disc_of(*files))
            bbc.feed("522\rNsum\r")
            assert "ANN: Ready" in bbc.screen
            program.escape()


@pytest.mark.parametrize("way_out", ["ESCAPE", "BREAK"])
def test_leaving_in_the_middle_of_a_fetch_loses_nothing(crowded, way_out):
    bbc = crowded.bbc
    for seconds in (0.05, 0.4, 0.9, 1.4, 2.0):
        bbc.queue_keys("1")
        bbc.run_for(seconds)
        if way_out == "BREAK":
            crowded.rejoin_after_break()
        else:
            bbc.press("ESCAPE", wait=False)
            bbc.wait_for_input()
        assert crowded.at_choice_page and crowded.characters == FULL
        talk(crowded)
    edit(crowded)


def test_changed_swaps_wait_for_the_disc_but_saving_does_not(crowded):
    bbc = crowded.bbc
    bbc.insert_disc(disc_of())
    bbc.feed("6 9500 DATA cat = dog\rGOTO 100\r")
    assert ASKS in bbc.screen
    crowded.escape()
    bbc.feed("4A")
    bbc.insert_disc(disc_of(*crowded.program_files, file_of(ANN)))
    crowded.load("A", "ANN")
    bbc.feed("5")  # That reads the swaps, which ends at the Choice page.
    bbc.feed("522\rNcan you see my cat\r")
    assert "Perhaps I can see your dog" in bbc.screen


def test_on_tape_the_editor_and_a_dialogue_need_no_fetch_until_the_characters_are_large(images):
    large = [plain_of_size(name, 2560 + 114) for name in ("ONE", "TWO")]
    with Machine("b-tape", tape=images.path("tape"), limit=1500) as bbc:
        bbc.feed('CHAIN ""\r')
        program = RunningProgram(bbc, images.symbols("tape"))
        bbc.insert_tape(make_uef(map(file_of, (*large, *FULL))))
        program.load_only("ONE", "TWO")
        bbc.limit = 5
        for _ in range(2):
            talk(program)
            edit(program)
        bbc.limit = 1500
        program.load_only("FIRST", "SECOND")
        for step in (talk, edit):
            bbc.insert_tape(images.path("tape"))
            step(program)
        assert program.characters == FULL


@pytest.mark.parametrize("forgiving", ["ONE", "TWO"])
def test_on_tape_ears_are_kept_for_either_character(images, forgiving):
    pair = [replace(plain_of_size(name, 2700), forgiving=name == forgiving) for name in ("ONE", "TWO")]
    with Machine("b-tape", tape=images.path("tape"), limit=1500) as bbc:
        bbc.feed('CHAIN ""\r')
        program = RunningProgram(bbc, images.symbols("tape"))
        bbc.insert_tape(make_uef(map(file_of, pair)))
        program.load_only("ONE", "TWO")
        bbc.limit = 5
        bbc.feed("51\rN")
        assert "Join in" in bbc.screen, bbc.screen.text


def test_the_owners_keys_and_serial_printer_settings_are_kept(images):
    with Machine("b", disc=images.path("standard")) as bbc:
        bbc.feed("*KEY 0 PRINT 6*7*101|M\r*FX5,2\r*FX8,4\r*FX2,2\r")
        printer = bbc.peek(0x285), bbc.peek(0x282), bbc.peek(0x25C)
        bbc.feed('CHAIN "TALKBAK"\r2AASTRO\r')
        program = RunningProgram(bbc, images.symbols("standard"))
        talk(program)
        edit(program)
        bbc.feed("6")
        assert (bbc.peek(0x285), bbc.peek(0x282), bbc.peek(0x25C)) == printer
        bbc.press("F0")
        assert "4242" in bbc.screen


@pytest.mark.parametrize(
    ("model", "start", "length"),
    [("master", 0xB00, 0x200), ("b-1770", 0x1400, 0x300), ("b", 0x17C0, 0x40), ("b-dfs090", 0x17C0, 0x40)],
)
def test_a_filing_systems_own_memory_is_left_alone(images, model, start, length):
    """These are Econet's pages, the workspace that DFS shares with ADFS, and DFS's open-file flags."""
    with Machine(model, disc=images.path("standard")) as bbc:
        bbc.wait_for_input()
        before = bbc.peek(start, length)
        bbc.feed('CHAIN "TALKBAK"\r2AASTRO\r')
        program = RunningProgram(bbc, images.symbols("standard"))
        talk(program)
        edit(program)
        assert bbc.peek(start, length) == before
        assert not start < program.himem <= start + length
