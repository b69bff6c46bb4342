"""People have files like those in version_2/. Never write those files again: make these tests pass."""

from pathlib import Path

import pytest

from talkback.character.formats.bbc_form import decode, encode
from talkback.character.formats.toml_form import read_toml, to_toml
from talkback.character.model import Character, Memory, Pair

FOLDER = Path(__file__).parent / "version_2"
CHARACTERS = {
    "owners": Character(
        "INNKEEP",
        ("Welcome",),
        (Pair("I like *", "So you like * =fav"),),
        scripted=True,
        memories=(
            Memory("fav", "tea", "Amy B."),
            Memory("pet", "Rex", "Amy B."),
            Memory("fav", "pop", "YOU"),
        ),
    ),
    "more_marks": Character(
        "TILL",
        ("Hello",),
        (
            Pair("=num", "#n/one/two"),
            Pair("@start @a %sum<9 <#num * pies>", "%sum+$1*2 =last=$2 5^*$1 is %sum >thanks"),
        ),
        scripted=True,
        more_marks=True,
    ),
    "forgiving": Character("HELEN", ("Hi",), (Pair("my friend*", "Your friend"),), forgiving=True),
    "forgetful": Character("DOCTOR", ("Next",), (Pair("I feel ", "Why *? =mood"),), True, forgetful=True),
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
