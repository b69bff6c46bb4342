import pytest

from talkback.character.model import Character, Memory, Pair
from talkback.host.errors import TalkbackError


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  CAN   You", "can you"),
        ("boat   ", "boat "),
        ("boat*  ", "boat*"),
        ("boat   * ", "boat *"),
        ("i I'M i've i'll i'd", "I I'm I've I'll I'd"),
        ("i's hi i-spy (i)", "i's hi i-spy (I)"),
        ("**", "**"),
        (" " * 9 + "x" * 31 + "*  ", "x" * 31 + "*"),
    ],
)
def test_keywords_are_stored_as_the_rules_say(typed, stored):
    assert Pair(typed, "x").keyword == stored


def test_names_and_lines_are_stored_as_the_rules_say():
    character = Character(
        "r2d2", ["  Hello   THERE "], [Pair("a", ' £5,  "Sir" ')], memories=[Memory("Pet", " Rex ")]
    )
    assert (character.name, character.starters) == ("R2D2", ("Hello THERE",))
    assert character.pairs[0].response == '£5, "Sir"'
    assert (character.memories[0].name, character.memories[0].words) == ("pet", "Rex")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Pair("  ", "x"), "Keyword is blank"),
        (lambda: Pair(" * ", "x"), "only a"),
        (lambda: Pair("x" * 32 + " ", "x"), "33 characters long; the most is 32"),
        (lambda: Pair("x", "x" * 73), "73 characters long; the most is 72"),
        (lambda: Pair("x", " "), "Response is blank"),
        (lambda: Pair("x", "a`b"), "grave accent"),
        (lambda: Pair("x\x7f", "a"), "control code"),
        (lambda: Character(""), "name is blank"),
        (lambda: Character("2B"), "start with a letter"),
        (lambda: Character("BOB\n"), "only letters and digits"),
        (lambda: Character("ABCDEFGH"), "the most is 7"),
        (lambda: Character("A", ["x"] * 5), "5 Starters"),
        (lambda: Character("A", pairs=[Pair("a", "b")] * 122), "122 pairs"),
        (lambda: Character("A", pairs=[Pair("a/", "b")], scripted=True), "pair 1: "),
        (lambda: Memory("a", "x" * 33), "the most is 32"),
        (lambda: Character("A", memories=[Memory(f"m{n}", "x") for n in range(9)]), "9 memories"),
        (lambda: Character("A", memories=[Memory("a", "x"), Memory("A", "y")]), "two memories"),
    ],
)
def test_what_the_bbc_cannot_hold_is_refused(make, message):
    with pytest.raises(TalkbackError, match=message):
        make()
