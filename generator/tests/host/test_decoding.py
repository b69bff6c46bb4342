import pytest

from talkback.host.decoding import lines_in

LINES = ["Pay £5 at the café", "", "“CAFÉ”", "é"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"]


def lines(*chunks, longest=99):
    return [line.lstrip("\ufeff") for line in lines_in(iter(chunks), longest)]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_lines_are_the_same_however_they_arrive(encoding, ending):
    for text in (ending.join(LINES), ending.join(LINES) + ending):
        data = text.encode(encoding)
        for size in (1, 3, len(data)):
            assert lines(*(data[at : at + size] for at in range(0, len(data), size))) == LINES


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_nothing_is_no_line(data):
    assert lines(data) == []


def test_a_stray_zero_does_not_make_it_utf_16():
    assert lines(b"a\0bc\nd\n") == ["a\0bc", "d"]


@pytest.mark.parametrize("first", [b"a\n", b"a\r"])
def test_a_line_is_given_before_more_is_asked_for(first):
    chunks = iter([first, b"later"])
    assert next(lines_in(chunks, 99)) == "a"
    assert list(chunks) == [b"later"]


def test_an_endless_line_is_not_all_kept():
    assert lines(b"abcd", b"efgh", b"ij\nk", longest=5) == ["abcde", "k"]
