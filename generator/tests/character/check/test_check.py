import pytest

from talkback.character.check.crosstalk import Crosstalk, KeywordUse, WrittenLine
from talkback.character.check.rehearsal import DIALOGUES, Rehearsal
from talkback.character.check.report import check_character, check_file
from talkback.character.model import Character, Memory, Pair
from talkback.character.resources import SAMPLES


def character(pairs, name="A", starters=("Hello",), **others):
    return Character(name, starters, [Pair(*pair.split("|", 1)) for pair in pairs], **others)


def findings(*args, **others):
    """These pairs have single letters for Keywords, which test_mishearing.py shows are warned of."""
    return [each for each in check_character(character(*args, **others)) if each.kind != "short-word"]


def found(*args, **others):
    return "; ".join(f"{finding.kind} {finding.pair}" for finding in findings(*args, **others))


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        (["you are|1", "you are not|2", "you are not|3"], "hidden 2"),
        (["you are not|1", "you are|2"], ""),
        (["die|1", "soldier|2", "died|3"], "hidden 3"),
        (["die |1", "die|2", "died|3"], "hidden 3"),
        (["die |1", "I die |2"], "hidden 2"),
        (["boat|1", "boat*|2"], "hidden 2"),
        ([". . . . .|1", ". .*|2"], ""),
        (["a|1", "b|1", "A|1"], "duplicate 3"),
        (["why?*|1"], "no-tail 1"),
        (["I*you|1"], "typo 1"),
        (["I like*|Why like *?"], "typo 1"),
        (["a|*sigh* 2 + 2 is $4 & more"], ""),
        (["hi/hello|1", "b|Hi $you"], "not-scripted 1"),
        (["a|[sigh]"], "symbol 1"),
    ],
)
def test_plain_warnings(pairs, expected):
    assert found(pairs) == expected


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        (["=g|cat/dog", "#g|1", "my dog /cat &x|2"], "hidden 3"),
        (["cat|1", "cat/dog|2"], ""),
        (["I am|So *", "I am sad|2"], "hidden 2"),
        (["why|So *", "why |2"], ""),
        (["@any|1", "a|2", "b|3"], "catch-all 1"),
        (["@any|!1", ">|2 &", "@start|*", "a|3"], ""),
        (["@start|1 @t", "@t a|2"], ""),
        (["@t|1", "a|@t &", "@t b|2"], ""),
        (["#g|1"], "undefined-group 1"),
        (["=g|a", "=g|b"], "unused-group 1; duplicate-group 2"),
        (["@t a|1 @u", "@u b|2 @t"], "unreachable-topic 1; unreachable-topic 2"),
        (["+key a|1 @t", "@t b|2 +key"], "unreachable-topic 2"),
        (["-key a|1 @t", "@t b|2 +key"], ""),
        (["a|1 @t"], "empty-topic 1"),
        (["+f a|1"], "unset-flag 1"),
        (["a|Wait -what"], "unset-flag 1"),
        (["a|1 +f"], "unused-flag 1"),
        (["a|$m, $you"], "unset-memory 1"),
        (["a|$m", "b|=m I like $m"], "unset-memory 2"),
        (["a|Ok =m"], "unused-memory 1"),
        (["a|Ok =m", "+m b|Yes"], ""),
        ([f"-f{n} a|Ok +f{n}" for n in range(15)], ""),
        ([f"-f{n} a|Ok +f{n}" for n in range(16)], "too-many-flags 16"),
        ([f"-m{n} a|Ok =m{n}" for n in range(9)], "too-many-memories 9"),
        (["I like*|Good.", "I like*|Fine."], "unused-tail 1"),
        (["I like*|Good.", "I like*|Why *?"], ""),
        (["!a|1", "b|>2", "c|& 3", "+ f d|4"], "typo 1; typo 2; typo 3; typo 4"),
        (["-f a|Hm & +f", "b|+f !Once", "c|Hi $ you", "d|Go @any"], "typo 1; typo 2; typo 3; typo 4"),
        (["=g|cat, dog", "#g|1"], "typo 1"),
        (["a|1 +f @t", "+f -f b|2", "@t @start c|3"], "typo 2; typo 3"),
    ],
)
def test_scripted_warnings(pairs, expected):
    assert found(pairs, scripted=True) == expected


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        (["=a|#b/*/,", "=b|x", "#a * #n|$1 $2 $3 5^*3", "@start @t y|>z", "z|@t ^>^&"], ""),
        (["=a|#b", "#a|1"], "undefined-group 1"),
        (["=n|one", "#n|1"], "unused-group 1"),
        (["a * b|$2", "c|It cost $5"], "missing-gap 1; missing-gap 2"),
        (["%scor>1 a|1", "b|%score+1 %score"], "unset-number 1"),
        (["a|%n+1 Ok"], "unused-memory 1"),
        (["a|%n+1 &", "+oops|No -oops", "%n>1|Yes"], ""),
        (["a|Again >"], "endless 1"),
        (["%n<9 a|You got %n/10.", "#n x #n|$1*$2", "b|5*3"], "typo 1; typo 2; typo 3"),
        (["like *|Good", "like * a lot|$1"], "unused-tail 1"),
        (["like *|$1", "love |Good", "love it|Yes"], "hidden 3"),
        (["%n>1 a|1", "a b|%n+1 2", "<c|3", "c d|4"], ""),
        (["@start @t a|@t 1", "@t a b|2", "@t c|3", "@start @t c d|4"], "hidden 2"),
    ],
)
def test_warnings_with_more_marks(pairs, expected):
    assert found(pairs, scripted=True, more_marks=True) == expected


def test_a_switch_that_is_missing_or_undoes_a_keyword():
    assert found(["a|%score+1 Good"], scripted=True) == "not-more-marks 1"
    assert found(["a|It is $1, or 5% off"], scripted=True) == ""
    assert found([], more_marks=True) == "not-scripted None"
    assert found(["u r |1", "wat|2"], forgiving=True) == "respelt 1"


def test_a_memory_in_the_file_counts_as_remembered():
    assert found(["+m a|$m"], scripted=True, memories=[Memory("m", "tea")]) == ""


def test_a_mark_in_a_starter():
    assert found([], starters=["Hello $you"], scripted=True) == "typo None"


def test_a_misspelt_name_is_guessed():
    assert [finding.message for finding in findings(["a|In @cellar", "@celar b|Dark"], scripted=True)] == [
        "topic celar cannot be reached: did you mean @cellar?",
        "topic cellar has no pairs: did you mean @celar?",
    ]


def test_errors():
    big = character([f"k{n} |x" for n in range(43)], name="TALKBAK", starters=())
    assert [(f.severity, f.kind) for f in check_character(big, "standard")] == [
        ("error", "no-starter"),
        ("error", "reserved-name"),
        ("error", "too-big"),
    ]
    assert "too-big" not in [finding.kind for finding in check_character(big, "tube")]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_the_samples_are_clean(path):
    assert check_file(path).findings == []


def test_what_one_finds_in_the_lines_of_the_other():
    listener = character(["boat|1", "boat|2", "can you*|3", "tell*|4", "kite|5"])
    speaker = character(
        ["a|A boat, can you? +f", "b|Tell *", "c|Boats", "d|Hm &", "e|So *"], name="B", scripted=True
    )
    crosstalk = Crosstalk(listener, speaker)
    assert crosstalk.keyword_table() == [
        KeywordUse("boat", 2, 2),
        KeywordUse("can you*", 1, 1),
        KeywordUse("tell*", 1, 1),
        KeywordUse("kite", 0, 1),
    ]
    assert crosstalk.lines_that_trigger_nothing() == [WrittenLine("Starter 1", "Hello")]
    assert [finding.pair for finding in crosstalk.stems_without_tails()] == [3]


def test_a_rehearsal_finds_the_loop_and_what_is_never_said():
    first = character(["ping|pong", "kite|Never"], scripted=True)
    second = character(["hello|go ping", "pong|ping"], name="B", scripted=True)
    rehearsal = Rehearsal(first, second)
    (loop,) = rehearsal.loops
    assert (loop.lines, len(loop.seeds)) == (["A: pong", "B: ping"], DIALOGUES)
    assert (rehearsal.never_reached(first), rehearsal.never_reached(second)) == ([1], [])
    assert (rehearsal.starter_share(first), rehearsal.starter_share(second)) == (1 / 3, 0)


def test_a_varied_dialogue_is_no_loop():
    pairs = [f"x|x {n}" for n in range(10)]
    assert Rehearsal(character(pairs, starters=["x"]), character(pairs, name="B")).loops == []
