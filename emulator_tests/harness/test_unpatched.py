"""Every timing rests on the patches to jsbeeb, so they are held against jsbeeb as it is published."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from support.running_program import file_of
from talkback.character.model import Character, Pair
from talkback.emulator import CYCLES_PER_SECOND, MODELS, Machine, Screen
from talkback.emulator.install import find_tool, jsbeeb_directory
from talkback.media.disc import add_files

TOLERANCE, LEAST_TOLERANCE = 0.01, 2000
JSBEEBS_TUBE_SPEED = 2
ECHO = Character("ECHO", ["Hello"], [Pair("can you*", "Perhaps I can")])

# Keys that go into the buffer together, and what they lead to. None is SHIFT+BREAK.
STEPS = [
    (None, "Choice page"),
    ("2AECHO\r", "Character A: ECHO"),
    ("522\rN", "type a line"),
    ("Can you see my hat\r", "Perhaps I can see your hat"),
]


def run_patched(model, disc):
    """Each step's cycles and screen, and when the next begins, so that the disc has turned alike."""
    with Machine(model, disc=disc) as bbc:
        for keys, expected in STEPS:
            start = bbc.cycles
            if keys is None:
                bbc.boot()
            else:
                bbc.feed(keys)
            cycles = bbc.cycles - start
            bbc.run_for(1)
            assert expected in bbc.screen
            yield cycles, bbc.screen.cells, bbc.cycles


@pytest.mark.parametrize(("model", "build"), [("b", "standard"), ("master", "standard"), ("b-tube", "tube")])
def test_a_boot_a_load_and_a_reply_are_the_same_on_unpatched_jsbeeb(
    images, model, build, tmp_path, monkeypatch
):
    monkeypatch.setitem(MODELS, model, replace(MODELS[model], tube_speed=JSBEEBS_TUBE_SPEED))
    disc = tmp_path / "disc.ssd"
    disc.write_bytes(add_files(images.path(build).read_bytes(), [file_of(ECHO)]))
    cycles, screens, ends = zip(*run_patched(model, disc), strict=True)

    plan = {
        "base": MODELS[model].base,
        "tube": MODELS[model].tube,
        "disc": str(disc),
        "shiftCycles": CYCLES_PER_SECOND,
        "steps": [{"keys": keys, "end": end} for (keys, _), end in zip(STEPS, ends, strict=True)],
    }
    command = [
        find_tool("node"),
        Path(__file__).with_name("unpatched.mjs"),
        jsbeeb_directory(),
        json.dumps(plan),
    ]
    unpatched = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

    assert [Screen(bytes(step["cells"])).cells for step in unpatched] == list(screens)
    assert [step["cycles"] for step in unpatched] == pytest.approx(cycles, rel=TOLERANCE, abs=LEAST_TOLERANCE)
