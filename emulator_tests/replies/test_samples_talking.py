"""The samples, loaded from the built discs, say what Python says."""

import pytest
from click.testing import CliRunner

from replies.comparison import NEXT, Comparison
from support import workloads
from talkback.character.resources import SAMPLES
from talkback.cli import chat

COUPLES = [("astro", "bomb"), ("helen", "ron"), ("caller", "spy"), ("joker", "stooge"), ("eliza", "innkeep")]
VISITS = {
    "eliza": ["Yes I want a new lineprinter", "I am beginning to wonder about you", "My eyes hurt"],
    "doctor": [
        "My name is Sam",
        "I am sad that you are late",
        "I want my tea",
        "Hm",
        "Hm",
        "i feel jelous",
        "Hm",
    ],
    "cave": [*workloads.CAVE_WALK],
    "innkeep": ["A drink", "COCOA!", "You smelly goat", "Any gossip?", "Sorry", "The usual"],
}
PROMISES = {
    "eliza": ["a new lineprinter", "about me"],
    "doctor": ["You want your tea", "You feel jelous"],
    "cave": ["YOU HAVE WON"],
    "innkeep": ["Your cocoa", "Hmph. The mayor", "As if I'd forget: cocoa!"],
}


def test_every_sample_is_tried():
    assert {name for couple in COUPLES for name in couple} | VISITS.keys() == {
        path.stem for path in SAMPLES.glob("*.toml")
    }


@pytest.mark.soak
def test_chat_gives_the_dialogue_that_the_bbc_gives(stage, soak):
    turns = 200 if soak else 14
    for seed, couple in zip([1, 7, 65536, 123456789, 2**31 - 1], COUPLES, strict=True):
        stage.load_only(*(name.upper() for name in couple))
        printed = stage.watch(seed)
        for _ in range(turns - 1):
            printed += stage.next_line()
        files = [str(SAMPLES / f"{name}.toml") for name in couple]
        result = CliRunner().invoke(chat.command, [*files, "--seed", str(seed), "--turns", str(turns)])
        assert printed == result.stdout.splitlines()


@pytest.mark.soak
def test_the_scripted_samples_answer_you_and_a_plain_character(stage, soak):
    for name, lines in VISITS.items():
        characters = [workloads.sample(name), workloads.sample("bomb")]
        if len(characters[0].pairs) > stage.symbols["max_pairs"]:
            continue
        stage.load_only(name.upper(), "BOMB")
        comparison = Comparison(stage, characters, seed=3, player="Kit")
        comparison.talk_to("A", lines + (workloads.long_lines_for(characters[0]) if soak else []))
        for words in PROMISES[name]:
            assert any(words in reply.text for reply in comparison.replies), words
        comparison.watch([NEXT] * (100 if soak else 5))
