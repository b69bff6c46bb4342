"""A character means the same to Python and to the BBC, whichever of them wrote the file."""

from dataclasses import replace

import pytest

from support.running_program import BOTH_BUILDS, booted, file_of
from talkback.character.formats.bbc_form import decode
from talkback.character.model import Character, Memory, Pair
from talkback.media.disc import read_disc

PRINTABLE = "".join(map(chr, range(33, 127))).replace("`", "£")
AWKWARD = Character(
    "Z9",
    [PRINTABLE[:47], PRINTABLE[47:], "*CAT", '"'],
    [
        Pair(PRINTABLE[:32], "x"),
        Pair("I'm *", 'She said "no", twice'),
        Pair("die ", "£5 | 50% #1_"),
        Pair("?", "REM :PRINT"),
    ],
)
SCRIPTED = Character(
    "INN", ["Hello"], [Pair(">@bar -cross ale/tea", "!$drink? @start &")], True, [Memory("drink", "Hot Tea")]
)


def saved(bbc, name):
    return decode(next(file.data for file in read_disc(bbc.read_disc()) if file.name == name), name)


@pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)
def test_typed_on_the_bbc_and_read_in_python(images, model, build):
    with booted(images, model, build) as game:
        bbc = game.bbc
        bbc.feed("11z9\r4")
        for starter in AWKWARD.starters:
            bbc.feed(f"3{starter}\r")
        bbc.feed("1")
        for pair in AWKWARD.pairs:
            bbc.feed(f"3{pair.keyword}\r{pair.response}\r")
        game.escape()
        bbc.feed("4A")
        assert saved(bbc, "Z9") == AWKWARD


@pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)
def test_written_in_python_and_shown_and_saved_again_on_the_bbc(images, model, build):
    with booted(images, model, build, [file_of(AWKWARD), file_of(SCRIPTED)]) as game:
        bbc = game.bbc
        game.load("A", AWKWARD.name)
        game.load("B", SCRIPTED.name)
        bbc.feed("11COPYA\r2COPYB\r3")
        for pair in AWKWARD.pairs:
            assert f"Keyword {pair.keyword.strip()}" in bbc.screen
            assert f"Response {pair.response}" in bbc.screen
            bbc.press("RIGHT")
        game.escape()
        bbc.feed("4A4B")
        assert saved(bbc, "COPYA") == replace(AWKWARD, name="COPYA")
        assert saved(bbc, "COPYB") == replace(SCRIPTED, name="COPYB")
