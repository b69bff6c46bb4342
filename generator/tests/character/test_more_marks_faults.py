import pytest

from talkback.character.marks import Fault, MarkError
from talkback.character.more_marks import parse_pair

BAD_PAIRS = {
    Fault.NAME: ["a^|x", "a ^ b|x", "x|a^", "%abcdefgh=1|x", "#n-#n|x", "x|%a=$abcdefgh", "=a|#abcdefgh"],
    Fault.MISPLACED: [
        *("%a|x", "%a >1|x", "%a>b|x", "%a=$b|x", "b %a>1|x", "a $1|x", "a>b|x", "a>>|x", "a +b|x"),
        *("x|#a", "=a|#b c", "=a+1|x"),
    ],
    Fault.EMPTY: ["a/|x", "a& |x", "@a &b|x", "=a|b//c"],
    Fault.NOTHING: ["x|%a=1", "x|=a=$b %c=*", "x|!"],
}


@pytest.mark.parametrize(("pair", "fault"), [(p, fault) for fault, pairs in BAD_PAIRS.items() for p in pairs])
def test_faults(pair, fault):
    with pytest.raises(MarkError) as raised:
        parse_pair(*pair.split("|"))
    assert raised.value.fault is fault
