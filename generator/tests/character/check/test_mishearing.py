"""Warnings of words and marks that do what the writer is unlikely to mean. Each gives its fix."""

import pytest

from talkback.character import limits
from talkback.character.check.mishearing import slips_for
from talkback.character.check.report import check_character
from talkback.character.common_words import common_words
from talkback.character.model import Character, Pair

MATCHES_WHEN_ANY_SLIP_IS_FORGIVEN = 1770


def warnings(*pairs):
    pairs = [Pair(*pair.split("|")) for pair in pairs]
    character = Character("A", ["Hello"], pairs, scripted=True, more_marks=True, forgiving=True)
    return "\n".join(finding.detail for finding in check_character(character))


@pytest.mark.parametrize(
    ("pairs", "words"),
    [
        (
            ["=g|toy/toy car", "#g|$1"],
            'pair 1: "toy car" is never found, as "toy" is taken first: put it before',
        ),
        (["=g|#h/Toy car", "=h|toy", "#g|$1"], 'pair 1: "toy car" is never found'),
        (["east/e|Off we go."], '"e" is found in "even" too: for the whole word, put a space after it: "e "'),
        (["<no|Why not?"], '"no" is found in "not"'),
        (["scared|Oh."], 'take "sacred" for a slip in "scared": give "sacred" a pair of its own'),
        (["=g|planet/star", "#g|$1"], 'pair 1: forgiving ears take "plant" for a slip in "planet"'),
        (
            ["score|You have %score/100"],
            "this sum divides score and says nothing: to say it, write %score alone",
        ),
        (["%n>0 hit|You have %n-1 lives"], "takes from n and says nothing"),
        (["%n>0 hit|Score: %n+1"], "adds to n and says nothing"),
        (["gate|%here=gate Off we go."], "%here=gate does not store the word gate: use the topic @gate"),
        (["add|%a=1 %b=2 %a+b Done."], "write %a+%b"),
        (["win|%n = 5 Well done."], "a sum has no spaces, as in %n=5"),
        (["win|%n + 1 Well done."], "as in %n+1"),
        (["win|%n++ Well done."], '"%n++" is said as it is: write %n+1'),
        (["win|%n-=5 Bad luck."], "write %n-5"),
        (["maths|I know that 5 > 3"], "write ^> for the sign"),
        (["hello|Hi! *waves*"], "write ^*waves^*"),
        (["can you*|Perhaps I can"], 'says the tail only at a *: write "Perhaps I can *"'),
        (["can you*|Can I *?", "can you*|Perhaps I can"], "pair 2: a scripted character says the tail only"),
    ],
)
def test_the_warning_gives_the_fix(pairs, words):
    assert words in warnings(*pairs)


@pytest.mark.parametrize(
    "pairs",
    [
        ["=g|toy car/toy/toys", "#g|$1"],
        ["east/e |Off we go."],
        ["scared|Oh.", "sacred|Ah."],
        ["I am scared|Oh."],
        ["colour/favourite|Blue."],
        ["win|%score+1 You have %score^/100"],
        ["win|Well done! %score+1 You have %score."],
        ["#n|%a=$1 %a + 1 is more."],
        ["maths|^*nods^* 5 ^> 3"],
        ["I like |* and *!"],
        ["can you*|Can I *?", "can you*|Never."],
    ],
)
def test_the_fix_ends_the_warning(pairs):
    assert warnings(*pairs) == ""


def test_few_common_words_are_taken_for_others():
    long_words = [word for word in common_words() if len(word) >= limits.LONG_WORD]
    assert 0 < sum(len(slips_for(word)) for word in long_words) < MATCHES_WHEN_ANY_SLIP_IS_FORGIVEN / 8
