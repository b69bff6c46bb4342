"""The book's file on the host. emulator_tests/books shows that the BBC finds the same rows in it."""

from pathlib import Path

import pytest

from talkback.character.books.book_file import decode_book
from talkback.character.books.compiler import compile_book
from talkback.character.books.layout import sound
from talkback.character.books.reader import make_book, read_book
from talkback.host.errors import TalkbackError

SAMPLES = Path(__file__).with_name("format_1")
PETS = read_book(SAMPLES / "pets.csv")


def test_a_file_of_format_1_is_still_read():
    assert decode_book((SAMPLES / "pets.bbc").read_bytes(), "PETS+") == PETS
    assert decode_book((SAMPLES / "hills.bbc").read_bytes(), "HILLS+").row_count == 3


def test_a_file_of_format_2_is_still_read_and_written():
    kept = (SAMPLES.with_name("format_2") / "hills.bbc").read_bytes()
    # Another zlib may pack the CSV at the end differently.
    all_but_the_source = slice(24, int.from_bytes(kept[20:23], "little"))
    assert compile_book(decode_book(kept, "HILLS+"))[all_but_the_source] == kept[all_but_the_source]


def test_every_damaged_byte_and_every_cut_is_noticed():
    data = compile_book(PETS)
    for at in range(len(data)):
        for spoilt in (data[:at], data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]):
            with pytest.raises(TalkbackError, match=r"PETS\+: this book is damaged"):
                decode_book(spoilt, "PETS+")


def test_a_later_version_is_named():
    data = compile_book(PETS)
    with pytest.raises(TalkbackError, match="needs a newer Talkback"):
        decode_book(sound(data[:4] + b"\3" + data[5:7]) + data[8:], "PETS+")


def test_size_keeps_in_step_with_the_rows_even_when_the_names_start_alike():
    def size(rows):
        text = "Name,Kind\n" + "".join(f"The Great Number {n},kind {n % 7}\n" for n in range(rows))
        return len(compile_book(make_book("big", text, "big.csv")))

    assert size(5000) < 11 * size(500)
