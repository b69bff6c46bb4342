"""How often a reply goes to the disc. Each read takes about a third of a second."""

from dataclasses import replace
from pathlib import Path

import pytest

from support.running_program import disc_of, file_of, with_printer
from talkback.build.books import book_files
from talkback.character.books.book_file import decode_book
from talkback.character.books.reader import make_book
from talkback.character.model import Character, Pair

FORMAT_1 = Path(__file__).parents[2] / "generator/tests/character/books/format_1/hills.bbc"
PETS = make_book("pets", "Pet,Says\n" + "".join(f"pet{n} cub,noise {n}\n" for n in range(100)), "pets.csv")
CYCLES_OF_ITS_FIRST_INSTRUCTION = 3


def reader(book, *pairs):
    pairs = [Pair("=b", f"<{book.name}"), *(Pair(*pair) for pair in pairs)]
    return Character("READER", ["Starter"], pairs, scripted=True, more_marks=True, books=(book,))


@pytest.fixture(scope="module")
def stage(images):
    with with_printer(images, "standard") as stage:
        yield stage


def reply_and_probes(stage, line):
    stage.bbc.start_profile()
    reply = stage.send(line + "\r")[-1].removeprefix("READER: ")
    cycles = stage.bbc.stop_profile().get(stage.symbols["row_at"], 0)
    return reply, cycles // CYCLES_OF_ITS_FIRST_INSTRUCTION


def test_the_book_is_left_alone_unless_the_rest_of_the_keyword_is_there(stage):
    keywords = ["#b&noise", "#b * loud", "#b is big", "#b.says&#n", "<#b sings>", "#b/#b.says&why"]
    stage.cast(reader(PETS, *((keyword, "$1.says") for keyword in keywords)))
    stage.talk_to("A", 1)
    assert reply_and_probes(stage, "my pet7 cub is small") == ("Starter", 0)
    assert not stage.bbc.peek(stage.symbols["book_handle"])[0]
    assert reply_and_probes(stage, "my pet7 cub is big")[0] == "noise 7"


def test_a_name_is_looked_up_once_and_other_words_not_at_all(stage):
    stage.cast(reader(PETS, *((f"#b {word}", "$1.says") for word in ("can", "we", "all", "see", "is", "so"))))
    stage.talk_to("A", 1)
    reply, probes = reply_and_probes(stage, "can we all see if it is pet7 cubs so that we know")
    assert reply == "noise 7" and 1 <= probes <= 2


def test_a_book_of_format_1_is_read(stage):
    hills = decode_book(FORMAT_1.read_bytes(), "HILLS+")
    character = reader(hills, ("#b", "$1.hill: $1.height"))
    (book,) = book_files([character])
    files = [*stage.program_files, file_of(character), replace(book, data=FORMAT_1.read_bytes())]
    stage.bbc.insert_disc(disc_of(*files))
    stage.load_only("READER")
    stage.talk_to("A", 1)
    replies = [
        reply_and_probes(stage, line)[0] for line in ("I go up Snowdon", "a tor", "Yr Wyddfa", "a hill")
    ]
    assert replies == ["Yr Wyddfa: 1,085", "tor: 85", "Yr Wyddfa: 1,085", "Starter"]
