"""Each built-in lesson is solved in several ways, and failed in the ways that pupils would fail it."""

import tomllib

import pytest

from talkback.character.care import Concern, concern_in
from talkback.character.check.report import check_file
from talkback.story import Player, parse_story
from talkback.web.desk.lessons.lesson import as_typed
from talkback.web.lessons.course import read_course

COURSE = {file.name.partition("-")[2]: file for file in read_course()}
SCRIPTED = "scripted = true\n"
MORE_MARKS = SCRIPTED + "more_marks = true\n"


def character(pairs, switches="", starter="Welcome!"):
    """`pairs` is written as Keyword > Response, with a | between pairs."""
    rows = "".join('["{}", "{}"],'.format(*pair.split(" > ")) for pair in pairs.split(" | "))
    return f'name = "MINE"\n{switches}starters = ["{starter}"]\npairs = [{rows}]'


def changed(name, *swaps):
    text = COURSE[name].lesson.answer
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def corridor(last_way, more="", rooms=5):
    """Rooms in a row, with an end in the last."""
    text = "story MINE\nwhen hint, clue\n  say Think.\n"
    for number in range(1, rooms):
        way = last_way if number == rooms - 1 else f"east to r{number + 1}"
        text += f"room r{number}\n  say Room {number}.\n  {way}\n"
        text += f"  west to r{number - 1}\n" * (number > 1)
    return f"{text}room r{rooms}\n  say Won.\n  end\nthing key\n  in r1\n{more}"


LOCKED = "east to r5 if carrying key"
OPENED = "east to r5 if unlocked"
OPENS = "\n      set unlocked\n      say Click."
JUNK = ("hat", "cup", "pen", "bat", "jar", "map", "mop", "egg", "fan", "net")
CLUTTER = "".join(f"thing {name}\n  in r2\n" for name in JUNK)
FEARS = "spider > Eek | duck > Quack! | jelly > Wobble"
BOOK = "=b > <beasts"

SOLVED = {
    "keyword": [
        character(f"DRAGON > Run | dragon > Hide | ghos > Boo | {FEARS}"),
        character(f"dragon/wyvern > Run | ghost/spook > Boo | {FEARS} | @any > What?", SCRIPTED),
        character(f"dragon  > Run | ghost  > Run | {FEARS}", "forgiving = true\n"),
    ],
    "order": [
        character("fire > Out | not hungry > No | hungry > Yes | hot dog > Yum | hot dog > Mmm | dog > Woof"),
        character("fire > Out | hot&dog > Yum | dog > Woof | not&hungry > No | hungry > Yes", SCRIPTED),
    ],
    "stems": [
        character("wish* > Nope: | can you * > Me? | give* > No | make* > No"),
        character("I wish > So *, eh? | can you > Me, *? | lamp oil > Yum | bath > Ahh", SCRIPTED),
    ],
    "two": [
        character("pizza > CHEESE! | school > Teachers. | rain > Umbrellas! | sheep > Woolly."),
        changed(
            "two",
            "made of wool",
            "that hates a teacher",
            "with cheese on",
            "like wool",
            "a teacher busy",
            "cheese",
        ),
    ],
    "memory": [
        character("like > OK =x | +x usual > One $x | usual > Eh? | forget > Gone -all", SCRIPTED),
        character(
            "forget > -y Fine | -y usual > Eh? | usual > $y! | I like > =y Got *",
            SCRIPTED + "forgetful = true\n",
        ),
    ],
    "table": [
        character(f"{BOOK} | the #b.height > $1.beast | where&#b > $1.home | #b > $1.food", MORE_MARKS),
        character(f"{BOOK} | #b&eat > $1.food! | #b&live > $1.home! | #b.height > $1.beast!", MORE_MARKS),
    ],
    "adventure": [
        corridor(LOCKED),
        corridor(LOCKED + " and carrying net and carrying hat", CLUTTER),
        corridor(f"{OPENED}\n  when turn * key\n    if carrying key{OPENS}"),
        corridor(
            OPENED,
            f"thing troll\n  in r4\n  fixed\n  when tickle\n    if carrying key{OPENS}",
        ),
        corridor(f"{OPENED}\n  when {{number}}\n    if {{1}} = 42 and carrying key{OPENS}"),
        corridor("east to r5 if key is in r3"),
        corridor(f"{LOCKED}\n  down to pit", "room pit\n  say Splat.\n  end\n"),
        corridor(LOCKED, "when sing\n  add 1 to songs\n  say La.\n"),
        corridor(f"{OPENED}\n  when roll\n    say Rattle.\n    if carrying key and random 6 = 6{OPENS}"),
    ],
    "understanding": [character("real/understand > No | problem > Ask Gran | think > Why *?", SCRIPTED)],
}

FAILED = [
    ("keyword", character(f"dragon  > Run | ghost > Boo | {FEARS}"), 'no answer for "dragons"'),
    ("keyword", character(f"dragon > Run | ghost > Boo | {FEARS} | the > Eek"), "Pair 6 butted in"),
    (
        "keyword",
        character("dragon > Run | ghost > Boo | dragons > A | ghosts > B | rat > C"),
        "it has 3. One",
    ),
    ("order", changed("order", '"hot dog"', '"hot"'), 'did not notice "dog". Pair 2'),
    ("order", changed("order", '"not hungry"', '"not"'), 'did not notice "hungry"'),
    ("order", changed("order", '["dog"', '["cat"'), 'no answer for "dog"'),
    ("order", character("hot dog > A | dog > B | not hungry > C | hungry > D | fire > E"), 'notice "fire"'),
    ("order", character("fire > A | hot dog > A | dog > A | not hungry > A | hungry > A"), 'notice "hot"'),
    ("stems", changed("stems", "I wish*", "I wish"), 'should have had "your bed was a trampoline"'),
    ("stems", changed("stems", "I wish*", "I *"), 'did not notice "wish"'),
    ("two", changed("two", "an umbrella", "a hat"), "BLIP got stuck"),
    ("two", changed("two", '"school"', '"noisy school"'), "GUIDE got stuck"),
    ("two", changed("two", "an umbrella", "some wool"), "round in a loop"),
    ("two", changed("two", "a teacher busy", "wool"), "round in a loop"),
    ("two", changed("two", "GUIDE", "BLIP"), "cannot both be called BLIP"),
    (
        "two",
        character(">@any > wool | >@any > umbrella | >@any > teacher | >@any > cheese", SCRIPTED),
        "not listening",
    ),
    ("memory", changed("memory", "$food", "chips"), 'should have had "pickled jelly"'),
    ("memory", changed("memory", "-food usual", "usual"), "should have had"),
    ("memory", changed("memory", "-food usual", "bill"), 'no answer for "usual"'),
    ("memory", changed("memory", "spoon? -food", "spoon?"), 'should not have had "cold gravy"'),
    ("table", changed("table", '["eat&#beast", "Mostly $1.food', '["snorkit", "bath plugs'), "traffic cones"),
    ("table", changed("table", "$1.food", "$1.food $1.home"), 'should not have had "behind the fridge"'),
    (
        "table",
        changed("table", '"the #beast.height", "The $1.beast, at $1.height cm!"', '"biggest", "Fluffalo"'),
        "Scuttler",
    ),
    ("adventure", corridor("east to r5"), "without picking anything up"),
    ("adventure", corridor("east to r5", "when *\n  say You win.\n  end\n"), "without picking anything up"),
    ("adventure", corridor("east to r4 if carrying key", rooms=4), "so far it has 4"),
    ("adventure", corridor(LOCKED).replace("in r1", "in r5"), "no way into: r5"),
    (
        "adventure",
        corridor(LOCKED).replace("in r1", "in r5") + "when sing\n  add 1 to n\n  say La.",
        "never got to",
    ),
    ("adventure", corridor(LOCKED).replace("  end\n", ""), "no end yet"),
    ("adventure", corridor(LOCKED).replace("Room 3", "Room 2"), "say the same"),
    ("adventure", corridor(LOCKED).replace("hint, clue", "*"), 'did not notice "hint". Line 3'),
    (
        "understanding",
        character("think* > Why | real > No | understand > No | problem > Go"),
        'notice "real"',
    ),
]


@pytest.mark.parametrize("name", COURSE)
def test_its_answer_and_other_right_answers_pass(name):
    for work in (COURSE[name].lesson.answer, *SOLVED[name]):
        assert not any(COURSE[name].faults_of(work)), work


@pytest.mark.parametrize("name", COURSE)
def test_what_the_pupil_starts_from_fails(name):
    assert any(COURSE[name].faults_of(COURSE[name].lesson.start))
    assert name in {failed for failed, _, _ in FAILED}


@pytest.mark.parametrize(
    ("name", "work", "told"), FAILED, ids=[f"{name}: {told}" for name, _, told in FAILED]
)
def test_a_wrong_answer_is_told_what_went_wrong(name, work, told):
    assert told in " ".join(COURSE[name].faults_of(work))


@pytest.mark.parametrize("name", [name for name, file in COURSE.items() if file.lesson.character])
@pytest.mark.parametrize(
    "catch_all",
    [
        character("@any > You said *", SCRIPTED),
        character("@any > One | @any > Two | @any > Three | @any > Four | @any > Five", SCRIPTED),
        character(" | ".join(f"{letter}* > {letter}" for letter in "aimtdcsbgho?")),
    ],
    ids=["echo", "chance", "letters"],
)
def test_a_catch_all_fails(name, catch_all):
    assert any(COURSE[name].faults_of(catch_all))


@pytest.mark.parametrize("name", COURSE)
def test_the_lines_that_are_tried_are_unseen_and_can_be_typed_in_the_chat(name):
    lesson = COURSE[name].lesson
    seen = " ".join([lesson.learn, lesson.task, *lesson.hints, lesson.start, lesson.partner]).lower()
    seen += " ".join(f"{each.ask} {each.answer}" for each in lesson.questions).lower()
    for line in (line for check in lesson.checks for each in check.tries for line in each.type):
        typed = as_typed(line)
        assert concern_in(typed) is Concern.NONE, typed
        assert " " not in typed or typed.lower() not in seen


@pytest.mark.parametrize("name", [name for name, file in COURSE.items() if file.lesson.character])
def test_the_checker_finds_nothing_in_an_answer(name, tmp_path):
    lesson = COURSE[name].lesson
    for book, rows in lesson.books.items():
        (tmp_path / f"{book}.csv").write_text(rows)
    (tmp_path / "answer.toml").write_text(lesson.answer)
    assert check_file(tmp_path / "answer.toml").findings == []


def test_the_commands_on_the_adventures_worksheet_win_it():
    lesson = COURSE["adventure"].lesson
    player = Player(parse_story(lesson.answer))
    reply = player.open()
    for line in lesson.questions[1].answer.partition(": ")[2].rstrip(".").split(", "):
        reply = player.reply(reply.state, line)
    assert reply.end


def test_each_lesson_has_a_whole_plan_and_worksheet():
    for file in COURSE.values():
        assert {"learn", "hints", "plan", "watch_for", "questions"} <= tomllib.loads(file.text).keys()
