"""Whatever goes wrong with a book: one plain message, no file left open, and both characters kept."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from support.long_characters import plain_of_size
from support.running_program import BOTH_BUILDS, RunningProgram, disc_of, file_of, program_files, with_printer
from talkback.build.books import book_files
from talkback.character.books.layout import sound
from talkback.character.books.reader import make_book
from talkback.character.model import Character, Pair
from talkback.emulator import Machine
from talkback.emulator.adfs import copy_to_adfs
from talkback.media.disc import make_disc

PETS = make_book("pets", "Pet,Says\n" + "".join(f"pet{n},noise number {n}\n" for n in range(300)), "pets.csv")
(BOOK,) = book_files([Character("X", books=(PETS,))])
MISSING, DAMAGED = "A book is missing from this disc.", "Damaged book, or wrong disc."
ERROR_POINTER = 0xFD
ROWS_START = BOOK.data.index(b"pet0") - 2


def reader(name="VET", size=0):
    pairs = [
        Pair("=pet", "<pets"),
        Pair("hear #pet", "$1.says =last=$1.pet"),
        Pair("hello", "No book needed"),
    ]
    while sum(len(pair.keyword + pair.response) for pair in pairs) < size:
        pairs.append(Pair(f"filler {len(pairs):02} " + "k" * 22, "r" * 72))
    return Character(name, ("Starter",), tuple(pairs), scripted=True, more_marks=True, books=(PETS,))


@contextmanager
def vets(images, model="b", build="standard", size=0):
    with with_printer(images, build, model) as stage:
        stage.cast(reader(size=size), reader("NURSE", size))
        yield stage


def put_in(stage, book_data):
    books = [replace(BOOK, data=book_data)] if book_data is not None else []
    stage.bbc.insert_disc(disc_of(*stage.program_files, *books))


def has_no_file_open(stage):
    """DFS gives out its handles from &11 up."""
    stage.bbc.feed('6CLS:PRINT "Handle ";~OPENIN "TALKBAK"\r')
    return "Handle 11" in stage.bbc.screen


def spoilt(start, end, byte=0):
    return BOOK.data[:start] + bytes([byte]) * (end - start) + BOOK.data[end:]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, MISSING),
        (b"", DAMAGED),
        (file_of(reader()).data, DAMAGED),
        (sound(BOOK.data[:4] + b"\3" + BOOK.data[5:7]) + BOOK.data[8:], DAMAGED),
        (spoilt(9, 10, 0xEE), DAMAGED),
        (spoilt(24, ROWS_START), DAMAGED),
        (BOOK.data.replace(b"noise number 7", b"noise numbed 7"), DAMAGED),
        (BOOK.data.replace(b"noise number 7", b"\x0coise\x82number 7"), DAMAGED),
        (BOOK.data[: ROWS_START + 4], "Check the disc"),
    ],
    ids=["missing", "empty", "foreign", "newer", "header", "index", "cell", "codes with a right sum", "cut"],
)
def test_a_bad_book(images, data, message):
    with vets(images) as stage:
        before = stage.character_bytes
        put_in(stage, data)
        stage.talk_to("A", 1)
        assert stage.send("hello\r")[-1] == "VET: No book needed"
        assert stage.send("hear pet7\r") == ["YOU: hear pet7"]
        stage.dismiss(message)
        assert stage.character_bytes == before and has_no_file_open(stage)


@pytest.mark.parametrize(("model", "build"), [*BOTH_BUILDS, ("master", "standard")])
def test_a_disc_changed_in_a_dialogue_and_put_back(images, model, build):
    with vets(images, model, build) as stage:
        stage.talk_to("A", 1)
        assert stage.send("hear pet7\r")[-1] == "VET: noise number 7"
        before = stage.characters
        stage.bbc.insert_disc(disc_of())
        assert stage.send("hear pet299\r") == ["YOU: hear pet299"]
        stage.dismiss("disc")
        assert stage.characters == before

        put_in(stage, BOOK.data)
        stage.talk_to("B", 1)
        assert stage.send("hear pet299\r")[-1] == "NURSE: noise number 299"
        stage.escape()
        assert has_no_file_open(stage)


@pytest.mark.parametrize(("model", "build"), [*BOTH_BUILDS, ("master", "standard")])
def test_escape_at_any_moment_of_a_look_up(images, model, build):
    with vets(images, model, build) as stage:
        cut_short, book_code = 0, range(stage.symbols["books_code"], stage.symbols["books_end"])
        for moment in range(1, 16, 3):
            stage.talk_to("A", 1, printing=False)
            stage.bbc.feed(f"hear pet{moment * 19}")
            stage.bbc.queue_keys("\r")
            stage.bbc.run_for(moment / 10)
            stage.bbc.press("ESCAPE", wait=False)
            stage.bbc.wait_for_input()
            assert stage.at_choice_page
            cut_short += stage.bbc.peek_word(ERROR_POINTER) in book_code
            assert [character.pairs for character in stage.characters] == [reader().pairs] * 2
        assert cut_short and has_no_file_open(stage)


def test_break_in_many_dialogues_does_not_use_up_the_handles(images):
    with vets(images) as stage:
        for _ in range(6):
            stage.talk_to("A", 1, printing=False)
            stage.bbc.feed("hear pet7\r")
            assert "VET: noise number 7" in stage.bbc.screen
            stage.bbc.press_break()
            stage.bbc.feed("OLD\rGOTO 100\r")


def test_a_line_that_needs_no_book_leaves_the_drive_alone(images):
    with vets(images) as stage:
        stage.talk_to("A", 1)
        stage.bbc.eject_disc()
        assert [stage.send(f"{line}\r")[-1] for line in ("hello pet7", "pet7")] == [
            "VET: No book needed",
            "VET: Starter",
        ]


@pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)
def test_two_characters_of_the_promised_size_use_books(images, model, build):
    with vets(images, model, build, 3584) as stage:
        stage.watch(1)
        assert stage.send("3hear pet250\r")[-1] == "NURSE: noise number 250"


def test_a_memory_that_has_no_room_ends_the_dialogue_and_spoils_nothing(images):
    with vets(images) as stage:
        pairs = (Pair("keep *", "Kept =thing"), *reader(size=3900).pairs)
        keeper = replace(reader(), pairs=pairs, starters=["s" * 72] * 4)
        pool = stage.symbols["books_start"] - stage.floor
        stage.cast(keeper, plain_of_size("FILLER", pool - len(file_of(keeper).data) - 80))
        stage.talk_to("A", 1, "Sam")
        assert stage.send(f"keep {'x' * 32}\r")[-1] == "VET: Kept"
        assert stage.send("keep another\r") == ["Sam: keep another"]
        assert {"talk", "marks", "books"} <= set(stage.parts_in_memory)
        stage.dismiss("The memory is too full")
        assert [memory.words for memory in stage.characters[0].memories] == ["x" * 32]


def test_on_tape(images):
    with vets(images) as stage:
        stage.talk_to("A", 1)  # Its parts are fetched while there is a disc to fetch them from.
        stage.escape()
        before = stage.character_bytes
        stage.bbc.feed("6*TAPE\rGOTO 100\r")
        stage.talk_to("A", 1)
        stage.dismiss("VET has a book, and books need a disc.")
        assert stage.character_bytes == before


def test_under_adfs(images):
    files = [*program_files(images, "standard"), file_of(reader()), BOOK]
    with Machine("master-adfs", disc=copy_to_adfs(make_disc(files, "VET")), printer=True) as bbc:
        bbc.boot()
        stage = RunningProgram(bbc, images.symbols("standard"))
        stage.load("A", "VET")
        stage.talk_to("A", 1)
        assert stage.send("hear pet299\r")[-1] == "VET: noise number 299"
