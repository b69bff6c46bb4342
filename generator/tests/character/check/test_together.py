import pytest

from support.heavy_characters import groups_never_heard
from talkback.character.check.description import describe_together
from talkback.character.check.report import Report, check_character
from talkback.character.check.together import check_together
from talkback.character.model import Character, Pair


def together(first, second):
    return check_together(Report("a", first), Report("b", second))


@pytest.mark.parametrize(
    ("pairs", "why"),
    [
        (["boat|1", "red boat|2"], 'the Keyword "boat" in pair 1 always wins instead'),
        (["red|1", "boat|2"], 'the Keyword "red" in pair 1 wins instead'),
        (["red|1", "kite|2"], "the Keyword was in no line that was heard"),
        (["kite|1 @sea", "@sea boat|2"], "@sea was never true"),
        (["kite|1 =pet", "boat|$pet"], "waits for $pet"),
        (["boat|1", "boat|2 *"], "another Response to the same Keyword"),
        (["@any|+wet &", "-wet boat|2"], "never at the same time as its conditions held"),
        (["kite|1", "boat|2 *"], "nothing for the Response to say back"),
    ],
)
def test_it_says_why_a_response_is_never_reached(pairs, why):
    listener = Character("A", ["Hello"], [Pair(*pair.split("|")) for pair in pairs], scripted=True)
    report = together(listener, Character("B", ["A red boat"]))
    unreached = report.sides[0].never_reached[-1]
    assert unreached.place == "pair 2" and why in unreached.why
    shown = "\n".join(describe_together(report))
    assert f"2: {unreached.why}" in shown and "rehearsed less" not in shown


def test_heavy_characters_are_checked_in_part_and_it_says_so():
    first, second = groups_never_heard("A"), groups_never_heard("B")
    report = together(first, second)
    shown = "\n".join(describe_together(report))
    assert 2 < report.lines_rehearsed < 200
    assert f"rehearsed less: only {report.lines_rehearsed} of the usual 4,000 lines" in shown
    assert f"leaves out {report.sides[0].keywords_left_out} Keywords" in shown
    assert "lines with none of" not in shown
    assert "unfinished" in [finding.kind for finding in check_character(first)]


def ring(name, lines, start):
    pairs = [Pair(f"w{at} ", f"w{(at + 1) % lines}") for at in range(start, lines, 2)]
    return Character(name, [f"w{1 - start}"], pairs)


@pytest.mark.parametrize("lines", [4, 10, 24, 64])
def test_a_ring_of_any_length_is_one_loop_with_no_falling_back(lines):
    report = together(ring("A", lines, 0), ring("B", lines, 1))
    assert [len(loop.lines) for loop in report.loops] == [lines]
    assert [side.starter_share for side in report.sides] == [0, 0]


def test_the_report_is_the_same_whichever_is_named_first():
    asker = Character("A", ["ping"], [Pair("pong", "ping"), Pair("hello", "bye")])
    answerer = Character("B", ["hello"], [Pair("ping", "pong")])
    one, other = together(asker, answerer), together(answerer, asker)
    assert one.sides == other.sides[::-1] and one.loops == other.loops
    assert not one.sides[0].never_reached
