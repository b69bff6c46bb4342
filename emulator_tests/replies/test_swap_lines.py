"""A line added to the swap table works or is refused, and alike on the BBC and in Python."""

import pytest

from support.running_program import with_printer
from talkback.character.engine.dialogue import Dialogue
from talkback.character.engine.swaps import parse_swaps
from talkback.character.model import Character, Pair
from talkback.character.resources import BASIC_SOURCE
from talkback.host.errors import TalkbackError

ECHO = Character("ECHO", ["Well?"], [Pair("say*", "So")])
LINE = "say cat, dog, Mr. Cow and me"
REFUSED = (
    "cat -> dog", "cat->dog", "cat --> dog", "cat => dog", "cat <> dog", "cat <-> dog", "cat <= dog",
    "cat := dog", "cat ~> dog", "cat == dog", "cat >> dog", "cat* > dog", "(cat) > dog", ":) > :(",
    "cat - dog", "ME > moi", "I am > you are", "me = you", "cat > " + "d" * 27,
)  # fmt: skip
WORKING = {
    "cat>dog": "So dog, dog, Mr. Cow and you",
    '"CAT = dog"': "So dog, CAT, Mr. Cow and you",
    "cat > dog, cow = pig": "So dog, dog, Mr. pig and you",
    "Mr. > Mister": "So cat, dog, Mister Cow and you",
    "cat = :)": "So :), dog, Mr. Cow and you",
    "me = dog": "So cat, me, Mr. Cow and you",
    "meow > purr": "So cat, dog, Mr. Cow and you",
}


def in_python(item):
    return parse_swaps((BASIC_SOURCE / "swaps.bas").read_text(encoding="utf-8") + f"DATA {item}\n")


def rejoin_with(stage, item):
    stage.bbc.press("ESCAPE")
    stage.bbc.feed("6")
    stage.bbc.feed(f"9500 DATA {item}\rGOTO 100\r")


@pytest.fixture(scope="module")
def stage(images):
    with with_printer(images, "standard") as stage:
        stage.cast(ECHO)
        yield stage


@pytest.mark.parametrize("item", REFUSED)
def test_a_swap_that_would_do_nothing_is_refused(stage, item):
    with pytest.raises(TalkbackError, match="swap"):
        in_python(item)
    rejoin_with(stage, item)
    assert item[:30] in stage.bbc.screen or "~" in item  # MODE 7 has no tilde.
    stage.dismiss("That swap is left out")


@pytest.mark.parametrize(("item", "reply"), WORKING.items())
def test_a_swap_that_is_accepted_works(stage, item, reply):
    assert Dialogue(ECHO, seed=1, swaps=in_python(item)).reply_to(LINE).text == reply
    rejoin_with(stage, item)
    stage.talk_to("A", 1)
    assert stage.send(LINE + "\r")[-1] == f"ECHO: {reply}"
