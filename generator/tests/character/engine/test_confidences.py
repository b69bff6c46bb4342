from dataclasses import replace

import pytest

from talkback.character import limits
from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats import layout
from talkback.character.formats.bbc_form import decode, encode
from talkback.character.formats.toml_form import from_toml, to_toml
from talkback.character.model import Character, Memory, Pair
from talkback.host.errors import TalkbackError

PAIRS = [Pair("like", "Noted =fav"), Pair("forget", "Gone -all"), Pair("+fav", "$fav")]
KEEPER = Character("KEEPER", ["Starter"], PAIRS, scripted=True)
OLD = replace(KEEPER, memories=[Memory("fav", "tea")])


def visit(character, person, *lines):
    """What is said, and the character as it comes back from a file."""
    dialogue = Dialogue(character, seed=1, player=person)
    said = [dialogue.reply_to(line).text for line in lines]
    return said, decode(encode(dialogue.characters[0]), "the file")


def test_each_person_hears_only_their_own_memory():
    keeper = KEEPER
    for person, drink in [("Amy", "tea"), ("Am", "milk"), ("Amy B", "cola")]:
        said, keeper = visit(keeper, person, "hello", f"I like {drink}")
        assert said == ["Starter", "Noted"]
    assert [visit(keeper, person, "hi")[0] for person in ("AMY", "am", "amy b", "")] == [
        ["tea"], ["milk"], ["cola"], ["Starter"]
    ]  # fmt: skip
    assert visit(keeper, "Am", "forget")[1].memories == (
        Memory("fav", "cola", "Amy B"),
        Memory("fav", "tea", "Amy"),
    )


def test_a_memory_with_no_owner_goes_to_the_first_person_who_talks():
    watched = Dialogue(OLD, Character("OTHER", ["Hi"]), seed=1, player="Ben")
    assert [watched.next_line().text for _ in range(3)] == ["Starter", "Hi", "tea"]
    assert watched.characters[0] == OLD
    said, keeper = visit(OLD, "Amy", "hello")
    assert (said, visit(keeper, "Ben", "hello")[0]) == (["tea"], ["Starter"])


def test_what_one_character_passes_to_another_stays_with_the_person():
    dialogue = Dialogue(Character("ECHO", ["Hi"], [Pair("say*", "I like")]), KEEPER, seed=1, player="Amy")
    dialogue.reply_to("say Priya")
    dialogue.next_line()
    assert dialogue.characters[1].memories == (Memory("fav", "Priya", "Amy"),)


def test_a_forgetful_character_keeps_nothing_past_a_dialogue_or_a_restart():
    forgetful = replace(KEEPER, forgetful=True)
    assert visit(forgetful, "", "I like tea", "so") == (["Noted", "tea"], forgetful)
    dialogue = Dialogue(forgetful, seed=1)
    dialogue.reply_to("I like tea")
    dialogue.restart()
    assert dialogue.reply_to("so").text == "Starter"


def test_the_first_to_come_are_forgotten_when_there_is_no_room():
    keeper = KEEPER
    for number in range(30):
        _, keeper = visit(keeper, f"Kid {number}", "I like cocoa")
    assert [memory.owner for memory in keeper.memories] == [f"Kid {n}" for n in range(29, 10, -1)]


def test_the_fullest_memories_of_version_1_are_claimed_whole_for_14_bytes():
    full = replace(KEEPER, memories=[Memory(f"memory{n}", "x" * 32) for n in range(limits.MAX_MEMORIES)])
    _, claimed = visit(full, "Twelve chars", "hello")
    assert (len(claimed.memories), len(encode(claimed)) - len(encode(full))) == (8, 14)


@pytest.mark.parametrize(
    ("character", "version"),
    [
        (KEEPER, 1),
        (OLD, 1),
        (visit(KEEPER, "Amy", "I like tea", "forget")[1], 1),
        (visit(OLD, "Amy", "hello")[1], 2),
        (replace(KEEPER, forgetful=True), 2),
    ],
)
def test_whatever_can_be_is_saved_as_version_1(character, version):
    assert encode(character)[layout.AT_VERSION] == version


@pytest.mark.parametrize("owner", ["Amy B.", 'a"b\\', "£5", "[x]", "#", "memories"])
def test_any_name_survives_toml(owner):
    character = replace(KEEPER, memories=[Memory("fav", "tea", owner)])
    assert from_toml(to_toml(character)) == character


@pytest.mark.parametrize(
    ("memories", "message"),
    [
        ('[memories.Amy]\na = "x"\n[memories.AMY]\na = "y"', "two memories are called"),
        ('[memories]\na = "x"\n[memories.Amy]\nb = "y"', "some memories have an owner and some have none"),
        ('[memories.Thirteenchars]\na = "x"', "the most is 12"),
        ('[memories.""]\na = "x"', "name is blank"),
        ('[memories.Amy.Ben]\na = "x"', "should be text"),
        ("".join(f'[memories.p{n}]\na = "{"x" * 32}"\n' for n in range(9)), "room for 342"),
        ("".join(f'[memories.p{n}]\na = "x"\n' for n in range(900)), "far more memories"),
    ],
    ids=lambda text: text[:24],
)
def test_wrong_memories_are_explained(memories, message):
    with pytest.raises(TalkbackError, match=message):
        from_toml(f'name = "A"\n{memories}')
