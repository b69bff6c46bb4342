"""People have files like those in version_1/. Never write those files again: make these tests pass."""

from pathlib import Path

import pytest

from talkback.character.formats.bbc_form import decode, encode
from talkback.character.formats.toml_form import read_toml, to_toml
from talkback.character.model import Character, Memory, Pair

FOLDER = Path(__file__).parent / "version_1"
CHARACTERS = {
    "plain": Character(
        "HELEN",
        ("I'm glad I've found you", 'Lend me £5, "friend"'),
        (
            Pair("can you*", "Perhaps I can"),
            Pair("boat ", "I have always wanted to sail"),
            Pair("I'm *", "@home, #1 + * & more"),
        ),
    ),
    "scripted": Character(
        "INNKEEP",
        ("Welcome",),
        (
            Pair("=drink", "tea/ginger beer"),
            Pair(">@start -cross #drink&please", "!Here is your $fav, $you @bar"),
            Pair("I like *", "So you like * =fav +friend &"),
        ),
        scripted=True,
        memories=(Memory("pet", "Rex the £1 dog"), Memory("fav", "ginger beer")),
    ),
}


@pytest.mark.parametrize("kind", CHARACTERS)
def test_the_bbc_file_is_read_and_written_as_ever(kind):
    data = (FOLDER / f"{kind}.bbc").read_bytes()
    assert decode(data, kind) == CHARACTERS[kind]
    assert encode(CHARACTERS[kind]) == data


@pytest.mark.parametrize("kind", CHARACTERS)
def test_the_toml_file_is_read_and_written_as_ever(kind):
    path = FOLDER / f"{kind}.toml"
    assert read_toml(path) == CHARACTERS[kind]
    assert to_toml(CHARACTERS[kind]) == path.read_text(encoding="utf-8")
