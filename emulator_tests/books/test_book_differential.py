"""The BBC must find in a book's file the rows that Python finds in its table."""

import pytest

from books.awkward_books import awkward_reader
from replies.comparison import Comparison
from replies.guard import KernelGuard, bytes_run
from support.running_program import with_printer
from talkback.build import BUILDS
from talkback.character.books.reader import read_book
from talkback.character.model import Character, Pair
from talkback.character.resources import SAMPLES


@pytest.mark.soak
@pytest.mark.parametrize("build", BUILDS)
def test_generated_books_and_lines(images, build, soak):
    with with_printer(images, build) as stage:
        stage.bbc.limit = 300
        guard, replies = KernelGuard(stage), []
        first = 1000 * stage.symbols["tube"]
        for seed in range(first, first + (40 if soak else 2)):
            character, lines = awkward_reader(seed)
            stage.cast(character)
            comparison = Comparison(stage, [character], seed + 1)
            comparison.talk_to("A", lines)
            replies += comparison.replies
        assert sum(not reply.starter for reply in replies) > len(replies) / 3
        assert not guard.stray_writes() and not guard.undocumented_opcodes()
        code = set(range(stage.symbols["try_book"], stage.symbols["books_end"]))
        # A twelfth of it is messages and tables.
        assert len(code - bytes_run(stage)) < (0.12 if soak else 0.2) * len(code)


@pytest.mark.soak
@pytest.mark.parametrize(("name", "column"), [("words", "kind"), ("lands", "capital"), ("roads", "way")])
def test_the_names_in_the_shipped_books(images, name, column, soak):
    book = read_book(SAMPLES / "library" / f"{name}.csv")
    pairs = (Pair("=b", f"<{name}"), Pair("#b", f"$1: $1.{column}"))
    character = Character("READER", ("None",), pairs, scripted=True, more_marks=True, books=(book,))
    names = [key for in_column, key in book.index if in_column == book.columns[0]]
    with with_printer(images, "standard") as stage:
        stage.cast(character)
        Comparison(stage, [character], 1).talk_to("A", names[:: 7 if soak else len(names) // 8])
