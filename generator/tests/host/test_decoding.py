import pytest

from talkback.host.decoding import decode, doubt_about
from talkback.host.lines import lines_in

LINES = ["Pay £5 at the café", "", "“CAFÉ”", "é"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]


def lines(*chunks, longest=99):
    return list(lines_in(iter(chunks), longest))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_lines_are_the_same_however_they_arrive(encoding, ending):
    for text in (ending.join(LINES), ending.join(LINES) + ending):
        data = text.encode(encoding)
        for size in (1, 3, len(data)):
            assert lines(data[:96], *(data[at : at + size] for at in range(96, len(data), size))) == LINES


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "line", ["£5", "£", "£1.50!", "I WANT £5", "I’m", "é", "–", "?", "?!?!", ". . .", "ok"]
)
def test_a_few_bytes_are_enough(encoding, line):
    for text in (line + "\n", line + "\r\n"):
        assert lines(text.encode(encoding)) == [line]
        assert decode(text.encode(encoding))[0].removeprefix("\ufeff") == text
    assert lines(line.encode(encoding)) == [line]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_of_sums_is_not_taken_for_noise(encoding):
    text = "".join(f'["£{n}?", "£{n}+£1=£{n + 1}!"],\n' for n in range(200))
    assert decode(text.encode(encoding))[0].removeprefix("\ufeff") == text


def test_bytes_that_are_no_text_are_still_a_line():
    assert len(lines(b"\x81\x8d\xff\nok\n")) == 2


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_nothing_is_no_line(data):
    assert lines(data) == []


@pytest.mark.parametrize("rest", ["d", "de"])
def test_a_stray_zero_does_not_make_it_utf_16(rest):
    assert lines(f"a\0bc\n{rest}\n".encode()) == ["a\0bc", rest]


@pytest.mark.parametrize("first", [b"a\n", b"a\r"])
def test_a_line_is_given_before_more_is_asked_for(first):
    chunks = iter([first, b"later"])
    assert next(lines_in(chunks, 99)) == "a"
    assert list(chunks) == [b"later"]


def test_an_endless_line_is_not_all_kept():
    assert lines(b"abcd", b"efgh", b"ij\nk", longest=5) == ["abcde", "k"]


@pytest.mark.parametrize(
    ("text", "encoding", "doubt"),
    [
        ("£5,Zoë,Zoë", "mac_roman", 'read as Windows-1252, which gives "Zo‘"'),
        ("£5,Zoë", "cp1252", 'read as Windows-1252, which gives "Zoë"'),
        ("a,Müller", "cp850", 'read as Latin-1, which gives "M?ller"'),
        ("£5", "cp1252", None),
        ("Zoë", "utf-8", None),
        ("Zoë", "utf-16", None),
    ],
)
def test_a_guess_names_its_encoding_and_quotes_a_word(text, encoding, doubt):
    said = doubt_about(*decode(text.encode(encoding)))
    assert doubt in said if doubt else said is None
