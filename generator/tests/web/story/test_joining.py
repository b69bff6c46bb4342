"""A class's stories, joined into one."""

import pytest

from talkback.character.resources import STORIES
from talkback.host.errors import TalkbackError

# It gives a name of every sort, and uses each in every way.
CLASHING = """\
story WHO
about By WHO.
words pet: cat, {odd pet}
words odd pet: WHObeast
words land: lands.csv
start
  say WHO begins.
  go to big hall
room big hall
  say WHO's hall.
  north to shed if carrying brass key and not door open
  when I have a {pet}
    remember a {1} as another dear pet
    remember {dear pet}! as echo
    add 2 to score
    set score to score * 2
    say WHO has {echo} {score}
  when visit {land}
    say {1.capital}
  when tidy
    put opener in shed
    clear dear pet
    set door open
    if brass key is in shed and in big hall and not dear pet and door open
      say WHO tidied.
      give opener
      clear door open
room shed
  say WHO's shed.
thing brass key, opener
  in big hall
otherwise
  say WHO is stuck.
example all of it
  > I have a WHObeast
  WHO has a WHObeast! 4
  > visit peru
  WHOville
  > tidy
  WHO tidied.
  > n
  WHO's shed.
  > drop brass key
  > look
  WHO's shed.
"""


def topic(name, words):
    return f"topic {name}\n  about {name}\n  offer {words}\n"


@pytest.fixture
def join(ask, draft):
    def joined(*drafts):
        whole = ask("story.joining.join", "CLASS", drafts)
        whole["draft"] = draft(whole["text"], "class", **whole["books"])
        whole["verdict"] = ask("story.writing.check", whole["draft"])
        assert whole["verdict"]["outline"], whole["verdict"]
        return whole

    return joined


@pytest.fixture
def replies(ask):
    def play(whole, *typed):
        lines = ask(
            "story.playing.replay", "joined", whole["draft"], "", "Childline on 0800 1111", None, typed
        )
        return [line["text"] for line in lines[2::2]]

    return play


def test_each_work_does_what_it_did_alone_though_every_name_clashes(join, draft, replies):
    names = ("ann", "bob", "cy")
    whole = join(
        *(draft(CLASHING.replace("WHO", who), who, lands=f"name,capital\nPeru,{who}ville\n") for who in names)
    )
    assert [example["fault"] for example in whole["verdict"]["outline"]["examples"]] == [None] * 3
    assert "big_hall is now big_hall_3" in whole["notes"][1]
    both = replies(whole, "ann", "I have a cat", "bob", "I have a cat", "I have a annbeast")
    assert (both[1], both[3]) == ("ann has a cat! 4", "bob has a cat! 4") and "stuck" in both[4]
    assert set(replies(whole, *["zzq"] * 30)) == {f"{who} is stuck." for who in names}


def test_thirty_topics_on_one_subject_are_all_heard(join, draft, replies):
    whole = join(*(draft(topic("football", f"Goal {n}."), f"pupil{n}") for n in range(30)))
    heard = replies(whole, *["football"] * 100)
    assert heard[:6] == [f"Goal {n}." for n in range(6)]
    assert {f"Goal {n}." for n in range(30)} <= set(heard)


def test_a_topic_may_lead_to_a_friends_and_a_faulty_one_is_kept_as_notes(join, draft, replies):
    whole = join(
        draft(topic("cats", "Purr.") + "  go to dogs", "ann"),
        draft("    topic dogs\n    \toffer Woof.", "bob"),
        draft(topic("fish", "Blub.") + "  sya Oops", "cy"),
        draft(topic("owls", "Hoot.") + "  go to nowhere", "di"),
    )
    assert replies(whole, "cats", "and?") == ["Purr.", "Woof."] and whole["joined"] == 2
    assert "#   offer Blub." in whole["text"] and "#   offer Hoot." in whole["text"]
    assert [note.split()[0] for note in whole["notes"]] == ["CY", "DI"] and "sya" in whole["notes"][0]


def test_a_big_adventure_can_still_be_won_beside_a_copy_of_itself(join, draft):
    text = (STORIES / "tuesday.story").read_text()
    whole = join(draft(text, "one"), draft(text, "two"))
    faults = [example["fault"] for example in whole["verdict"]["outline"]["examples"]]
    assert faults == [None] * 2 * text.count("\nexample ") != []


def test_too_much_for_one_story_is_refused(join, draft):
    counting = "when go\n" + "".join(f"  add 1 to n{n}\n" for n in range(30))
    with pytest.raises(TalkbackError, match="cannot be joined: a story can have 40 numbers"):
        join(draft(counting, "ann"), draft(counting, "bob"))
