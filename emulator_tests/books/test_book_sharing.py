"""Two characters with books share the BBC's memory, and its disc."""

from dataclasses import replace

import pytest

from books.test_book_faults import PETS, reader
from support.long_characters import LONGEST_PLAYER, fullest_character
from support.running_program import file_of, with_printer
from talkback.build.books import with_books_apart
from talkback.build.room import pools
from talkback.character import limits
from talkback.character.books.reader import make_book
from talkback.character.check.room import room_findings


def shortened(character, by):
    pairs = []
    for pair in character.pairs:
        cut = min(by, len(pair.response) - 1)
        pairs.append(replace(pair, response="r" * (len(pair.response) - cut)))
        by -= cut
    return replace(character, pairs=pairs)


@pytest.mark.parametrize("over", [0, 1])
def test_check_knows_to_the_byte_whether_two_can_talk(images, over):
    full = fullest_character("FULL", limits.STANDARD_PAIRS)
    vet = replace(full, name="VET", pairs=(*reader().pairs, *full.pairs[3:]), more_marks=True, books=(PETS,))
    excess = len(file_of(vet).data) + len(file_of(full).data) - pools("standard")["books"]
    other = shortened(full, excess - over)
    (finding,) = room_findings([vet, other], pools)
    assert f"{'cannot' if over else 'can'} talk together on a Model B" in finding.message
    with with_printer(images, "standard", "b") as stage:
        stage.cast(vet, other)
        before = stage.character_bytes
        said = stage.watch(1, LONGEST_PLAYER)
        assert bool(said) != bool(over)
        if over:
            stage.dismiss("The memory is too full")
            assert stage.character_bytes == before


def test_each_reads_its_own_book_though_both_had_one_name(images):
    nurse = replace(reader("NURSE"), books=(make_book("pets", "Pet,Says\npet1,moo\n", "pets.csv"),))
    with with_printer(images, "standard", "b") as stage:
        stage.cast(*with_books_apart([reader(), nurse], lambda _: None))
        for side, answer in (("A", "VET: noise number 1"), ("B", "NURSE: moo")):
            stage.talk_to(side, 1)
            assert stage.send("hear pet1\r")[-1] == answer
            stage.escape()
