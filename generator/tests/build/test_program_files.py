import os
import subprocess
import sys
from dataclasses import replace

import pytest

from support.stand_in_sources import add_routines
from talkback.build import build_program
from talkback.build.budget import SWAP_ROOM
from talkback.build.part_checksum import part_checksum
from talkback.build.parts import AT_ROUTINES, HEADER_SIZE
from talkback.character.formats import layout
from talkback.host.errors import TalkbackError


@pytest.mark.parametrize(("build", "top", "pairs"), [("standard", 0x7C00, 42), ("tube", 0x8000, 121)])
def test_the_parts_lie_below_the_buffers_and_are_sealed(sources, build, top, pairs):
    program = build_program(build, source_dir=sources)
    core, talk, symbols = program.parts["core"], program.parts["talk"], program.symbols
    buffer = top - 145
    assert (symbols["buffer"], symbols["entry"]) == (buffer, buffer - 4)
    assert (symbols["kernel_start"], symbols["speak"]) == (buffer - 4 - HEADER_SIZE, buffer - 7 - HEADER_SIZE)
    assert (symbols["max_pairs"], symbols["signature"]) == (pairs, 0x4B424B54)
    assert "_hidden" not in symbols

    assert core[HEADER_SIZE:] == b"\xad" + buffer.to_bytes(2, "little") + b"\x60"
    assert talk[HEADER_SIZE:] == b"\x4c" + (buffer - 4).to_bytes(2, "little")
    for data in (core, talk):
        assert data[:4] == symbols["kernel_stamp"].to_bytes(4, "little")
        assert data[layout.AT_CHECKSUM : layout.AT_LENGTH] == part_checksum(data)


def test_a_change_to_any_part_changes_the_stamp(sources):
    before = build_program("standard", source_dir=sources).symbols["kernel_stamp"]
    (sources / "kernel/talk.asm").write_text("speak: jsr entry\n")
    assert build_program("standard", source_dir=sources).symbols["kernel_stamp"] != before


def test_a_routine_goes_in_its_folders_part_and_its_list_leads_to_the_cores(sources):
    add_routines(
        sources,
        "PROCsay(1) : PROCshow(2)",
        ui="DEF PROCshow(n)\nPRINT n\nENDPROC",
        talk="DEF PROCsay(n)\nPROCshow(n)\nENDPROC",
    )
    program = build_program("tube", crunch=False, source_dir=sources)
    assert b"\xdd" not in program.file("TALKBAK").data
    assert list(program.source_maps["talk"].routines) == ["PROCsay"]
    core_entry = program.symbols["kernel_start"] + HEADER_SIZE
    own_entry = program.symbols["talk_start"] + HEADER_SIZE
    lists, entry = (address.to_bytes(2, "little") for address in (own_entry, core_entry))
    text = (own_entry + 8).to_bytes(2, "little")
    assert program.parts["talk"][AT_ROUTINES:].startswith(lists + b"\0\0" + entry + b"say\0" + text + b"(n)")


@pytest.mark.parametrize(
    ("editor", "message"),
    [
        ("PROCsay(n)", "^editor/file.bas:.* PROCsay is in the talk part"),
        ("CALL speak", "^editor/file.bas:2: speak is in the talk part"),
        (
            "IF GET=n THEN GOTO done\nCLS\nIF GET THEN CLS\n.done\nIF n THEN GOTO done",
            "^editor/file.bas:.* only in the main line",
        ),
    ],
)
def test_a_part_cannot_reach_what_may_be_absent(sources, editor, message):
    add_routines(
        sources,
        "PROCsay(1) : PROCedit(2)",
        editor=f"DEF PROCedit(n)\n{editor}\nENDPROC",
        talk="DEF PROCsay(n)\nCALL speak\nENDPROC",
    )
    with pytest.raises(TalkbackError, match=message):
        build_program("standard", source_dir=sources)


def test_grammar_macros(sources):
    macros = ("subject_swap", "words_before_an_object", "words_after_an_object", "scripted_swaps")
    (sources / "kernel/core.asm").write_text("entry:\n" + "".join(f".invoke {name}\n" for name in macros))
    data = build_program("standard", source_dir=sources).parts["core"]
    # A word's last letter has its top bit set, and is a capital if the word need only start another.
    assert data[HEADER_SIZE:].startswith(b"\x83you\x81Iabou\xd4anno\xd9as\xeba\xf4")
    assert b"wit\xc8\0\xe1abou\xf4" in data
    assert b"you\xf2\0\x87you are\x84I am" in data


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("kernel/core.asm", "entry: rts\nlda missing", "^core.asm:2: .*missing"),
        ("kernel/core.asm", "entry: rts\nrts\nstz $70", "^core.asm:3: "),
        ("kernel/core.asm", "entry: jmp speak", "^kernel/core.asm:1: speak is in the talk part"),
        ("kernel/kernel.asm", ".org core_code\nrts", "does not define core_end"),
        ("talkback.bas", "CLS", "#const string_room"),
    ],
)
def test_faulty_source(sources, file, text, message):
    (sources / file).write_text(text)
    with pytest.raises(TalkbackError, match=message):
        build_program("standard", source_dir=sources)


def test_program_holds_its_own_size(sources):
    program = build_program("standard", source_dir=sources)
    talkback = program.file("TALKBAK").data[:-4]  # The stamp follows it, before the title.
    working_room = 100 + 300
    program_room = len(talkback) + SWAP_ROOM + 8 + working_room  # name$ takes 8, and is made first.
    assert program.symbols["program_room"] == program_room
    assert f"{program_room};{working_room};".encode() in talkback


@pytest.mark.parametrize("build", ["standard", "tube"])
def test_one_byte_too_many_breaks_the_budget(sources, build):
    budget = build_program(build, source_dir=sources).budget
    full = replace(budget, main=budget.main + budget.spare)
    assert (full.spare, full.shortfalls()) == (0, [])
    (shortfall,) = replace(full, main=full.main + 1).shortfalls()
    assert shortfall.startswith('1 bytes must go for "both full"')


def test_each_promise_is_worked_out_for_its_own_page(sources):
    budget = build_program("standard", source_dir=sources).budget
    left = {promise.name: budget.spare_in(promise) for promise in budget.promises}
    core, empty_lower_part = HEADER_SIZE + 4, HEADER_SIZE + 1
    editing = budget.main + SWAP_ROOM + 100 + 300 + 145 + core + 3 * empty_lower_part
    assert left["3.5K at PAGE &1F00"] == 23808 - 2 * (3584 + 114) - editing
    # At &1900 the variables and the stack lie below PAGE.
    assert left["both full"] == 25344 - 2 * (layout.full_size(42) + layout.MEMORIES_SIZE) - editing + 400
    assert budget.on_tape.spare == 28160 - 2 * (layout.full_size(42) + layout.MEMORIES_SIZE) - editing


def test_real_program_is_the_same_on_every_run(tmp_path):
    script = "from talkback.build import *; print([file.data for file in build_program('tube').files])"
    afresh = subprocess.check_output(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "1", "TALKBACK_CACHE": str(tmp_path)},
        text=True,
    )
    assert afresh == f"{[file.data for file in build_program('tube').files]}\n"
    assert "I was > you were" in afresh


@pytest.mark.parametrize(("lines", "fits"), [(7, True), (8, False)])
def test_a_message_that_would_unpack_past_its_buffer_is_refused(sources, lines, fits):
    menu = "+".join(['~"Load another character now "'] * lines)
    add_routines(sources, "PROCmenu(1)", ui=f"DEF PROCmenu(n)\n$buffer={menu}\nENDPROC")
    if fits:
        assert len(build_program("standard", source_dir=sources).parts["core"]) < 7 * 27
    else:
        with pytest.raises(TalkbackError, match=r"^ui/file.bas:.* unpacks to 216 characters"):
            build_program("standard", source_dir=sources)
