"""Scripts are read as people save them, and every fault has a place."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from talkback.emulator import MODELS
from talkback.keyscript import ScriptError, read_script
from talkback.keyscript.source import Source
from talkback.keyscript.verbs import VERBS

quick = settings(
    derandomize=True,
    max_examples=120,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]
EXAMPLES = {
    "TEXT": "Say £5",
    "CHARACTERS": '" a b "',
    "KEY": "Shift+F1",
    "KEYS": "1 ctrl+a +",
    "NAME": "Ann",
    "N": "3",
    "RATE": "12",
    "SEED": "7",
    "TIME": "1.5",
    "COLOUR": "Red",
    "on|off": "OFF",
    "HEX": "0a FF",
    "FILE": "my file.toml",
    "MEDIUM": "Blank  Disc",
}
WORDS = sorted({word for verb in VERBS for word in verb.form.split()} | {*EXAMPLES.values(), *MODELS})
WORDS += ["on", "with", "include", "t.talk", "[", "]", "[not", "tube]", "\n", "\n", "\n|", "#", '"', "9" * 30]


@pytest.fixture
def read(tmp_path):
    def read(contents):
        (tmp_path / "t.talk").write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return read_script(tmp_path / "t.talk")

    return read


def written(verb, change_case=str):
    line = " ".join(EXAMPLES.get(word) or change_case(word) for word in verb.form.split())
    return [line] if verb.block == "none" else [line, "|  two £"]


@quick
@given(
    st.lists(st.sampled_from(VERBS), min_size=1, max_size=6),
    st.sampled_from(ENCODINGS),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([str.upper, str.title]),
)
def test_how_a_script_is_saved_does_not_change_it(read, verbs, encoding, ending, change_case):
    plain = read("\n".join(line for verb in verbs for line in written(verb)))
    data = "".join(f" \t{line} {ending}" for verb in verbs for line in written(verb, change_case)).encode(
        encoding
    )
    saved = read(data)
    assert [step.verb for step in saved.steps] == verbs
    assert [(s.place, s.arguments, s.block) for s in saved.steps] == [
        (s.place, s.arguments, s.block) for s in plain.steps
    ]
    assert Source.read(saved.path).to_bytes() == data


@quick
@given(
    st.binary(max_size=60) | st.text(max_size=60) | st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join)
)
def test_any_file_is_a_script_or_an_error_with_a_place(read, contents):
    try:
        assert read(contents).runs
    except ScriptError as error:
        assert re.search(r"t\.talk(:\d+: |: this is not a text file)", str(error))


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("boot\nexpct text Hi", r":2: `expct text Hi` is not a step. Did you mean `expect text TEXT`"),
        ("\n\npress ENTER", ":3: There is no key called 'ENTER'"),
        ("type café", ":1: The BBC keyboard has no 'é'"),
        ("feed\n|café", ":1: The BBC keyboard has no 'é'"),
        ('expect text ""', ":1: the text is empty"),
        ("seed 0", ":1: 0 is out of range"),
        ("on electron with tape", ":1: There is no machine called 'electron'"),
        ("on b with floppy", ":1: there is no disc or tape called 'floppy'"),
        ("on b-tape with standard", ":1: b-tape has no disc drive"),
        ("boot\non both builds", ":2: `on` lines come before"),
        ("[tub] boot", ":1: a condition cannot name 'tub'"),
        ("[master] boot", ":1: its condition fits none"),
        ("expect screen\n\n|row", ":3: lines that start with . must come straight after"),
        ("boot\n|row", ":1: `boot` takes no . lines"),
        ("add character", ":1: `add character` needs lines"),
        ("include t.talk", ":1: .* includes itself"),
        ("#\ninclude none.steps", ":2: .*none.steps cannot be included"),
        pytest.param("type " + "x" * 1000, ":1: this line is over 1000", id="long line"),
        pytest.param("#\n" * 500_001, ": it is over 1 MB", id="big file"),
    ],
)
def test_a_fault_is_named_with_its_line(read, script, complaint):
    with pytest.raises(ScriptError, match=r"t\.talk" + complaint):
        read(script)


def test_conditions_pick_steps_and_reach_into_includes(read, tmp_path):
    (tmp_path / "more.steps").write_text("type c\n[b-tube] type d")
    script = read("on B, b-tube with Standard\non master-tube with tube-40t\n[tube] type a\n"
                  "[not b-tube, tube] type “b ”\n[standard] include more.steps")  # fmt: skip
    typed = {str(run): [step.arguments[0] for step in script.steps_for(run)] for run in script.runs}
    assert typed == {
        "b with standard": ["b ", "c"],
        "b-tube with standard": ["c", "d"],
        "master-tube with tube-40t": ["a"],
    }


def test_a_run_that_checks_nothing_is_refused(read):
    with pytest.raises(ScriptError, match="on b-tube with tube it checks nothing"):
        read("boot\n[standard] expect text Choice").require_checks()


def test_the_manual_has_every_step_and_machine():
    manual = (Path(__file__).parents[3] / "docs/testing.md").read_text().replace("\\|", "|")
    assert [verb.form for verb in VERBS if f"`{verb.form}`" not in manual] == []
    assert [name for name in MODELS if f"`{name}`" not in manual] == []
