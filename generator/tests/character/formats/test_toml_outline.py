import tomllib

import pytest

from talkback.character.findings import CharacterFileError
from talkback.character.formats.toml_file import TomlFile
from talkback.character.formats.toml_form import from_toml
from talkback.character.formats.toml_outline import MAX_NESTING

AWKWARD = '''\
name = "same" # pairs = ["same"]
"pa\\u0069rs" = [ # [
  ["same", """one ] " ""
two\\""""], [
    'same', 1.5],
  {a.b = [1,
    2], c = {}, d = 3}, [],
  \'\'\'it's\'\'\'\',
]
[memories . 'A b']
name = "same"
[[list]]
x = 1
'''
LINES = {
    ("name",): 1,
    ("pairs",): 2,
    ("pairs", 0, 1): 3,
    ("pairs", 1): 4,
    ("pairs", 1, 1): 5,
    ("pairs", 2, "a", "b", 1): 7,
    ("pairs", 2, "d"): 7,
    ("pairs", 3, 0): 7,
    ("pairs", 4): 8,
    ("memories", "A b"): 10,
    ("memories", "A b", "name"): 11,
    ("list", 0): 12,
    ("list", 0, "x"): 13,
    ("absent",): None,
}
NESTINGS = {
    "dotted key": lambda depth: ".".join("a" * depth) + " = 1",
    "spaced and quoted key": lambda depth: " . ".join(['"a"'] * depth) + " = 1",
    "table": lambda depth: f"[{'.'.join('a' * depth)}]",
    "list of tables": lambda depth: f"[[{'.'.join('a' * depth)}]]",
    "lists": lambda depth: "a = " + "[" * (depth - 1) + "]" * (depth - 1),
    "inline tables": lambda depth: "a = " + "{a = " * (depth - 1) + "1" + "}" * (depth - 1),
    "key in an inline table": lambda depth: f"a = [{{b = {{}}, {'.'.join('a' * (depth - 2))} = 1}}]",
}


def test_lines_can_be_asked_for_in_any_order_and_again():
    file = TomlFile(AWKWARD, "a.toml")
    for route in [*reversed(LINES), *LINES]:
        assert file.line_of(*route) == LINES[route], route


@pytest.mark.parametrize("nested", NESTINGS.values(), ids=NESTINGS)
def test_nesting_past_the_limit_never_reaches_the_parser(nested, monkeypatch):
    assert "a" in TomlFile(nested(MAX_NESTING), "a.toml").table
    monkeypatch.setattr(TomlFile, "_parse", pytest.fail)
    for depth in (MAX_NESTING + 1, 32_000):
        with pytest.raises(CharacterFileError, match=f"^a.toml:2: .* nested over {MAX_NESTING} deep"):
            TomlFile("\n" + nested(depth), "a.toml")


def test_brackets_and_dots_in_text_are_not_nesting():
    text = "a." * 20 + "[{" * 20
    toml = f"a = '{text}' # {text}\nb = \"\\\"{text}\"\nc = '''\n{text}'''\n'{text}' = [{'1.5,' * 20}]"
    assert TomlFile(toml, "a.toml").table == tomllib.loads(toml)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("".join(f"[k{n}.a.b.c]\n" for n in range(60_000)), "over 50,000 keys and values"),
        ('name = "' + '\\"' * 200_000, 'closing " is missing'),
        ("pairs = [[0x" + "f" * 9_000 + "]]", "a pair is one Keyword"),
        ("name = " + "9" * 9_000, "a number far beyond"),
        ("Hello there. " * 5 + "this is just a long note, not TOML " * 9, "a line should be like"),
    ],
    ids=range(5),
)
def test_other_excesses_get_a_message(text, message):
    with pytest.raises(CharacterFileError, match=message):
        from_toml(text)
