"""The checker's warnings, and its search for the ways to a story's ends."""

from pathlib import Path
from textwrap import dedent

import pytest

from talkback.story import Player, parse_story, read_story
from talkback.story.check.endings import find_endings
from talkback.story.check.report import check_story
from talkback.story.template import new_story

SAMPLES = Path(__file__).parent / "samples"
HALL = "room hall\n  say A hall.\n"


def warnings(text):
    return [(each.kind, each.line, each.message) for each in check_story(parse_story(dedent(text))).warnings]


def endings(text, **bound):
    story = parse_story(dedent(text))
    found = find_endings(story, **bound)
    for ending in (each for each in found if each.way and not each.needs_luck):
        player = Player(story)
        reply = player.open()
        for line in ending.way:
            reply = player.reply(reply.state, line)
        assert reply.end == ending.source
    return [(each.outcome, *each.way) for each in found]


@pytest.mark.parametrize("name", ["mill", "chum"])
def test_a_sound_story_has_no_findings(name):
    assert check_story(read_story(SAMPLES / f"{name}.story")).findings == []


def test_the_template_has_no_findings():
    assert check_story(parse_story(new_story("castle"))).findings == []


def test_a_room_is_out_of_reach_even_if_another_such_room_leads_to_it():
    found = warnings(HALL + "room attic\n  say Dust.\n  up to roof\nroom roof\n  say Wind.\n  down to hall\n")
    assert [(kind, line) for kind, line, _ in found] == [("unreachable-room", 3), ("unreachable-room", 6)]


def test_a_room_can_be_reached_by_go_to():
    assert warnings(HALL + "  scenery hole\n    when jump\n      go to pit\nroom pit\n  say Ow.\n") == []


def test_a_quiet_topic_needs_a_way_in():
    assert warnings("topic moths\n  quiet\n  offer Moths!\n")[0][:2] == ("unreachable-topic", 1)


def test_a_flag_that_is_never_set_is_matched_with_one_that_is():
    [(kind, line, message)] = warnings(HALL + "  up to hall if dor_open\n  when push\n    set door_open\n")
    assert (kind, line) == ("flag-never-set", 3)
    assert message == "the flag dor_open is never set; did you mean door_open?"


def test_a_thing_that_is_nowhere():
    assert warnings(HALL + "thing key\n  say Iron.\n")[0][:2] == ("thing-never-placed", 3)


@pytest.mark.parametrize(
    ("earlier", "later", "is_hidden"),
    [
        ("cat", "black cat", True),
        ("black cat", "cat", False),
        ("*", "cat", True),
        ("I like *", "I like cats", True),
        ('"yes"', "yes", False),
        ("yes", '"yes"', True),
        ("cat, dog", "{pet}", True),
        ("cat", "{pet}", False),
        ("7", "{number}", False),
        ("cat", "best & cat", True),
    ],
)
def test_a_phrase_that_an_earlier_one_always_takes(earlier, later, is_hidden):
    found = warnings(f"words pet: cat, dog\nwhen {earlier}\n  say One.\nwhen {later}\n  say Two.\n")
    assert [(kind, line) for kind, line, _ in found] == [("hidden-phrase", 4)] * is_hidden


@pytest.mark.parametrize("steps", ["  if cross\n    say Hmph.\n  set cross", "  say Ah.\n  continue"])
def test_a_when_that_may_pass_the_line_on_hides_nothing(steps):
    assert warnings(f"when cat\n{steps}\nwhen cat\n  say Two.\n") == []


def test_a_when_that_says_its_gap_back_leaves_the_bare_words_to_a_later_one():
    assert warnings('when I have *\n  say {1}?\nwhen "I have"\n  say Have you?\n') == []


def test_an_open_exit_and_an_earlier_topic_hide_phrases_too():
    assert warnings(HALL + "  north to hall\n  when north\n    say Locked.\n")[0][:2] == ("hidden-phrase", 4)
    topics = "topic a\n  about ball\n  offer A.\ntopic b\n  about golf ball\n  offer B.\n"
    assert warnings(topics)[0][:2] == ("hidden-phrase", 4)


def test_the_mill_is_won_in_six_lines():
    text = (SAMPLES / "mill.story").read_text(encoding="utf-8")
    assert endings(text) == [("shortest", "take spade", "east", "dig", "west", "unlock", "north")]
    assert endings(text.replace("in garden_gate", "in mill")) == [("none",)]


def test_a_way_that_needs_a_thing_to_be_put_down():
    text = HALL + "  when squeeze\n    if rich and not carrying sack\n      end\n"
    text += "thing sack\n  in hall\n  when open\n    if carrying sack\n      set rich\n      say Gold!\n"
    assert endings(text) == [("shortest", "take sack", "open sack", "drop sack", "squeeze")]


def test_a_way_that_needs_the_right_number_word_or_thing():
    assert endings("when code {number}\n  if {1} = 42\n    end\n") == [("shortest", "code 42")]
    assert endings("words pet: cat, dog, eel\nwhen feed {pet}\n  if {1} = 3\n    end\n") == [
        ("shortest", "feed eel")
    ]
    things = "thing sock\n  in hall\nthing wand\n  in hall\n"
    assert endings(HALL + "  when wave\n    if it is wand\n      end\n" + things) == [
        ("shortest", "wave wand")
    ]


def test_a_way_through_offers_turns_and_waiting_whens():
    text = """
        topic tea
          about tea
          offer Milk?
          offer Sugar?
            when yes
              say One lump.
                when more
                  end
        when knock
          say No.
          then Oh, all right.
            end
        """
    assert endings(text) == [("shortest", "tea", "tea", "yes", "more"), ("shortest", "knock", "knock")]


def test_a_way_that_needs_luck_says_so():
    [ending] = find_endings(parse_story("when roll\n  if random 6 = 6\n    end\n"))
    assert ending.message == "the shortest way to this end is 1 line, if chance is kind: roll"


def test_it_does_not_say_that_there_is_no_way_unless_it_has_tried_them_all():
    assert endings("when guess {number}\n  if {1} * 7 = 91\n    end\n") == [("not found",)]


def test_it_gives_up_at_its_bound():
    text = "when count\n  add 1 to sheep\n  if sheep > 30000\n    end\n"
    [ending] = find_endings(parse_story(text), most_tries=500)
    assert ending.message == "the search for a way to this end gave up after 500 tries"


def test_past_its_bound_it_still_finds_some_way():
    switches = [f"s{number}" for number in range(12)]
    text = "".join(f"when press {each}\n  set {each}\n" for each in switches)
    [(outcome, *way)] = endings(f"{text}when go\n  if {' and '.join(switches)}\n    end\n", most_tries=1000)
    assert (outcome, len(way)) == ("found", 13)


def test_chat_and_scores_do_not_slow_the_search():
    text = "".join(f"when poke t{n}\n  set f{n}\n  add 1 to score\n  say Ow.\n" for n in range(50))
    assert endings(text + "when bye\n  say {score}\n  end\n", most_tries=4) == [("shortest", "bye")]


DOOR = HALL + "  scenery door\n    say Oak.\n"
LAMP, OIL = "thing lamp\n  in hall\n", "thing lamp oil, oil\n  in hall\n"
POST = "  scenery lamp post, post\n    say Tall.\n"
SCORE = "start\n  add 1 to score\n  say {score}\n  add 5 to "


@pytest.mark.parametrize(
    ("slip", "line", "fix", "mended"),
    [
        ("when hi or hey\n  say Yo.", 1, "write: hi, hey", "when hi, heads or tails\n  say Yo."),
        ("when cat/dog\n  say Yo.", 1, "write: cat, dog", "when 1/2\n  say Yo."),
        ("when 'bye'\n  say Yo.", 1, "Write: bye", "when 'tis\n  say Yo."),
        ("words pet: cat dog or fish", 1, "write: cat, dog, fish", "words pet: cat, guinea pig"),
        ("start\n  say Hello, $you!", 2, "write {you}", "start\n  say That is $5, {you}."),
        ("start\n  say Hello # a note", 2, "a line of its own", "start\n  say You are #1"),
        ("start\n  end\n  say You win!", 3, "Move this above", "start\n  say You win!\n  end"),
        ("start\n  say A\n    end\n    say B", 4, "Move this above", "start\n  say A\n    end"),
        (DOOR + "  when open door\n    say No.", 5, "open & door", DOOR + "  when open & door\n    say No."),
        (DOOR + "  when open the door\n    say No.", 5, "open & door", DOOR + "  when red door\n    say No."),
        (HALL + "thing gold key\n  in hall", 3, "gold key, key", HALL + "thing gold key, key\n  in hall"),
        (HALL + LAMP + OIL, 5, "Move this above that", HALL + OIL + LAMP),
        (HALL + POST + LAMP, 3, "with another word", HALL + POST.replace("lamp", "iron") + LAMP),
        (HALL + "  up to hall if has lamp\n" + LAMP, 3, '"carrying lamp"', HALL + LAMP),
        (SCORE + "scroe", 4, "did you mean score?", SCORE + "score"),
        (
            HALL + "  up to hall\n  up to hall",
            4,
            "already leads",
            HALL + "  up to hall if oops\n  up to hall",
        ),
    ],
)
def test_a_line_that_does_not_mean_what_it_seems_to_is_warned_of(slip, line, fix, mended):
    [(_, at, message)] = warnings(slip)
    assert at == line and fix in message
    assert warnings(mended) == []
