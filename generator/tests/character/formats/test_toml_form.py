import pytest

from talkback.character.findings import CharacterFileError
from talkback.character.formats.toml_form import from_toml, read_toml
from talkback.character.model import Character, Pair

TEXT = '# Zoë’s\nname = "Al"\nstarters = ["It’s £5"]\npairs = [\n  ["boat ", "Ahoy"],\n]\n'
EXPECTED = Character("AL", ["It's £5"], [Pair("boat ", "Ahoy")])
SAVED = {
    "UTF-8": TEXT.encode(),
    "BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "Windows-1252": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "CR": TEXT.replace("\n", "\r").encode(),
    "non-breaking spaces": TEXT.replace(" ", "\u00a0").encode(),
    "keys in capitals": TEXT.replace("name", "Name").replace("pairs", "PAIRS").encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_files_as_people_save_them(tmp_path, data):
    (tmp_path / "al.toml").write_bytes(data)
    warnings = []
    assert read_toml(tmp_path / "al.toml", warnings.append) == EXPECTED
    assert len(warnings) == (data == SAVED["Windows-1252"])


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("“Hi”, “ho”, ‘you’", '"Hi", "ho", \'you\''),
        ("Wait—what… pages 1–2 – no", "Wait - what... pages 1-2 - no"),
        ("Wait –what", "Wait - what"),
        ("a\u200bb\tc\u202fd", "ab c d"),
    ],
)
def test_typography_becomes_plain_without_a_warning(typed, stored):
    assert from_toml(f'name = "A"\nstarters = ["{typed}"]', warn=pytest.fail).starters == (stored,)


@pytest.mark.parametrize(
    ("typed", "stored"), [("café", "cafe"), ("cafe\u0301", "cafe"), ("Straße", "Strasse")]
)
def test_accents_go_with_a_warning(typed, stored):
    warnings = []
    character = from_toml(f'name = "A"\npairs = [\n["a", "The {typed}"]]', "a.toml", warnings.append)
    assert character.pairs[0].response == f"The {stored}"
    assert warnings == [f'a.toml:3: pair 1: the BBC has no accents, so "{typed}" becomes "{stored}"']


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("starters = [“Hi”]", ":2: curly quotes"),
        ('starters = ["Hi”]', ":2: curly quotes"),
        ('starters = ["Hi”, “Ho"]', ":2: curly quotes"),
        ('pairs = [["a”, “b"]]', ":2: pair 1: curly quotes"),
        ('pairs = [["a", "b"]\n["c", "“d”, “e”"]]', ":3: this is not valid TOML: .* missing comma"),
        ('starters = ["Hi]\n', ':2: this is not valid TOML: the closing " is missing'),
        ('pairs = [["a", "b"]]\n["c", "d"],', ":3: .* outside the list"),
        ("starter = []", ':2: "starter" is not a key of a character: did you mean starters'),
        ("colour = 1", "the keys are name, about"),
        ('NAME = "B"', ":2: name is given twice"),
        ('scripted = "yes"', ":2: scripted should be written like"),
        ('pairs = [["a", "b"],\n["a", 5]]', ":3: pair 2: the Response should be text"),
        ('pairs = [["a"]]', ":2: pair 1: a pair is one Keyword and one Response"),
        (
            f'pairs = [["a", "b"], # "a"\n\n["a", "{"x" * 73}"]]',
            ":4: pair 2: .* 73 characters long; the most is 72",
        ),
        (f'starters = ["{"x" * 70}…"]', ":2: Starter 1 .* 73 characters long"),
        ('starters = ["a",\n"€5"]', ":3: Starter 2 has € .*euro sign.* cannot show"),
        ('starters = ["Привет"]', "cyrillic"),
        ('starters = ["\\u001b[2J"]', "Starter 1 has a control code"),
        ('starters = ["a", "b", "c", "d", "e"]', ":2: there are 5 Starters"),
        ("pairs = [" + '["a", "b"],' * 122 + "]", ":2: there are 122 pairs"),
        ('pairs = [["a @b", "c"]]\nScripted = true', ":2: pair 1: @b is out of place"),
        ('[memories]\na = "b"\npairs = []', ":4: pairs is below"),
        ('[memories]\na = "b"\nA = "c"', "two memories"),
        ("pairs = " + "[" * 5000, "brackets"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_gives_the_place_and_the_cause(text, message):
    with pytest.raises(CharacterFileError, match=f"^a.toml.*{message}"):
        from_toml(f'name = "A"\n{text}', "a.toml")


def test_every_error_is_kept():
    with pytest.raises(CharacterFileError, match="and 2 more") as raised:
        from_toml('name = "A B"\npairs = [\n["", "x"],\n["x", "y"],\n["x", ""]]')
    assert [(error.line, error.pair) for error in raised.value.errors] == [(1, None), (3, 1), (5, 3)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "there is no name"),
        (TEXT.encode() + b"#" * 1_000_000, "over 1 MB"),
        (b"{\\rtf1 name", "rich text"),
        (b"PK\x03\x04", "word processor"),
        (b"TKBK\x01", "talkback extract"),
        (b"DISC\0\0\0\0", "not a text file"),
    ],
    ids=range(6),
)
def test_other_files_are_refused(tmp_path, data, message):
    (tmp_path / "a.toml").write_bytes(data)
    with pytest.raises(CharacterFileError, match=message):
        read_toml(tmp_path / "a.toml")


@pytest.mark.parametrize("hidden", ["\u200b", "\ufeff", "\u2028", "\x0b", "\x1a"])
def test_a_hidden_character_outside_text_is_named(hidden):
    with pytest.raises(CharacterFileError, match=rf":2: there is a hidden character \(U\+{ord(hidden):04X}"):
        from_toml(f'name = "A"\n\t{hidden}starters = ["Hi"]')
