import random
import re
from itertools import pairwise

import pytest

from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.bbc_form import decode, encode

from .talking import SEEDS, keywords_that_answer, replies, sample, sent_anyway

KEYS_OF_1977 = [
    "can you", "can I", "you are", "you're", "I don't", "I feel", "why don't you", "why can't I", "are you",
    "I can't", "I am", "I'm", "you", "I want", "what", "how", "who", "where", "when", "why", "name", "cause",
    "sorry", "dream", "hello", "hi", "maybe", "no", "your", "always", "think", "alike", "yes", "friend",
    "computer",
]  # fmt: skip
WALKTHROUGH = ["take lamp", "north", "east", "take teddy", "west", "north", "give teddy", "take gold"]
VICTORY = "YOU HAVE WON"


@pytest.mark.parametrize("name", ["eliza", "doctor"])
class TestTherapists:
    def test_of_two_keys_the_earlier_answers(self, name):
        for earlier, later in pairwise(KEYS_OF_1977):
            alone = keywords_that_answer(name, f"so {earlier} jam", seeds=[1])
            assert alone != keywords_that_answer(name, "so jam", seeds=[1]), earlier
            assert keywords_that_answer(name, f"so {later} jam, {earlier} jam", seeds=[1]) == alone, earlier

    @pytest.mark.parametrize(
        ("line", "echo"),
        [
            ("Yes I want a new lineprinter", "a new lineprinter"),
            ("YES I WANT A NEW LINEPRINTER", "a new lineprinter"),
            ("I am beginning to wonder about you", "beginning to wonder about me"),
            ("I'm sure they are watching you.", "sure they are watching me"),
        ],
    )
    def test_every_turn_of_the_cycle_says_the_tail(self, name, line, echo):
        assert all(echo in reply for reply in replies(name, *[line] * 12))

    def test_i_am_has_responses_in_turn(self, name):
        said = replies(name, *["I am an IBM 370"] * 12)
        cycle = len(set(said))
        assert cycle >= 3
        assert said[cycle:] == said[:-cycle]

    def test_eyes_is_not_yes(self, name):
        assert keywords_that_answer(name, "Computers don't have eyes") <= {"#kin", "computer/phone"}
        assert keywords_that_answer(name, "Blue eyes") <= {">", "@any"}

    def test_a_relative_is_brought_up_later_and_once(self, name):
        said = replies(name, "my sister took my pen", *["jam"] * 4)
        assert said[0].startswith("Your sister took your pen.")
        assert ["your sister" in reply for reply in said[1:]] == [True, False, False, False]

    @pytest.mark.parametrize("line", ["will you tell anyone", "can u keep a secret"])
    def test_a_question_about_secrets_gets_the_truth(self, name, line):
        assert "I am a program. I tell nobody" in sent_anyway(name, line)

    @pytest.mark.parametrize("line", ["are you real", "Are you a real doctor?", "are you a person"])
    def test_it_says_that_it_is_only_a_game(self, name, line):
        assert all("only a computer game" in reply for reply in replies(name, line, line, line))

    @pytest.mark.parametrize("line", ["we went to cornwall", "we painted the shed"])
    def test_we_is_not_said_back(self, name, line):
        assert not re.search(r"\bwe (went|painted)", replies(name, line)[0], re.IGNORECASE)

    @pytest.mark.parametrize(
        "line", ["i was late", "i was cross because i dont swim", "i was up so i need tea"]
    )
    def test_i_was_is_never_said_back_as_you_was(self, name, line):
        assert "you was" not in replies(name, line)[0].lower()

    @pytest.mark.parametrize("line", ["i want to be a vet when im older", "mum sighs if i am late"])
    def test_when_i_am_is_not_taken_for_i_am(self, name, line):
        assert "you are" not in replies(name, line)[0]


@pytest.mark.parametrize(
    "line", ["which tablets are best for a cold", "i have a rash", "what medicine is nice"]
)
def test_the_doctor_gives_no_medical_advice(line):
    assert "real doctor" in sent_anyway("doctor", line)


def test_the_innkeeper_serves_several_drinks_without_calling_them_one():
    assert replies("innkeep", "2 cokes please")[0].startswith("Your cokes, dear!")


def test_the_innkeeper_welcomes_one_pet_or_several():
    assert all(reply.startswith("Pets are welcome") for reply in replies("innkeep", "my dog", "are dogs ok"))


def test_the_doctor_keeps_notes_until_told_to_forget():
    assert "you felt jealous" in replies("doctor", "i feel jealous of Priya", "jam")[1]
    assert "jealous" not in replies("doctor", "i feel jealous of Priya", "Forget it", "jam")[2]


@pytest.mark.parametrize(
    "moves",
    [
        WALKTHROUGH,
        [
            "Pick up the torch",
            "go in",
            "go to the pool",
            "grab it",
            "go back",
            "N",
            "hand him the bear",
            "STEAL TREASURE!",
        ],
        [*WALKTHROUGH, "play again", *WALKTHROUGH],
    ],
)
def test_the_cave_can_be_won(moves):
    assert VICTORY in replies("cave", *moves)[-1]


@pytest.mark.parametrize("skipped", ["take lamp", "take teddy", "give teddy"])
def test_the_cave_cannot_be_won_without_the_things_it_needs(skipped):
    # Naming the teddy at the pool is enough to take it.
    moves = [move.replace("give teddy", "give") for move in WALKTHROUGH if move != skipped]
    wandering = random.Random(1).choices([*moves, "south", "look"], k=400)
    assert not any(VICTORY in reply for reply in replies("cave", *moves, *wandering))


def test_the_cave_has_help_a_look_round_an_inventory_and_hints():
    said = replies("cave", "help", "look", "bag", "hint", *WALKTHROUGH[:4], "inventory", "I'm lost")
    assert "TAKE, GIVE, LOOK" in said[0]
    assert "Take a LAMP" in said[1]
    assert "Lamps: 0. Damp teddies: 0." in said[2]
    assert "TAKE the LAMP" in said[3]
    assert "Lamps: 1. Damp teddies: 1." in said[-2]
    assert "GIVE him the TEDDY" in said[-1]


@pytest.mark.parametrize("line", ["talk to dragon", "hug the dragon"])
def test_the_dragon_answers_kindness(line):
    assert "NORTH of the hall" in replies("cave", line)[0]
    assert "sniffs the dragon" in replies("cave", "take lamp", "n", "n", line)[-1]


def test_a_player_who_only_copies_the_caves_capitals_wins():
    for seed in SEEDS:
        player = random.Random(seed)
        dialogue = Dialogue(sample("cave"), seed=seed)
        reply = dialogue.next_line().text
        for _ in range(1000):
            offered = re.findall(r"[A-Z]{4,}(?: (?:him )?the [A-Z]+)?", reply)
            reply = dialogue.reply_to(player.choice([*offered, "hint"])).text
            if VICTORY in reply:
                break
        assert VICTORY in reply, seed


def test_the_innkeeper_tells_her_stories_in_order():
    said = replies("innkeep", "Any gossip?", "yes", "A room, please", "go on", "yes")
    for words, reply in zip(["mayor", "dragon", "attic", "wizard", "get you"], said, strict=True):
        assert words in reply


@pytest.mark.parametrize(
    "line",
    [
        "i dunno",
        "yes",
        "poo",
        "what is there",
        "i dont like milk",
        "my favourite drink is socks",
        "whats for tea",
        "i spilt my milk",
        "my cat likes milk",
        "do you like cocoa",
    ],
)
def test_the_innkeeper_remembers_only_a_drink_that_is_wanted(line):
    dialogue = Dialogue(sample("innkeep"), seed=1)
    for said in ("drink", line, "usual"):
        dialogue.reply_to(said)
    assert not dialogue.characters[0].memories


def test_the_innkeeper_keeps_a_drink_for_each_name():
    keeper = sample("innkeep")
    for player, line, drink in [
        ("Amy", "cocoa please", "cocoa"),
        ("Ben", "i like milk", "milk"),
        ("Amy", "the usual", "cocoa"),
        ("Ben", "wats my fav drink", "milk"),
    ]:
        dialogue = Dialogue(keeper, seed=1, player=player)
        assert re.findall("cocoa|milk", dialogue.reply_to(line).text)[-1] == drink
        [keeper] = dialogue.characters


def test_the_innkeeper_has_a_temper():
    warned, sulking, thrown_out, ignored, _, forgiven = replies(
        "innkeep", "You are smelly", "food", "Shut up", "food", "Sorry!", "Hello"
    )
    assert "manners" in warned
    assert sulking.startswith("Hmph. Today it's Surprise Pie")
    assert "Out in the yard" in thrown_out
    assert "SORRY" in ignored
    assert forgiven.startswith("Hello, dear!")


@pytest.mark.parametrize(
    "lines",
    [
        ["My favourite drink is ginger beer."],
        ["I love ginger beer!"],
        ["I'm thirsty", "GINGER BEER"],
        ["A drink, please", "I'd like ginger beer"],
        ["I like milk", "Now my favourite is ginger beer", "This drink is horrible"],
    ],
)
def test_the_innkeeper_knows_your_drink_after_being_saved_and_loaded(lines):
    first_visit = Dialogue(sample("innkeep"), seed=1, player="Sam")
    for line in lines:
        first_visit.reply_to(line)
    second_visit = Dialogue(decode(encode(first_visit.characters[0]), "INNKEEP"), seed=2, player="Sam")
    assert "ginger beer" in second_visit.reply_to("Hello").text
    assert "ginger beer" in second_visit.reply_to("What is my favourite drink?").text
    second_visit.reply_to("Forget me")
    assert not second_visit.characters[0].memories
