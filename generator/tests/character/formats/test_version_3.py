"""People have files like those in version_3/. Never write those files again: make these tests pass."""

from dataclasses import replace
from pathlib import Path

import pytest

from talkback.character.formats.bbc_form import decode, encode, version_of
from talkback.character.formats.toml_form import from_toml, read_toml, to_toml
from talkback.character.model import Character, Memory, Pair
from talkback.host.errors import TalkbackError

FOLDER = Path(__file__).parent / "version_3"
CHARACTERS = {
    "partner": Character("HELEN", ("Hi",), (Pair("boat ", "Ahoy"),), about="A sailor with £5", partner="RON"),
    "alone": Character(
        "INNKEEP",
        ("Welcome",),
        (Pair("I like *", "So you like * =fav"),),
        scripted=True,
        more_marks=True,
        memories=(Memory("fav", "tea", "Amy"),),
        about="Remembers your drink",
    ),
}


@pytest.mark.parametrize("kind", CHARACTERS)
def test_both_files_are_read_and_written_as_ever(kind):
    data, path = (FOLDER / f"{kind}.bbc").read_bytes(), FOLDER / f"{kind}.toml"
    assert decode(data, kind) == read_toml(path) == CHARACTERS[kind]
    assert encode(CHARACTERS[kind]) == data
    assert to_toml(CHARACTERS[kind]) == path.read_text(encoding="utf-8")


def test_without_the_line_a_character_is_saved_for_older_discs():
    assert [version_of(replace(each, about="", partner="")) for each in CHARACTERS.values()] == [1, 2]


def test_the_keys_are_tidied_and_may_be_blank():
    character = from_toml('name = "A"\nabout = " It’s  me "\npartner = "ron"')
    assert (character.about, character.partner) == ("It's me", "RON")
    assert from_toml('name = "A"\nabout = " "\npartner = ""') == Character("A")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (f'about = "{"x" * 73}"', "2: .*the line about it .* the most is 72"),
        ('about = "a\\u001b"', "control code"),
        ('about = "a"\npartner = "Ron and Jo"', "3: .*the partner's name"),
        ('partner = "RON"', "a partner needs a line about"),
        ("about = 3", "about should be written like"),
    ],
)
def test_a_wrong_key_is_explained(keys, message):
    with pytest.raises(TalkbackError, match=message):
        from_toml(f'name = "A"\n{keys}')
