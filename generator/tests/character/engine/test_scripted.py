import pytest

from talkback.character.engine.dialogue import Dialogue
from talkback.character.model import Character, Memory, Pair

# Each case is its pairs as "Keyword|Response", then its exchanges as "heard|reply". None turns on chance.
CASES = {
    "alternatives are tried from the left": (["b /a *|<*>"], ["a one b two|<two>", "a bee|<bee>"]),
    "all parts, in any order": (["get &lamp|Got *"], ["lamps now get|Got now get", "get it|Starter"]),
    "groups": (
        ["#take|Took *", "#none|Never", "=take|Get/pick up", "=take|grab"],
        ["PICK UP IT|Took it", "getting it|Starter", "grab it|Starter", "=take|Starter"],
    ),
    "a tail Response needs a tail": (["why|Why *?"], ["why? Tell me|Starter", "why, so,|Why so?"]),
    "the tail is only said when asked for": (["why*|Because"], ["why not|Because"]),
    "the tail ends with its sentence": (["is|<*>"], ["It is 3.5, I think... no|<3.5, you think>"]),
    "a catch-all takes the whole line": (["@any|<*>"], ["My hat! Oh|<your hat>"]),
    "in turn": ([">a|1", "b|x", ">a|2", ">a|!3"], ["a|1", "a|2", "a|3", "a|1", "a|2", "a|1"]),
    "in turn, among the usable": ([">a|1 *", ">a|2"], ["a|2", "a|2", "a x|1 x", "a x|1 x", "a x|2"]),
    "a lone Response may repeat": (["a|1"], ["a|1", "a|1", "b|Starter"]),
    "once": (["a|!1", "@any|2"], ["a|1", "a|2"]),
    "topics": (["@start go|In @cave", "@cave go|Out @start"], ["go|In", "go|Out", "go|In"]),
    "flags": (["+on a|Off -on", "-on a|On +on"], ["a|On", "a|Off", "a|On"]),
    "a remark acts at once": (["a|Oh. +x &", "+x|Yes"], ["a|Oh. Yes", "b|Yes"]),
    "a remark alone gets a Starter": (["a|Oh.&"], ["a|Oh. Starter"]),
    "a Keyword is tried once a reply": (["a|1 &", "a|1 &", "a |2"], ["a|1 2"]),
    "pairs passed before a remark stay passed": (["+x|Early", "a|+x &", "+x|Late"], ["a|Late"]),
    "memories": (
        ["like|Noted =fav", "+fav bye|Bye -fav", "what|$fav, $you"],
        ["what|Starter", "I like my tea.|Noted", "what|your tea, Kay", "bye|Bye", "what|Starter"],
    ),
    "a memory is cut at 32": (["a |Ok =m", "b|$m"], [f"a {'x' * 30} yy|Ok", f"b|{'x' * 30}"]),
    "an empty reply gets a Starter": (["a |Ok =m", "b|-m $m"], ["a x|Ok", "b|Starter"]),
    "forgetting all": (
        ["a |Ok =m +f", "z|Gone -all", "-m -f|None"],
        ["a x|Ok", "b|Starter", "z|Gone", "b|None"],
    ),
    "a long reply is cut": (["a |* * *"], [f"a {'x' * 71}|{'x' * 71} {'x' * 71}"]),
}


def talk_to(pairs, **others):
    pairs = [Pair(*pair.split("|")) for pair in pairs]
    return Dialogue(Character("TEST", ["Starter"], pairs, scripted=True, **others), seed=1, player="Kay")


@pytest.mark.parametrize(("pairs", "exchanges"), CASES.values(), ids=CASES)
def test_case(pairs, exchanges):
    dialogue = talk_to(pairs)
    heard = [exchange.split("|")[0] for exchange in exchanges]
    assert [f"{line}|{dialogue.reply_to(line).text}" for line in heard] == exchanges


@pytest.mark.parametrize(
    ("heard", "tail"),
    [
        ("say you are wrong", "I am wrong"),
        ("say they are late and I am not", "they are late and you are not"),
        ("say why do you ask", "why do I ask"),
        ("say you hate me", "I hate you"),
        ("say I wonder about you", "you wonder about me"),
        ("say I Told you twice", "you Told me twice"),
        ("say I owe you A pound", "you owe me A pound"),
        ("say you, sir", "me, sir"),
        ("say without you knowing", "without me knowing"),
        ("say to, you know", "to, I know"),
        ("tell you twice", "me twice"),
    ],
)
def test_better_swaps(heard, tail):
    assert talk_to(["say/tell|*"]).reply_to(heard).text == tail


def test_a_catch_all_waits_until_something_is_heard():
    assert talk_to(["@any|Caught"]).next_line().text == "Starter"


def test_the_last_answer_is_left_out_even_after_a_starter():
    dialogue = talk_to(["a|1", "a|2"])
    replies = [dialogue.reply_to(line).text for line in "ab" * 10]
    assert "".join(replies[::2]) in ("12" * 5, "21" * 5)


def test_a_sixteenth_flag_is_ignored_until_there_is_room():
    fifteen = " ".join(f"+f{n}" for n in range(15))
    dialogue = talk_to([f"a|{fifteen} &", "b|-f0 &", "@any|+more &", "+more|On", "-more|Off"])
    assert [dialogue.reply_to(line).text for line in "ab"] == ["Off", "On"]


def test_a_ninth_memory_is_ignored_and_a_renewed_one_goes_last():
    dialogue = talk_to(["a |Ok =more =m0"], memories=[Memory(f"m{n}", "old") for n in range(8)])
    dialogue.reply_to("a new")
    assert dialogue.characters[0].memories == (
        *(Memory(f"m{n}", "old", "Kay") for n in range(1, 8)),
        Memory("m0", "new", "Kay"),
    )


def test_a_restart_keeps_only_the_memories():
    dialogue = talk_to(["@start -f a |!First =m +f @on", "b|$m"])
    assert dialogue.reply_to("a tea").text == "First"
    dialogue.restart()
    assert [dialogue.reply_to(line).text for line in ("b", "a milk")] == ["tea", "First"]


def test_a_reply_says_how_it_came_about():
    line = talk_to(["a|$m", "@any|!Hm &", ">a |So * =m @bar"]).reply_to("a my tea")
    assert line.pairs == (1, 2)
    assert line.reasons == (
        'pair 1, Keyword "a": passed over, as its Response needs the memory m',
        'pair 2, Keyword "@any": takes any line; said only once; a remark, so the search goes on',
        'pair 3, Keyword ">a ": found; the next Response in turn; the tail is "your tea"; '
        'remembers m as "your tea"; goes to topic bar',
    )
