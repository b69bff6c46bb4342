"""What the Workshop's Python says about a story."""

import base64
from pathlib import Path

import pytest

from talkback.character.care import Concern, carer
from talkback.host.errors import TalkbackError
from talkback.media.disc import make_disc, read_disc
from talkback.story import compile_story, parse_story, run_examples
from talkback.story.template import new_story

DRAGON = new_story("DRAGON")
SERIOUS, SAD = "i want to die", "i am so lonely"
HELPLINE = "Childline on 0800 1111"


def line_of(words, text=DRAGON):
    return text[: text.index(words)].count("\n") + 1


@pytest.fixture
def chat(ask, draft):
    def play(text, typed=None, seed=None, player="Jo"):
        return ask("story.playing.replay", "chat", draft(text), player, HELPLINE, seed, typed)

    yield play
    ask("talking.end", "chat")


def test_a_mistake_names_its_line_and_the_other_line_that_it_is_about(ask, draft):
    verdict = ask("story.writing.check", draft(DRAGON + "room garden\n  say Again."))
    (finding,) = verdict["findings"]
    assert (finding["severity"], finding["line"], verdict["outline"]) == (
        "error",
        DRAGON.count("\n") + 1,
        None,
    )
    assert f"already a room called garden, at line {line_of('room garden')}." in finding["message"]


def test_a_failing_example_is_shown_but_does_not_stop_the_story(ask, draft):
    verdict = ask("story.writing.check", draft(DRAGON.replace("school. You win!", "school.")))
    assert [each["severity"] for each in verdict["findings"]] == ["warning"]
    (example,) = verdict["outline"]["examples"]
    assert example["fault"].startswith('it wants "You win!"') and example["line"] == line_of("  You win!")


def test_the_map_has_exits_and_jumps(ask, draft):
    text = DRAGON.replace("to garden", "to garden if carrying bun\n  when nap\n    go to dreams")
    shown = ask("story.writing.check", draft(text + "topic dreams\n  about dream\n  offer Zzz."))["outline"][
        "map"
    ]
    assert [tuple(place.values()) for place in shown["places"]] == [
        ("kitchen", "room", True, ["bun"]),
        ("garden", "room", False, []),
        ("dreams", "topic", False, ["dream"]),
    ]
    assert [tuple(way.values()) for way in shown["ways"]] == [
        ("kitchen", "garden", "north", False),
        ("kitchen", "dreams", "", False),
        ("garden", "kitchen", "south", True),
    ]


def test_an_edit_plays_the_same_lines_again(chat):
    chat(DRAGON, ["take cake", "n"])
    edited = DRAGON.replace("on the lawn.", "on the shed.\n  set seen\n  add 2 to score\n  say")
    *_, typed, reply = chat(edited)
    assert (
        typed["text"] == "n" and "on the shed" in reply["text"] and reply["source"] == line_of("say A small")
    )
    holds = [reply["holds"][key] for key in ("room", "carried", "flags", "numbers")]
    assert holds == ["garden", ["bun"], ["seen"], [["score", 2]]]


def test_a_line_that_no_story_heard_is_never_played_again(ask, chat, monkeypatch):
    concerns = {SERIOUS: Concern.SERIOUS, SAD: Concern.SAD}
    monkeypatch.setattr(carer, "concern_in", concerns.get)
    assert [line["care"] for line in chat(DRAGON, [SERIOUS, SAD])] == [False, True, True]
    assert len(chat(DRAGON)) == 1
    ask("talking.join_in", "chat", SAD)  # As the page does when it is sent anyway.
    assert [line["text"] for line in chat(DRAGON)][1] == SAD


@pytest.mark.parametrize("seed", range(1, 5))
def test_a_kept_chat_passes_whoever_had_it_and_however_chance_fell(ask, draft, chat, seed):
    text = DRAGON + "when tag\n  say #1 > all, {you}\n"
    chat(text, ["sing", "tag", "dance", "take bun", "n", "feed dragon", "look"], seed)
    kept = ask("story.playing.as_example", "chat", draft(text))
    story = parse_story(text + "\n".join(kept["lines"]))
    assert not run_examples(story) and not kept["isWhole"] and "Jo" not in "".join(kept["lines"])
    assert [turn.typed for turn in story.examples[-1].turns] == [False, *[True, False] * 6]


def test_a_story_talks_with_a_character_or_another_story(ask, draft):
    parrot = draft('name = "POLLY"\nstarters = ["go north"]\npairs = []') | {"file": "polly.toml"}
    other = draft("story POLLY\nstart\n  say go north", "polly")
    for partner in (parrot, other):
        ask("story.writing.begin", "two", [draft(DRAGON), partner], "", HELPLINE)
        lines = [ask("talking.next_line", "two") for _ in range(3)]
        assert [line["speaker"] for line in lines] == ["DRAGON", "POLLY", "DRAGON"]
        assert lines[0]["text"].startswith("Hello, POLLY!") and "small dragon" in lines[2]["text"]
        assert ask("talking.join_in", "two", SERIOUS)["care"]


def test_a_story_goes_on_a_disc_and_says_why_it_cannot_come_off(ask, draft):
    blank = base64.b64encode(make_disc([], "T")).decode()
    image = ask("story.discs.put_on_disc", draft(DRAGON), "d.ssd", blank, "none")["image"]
    assert [file.data for file in read_disc(base64.b64decode(image))] == [
        compile_story(parse_story(DRAGON, Path("mine.story")))
    ]
    assert ask("story.discs.names_on", "d.ssd", image) == ["DRAGON"]
    with pytest.raises(TalkbackError, match=r"Open its \.story file"):
        ask("story.discs.take_from_disc", "DRAGON", "d.ssd", image)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_opens_however_it_was_saved(ask, encoding):
    text = DRAGON.replace("cherry", "£1 cherry")
    data = base64.b64encode(text.replace("\n", "\r\n").encode(encoding)).decode()
    assert ask("story.writing.read_file", "mine.story", data)["text"] == text
