import os
import subprocess
import sys
import zlib
from dataclasses import replace

import pytest

from talkback.build import build_program
from talkback.host.errors import TalkbackError


@pytest.mark.parametrize(("build", "top", "pairs"), [("standard", 0x7C00, 42), ("tube", 0x8000, 121)])
def test_kernel_ends_at_the_top_of_memory_and_is_sealed(sources, build, top, pairs):
    program = build_program(build, source_dir=sources)
    kernel, symbols = program.file("TALK-MC"), program.symbols
    buffer = top - 145
    assert (kernel.load_address, symbols["entry"], symbols["buffer"]) == (buffer - 10, buffer - 4, buffer)
    assert (symbols["max_pairs"], symbols["signature"]) == (pairs, 0x4B424B54)
    assert "_hidden" not in symbols

    code = a, b, c, d = bytes((0xAD, buffer % 256, buffer // 256, 0x60))
    assert symbols["kernel_stamp"] == zlib.crc32(bytes(6) + code) & 0x7FFFFFFF
    checksum = bytes(((a + b + c + d) % 256, (4 * a + 3 * b + 2 * c + d) % 256))
    assert kernel.data == symbols["kernel_stamp"].to_bytes(4, "little") + checksum + code


def test_grammar_macros(sources):
    macros = ("subject_swap", "words_before_an_object", "words_after_an_object", "scripted_swaps")
    (sources / "kernel/code.asm").write_text("entry:\n" + "".join(f".invoke {name}\n" for name in macros))
    data = build_program("standard", source_dir=sources).file("TALK-MC").data
    assert data[6:].startswith(b"\x83you\x81Iabout/ask/")
    assert b"/with\x80a/about/" in data
    assert b"/with\x80\x87you are\x84I am" in data


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("kernel/code.asm", "rts\nlda missing", "^code.asm:2: .*missing"),
        ("kernel/code.asm", "rts\nrts\nstz $70", "^code.asm:3: "),
        ("kernel/kernel.asm", ".org kernel_start\nrts", "does not define kernel_end"),
        ("kernel/kernel.asm", ".org kernel_start\nrts\nkernel_end:\nworkspace_end:", "6 spare bytes"),
        ("talkback.bas", "CLS", "#const string_room"),
    ],
)
def test_faulty_source(sources, file, text, message):
    (sources / file).write_text(text)
    with pytest.raises(TalkbackError, match=message):
        build_program("standard", source_dir=sources)


def test_program_holds_its_own_size(sources):
    program = build_program("standard", source_dir=sources)
    talkback = program.file("TALKBAK").data
    working_room = 8 + 100 + 300
    assert program.symbols["program_room"] == len(talkback) + working_room + 200
    assert f"{len(talkback) + working_room + 200};{working_room};".encode() in talkback


@pytest.mark.parametrize(("build", "free"), [("standard", 25344 - 2 * 4770), ("tube", 30720 - 13144)])
def test_one_byte_too_many_breaks_the_budget(sources, build, free):
    budget = build_program(build, source_dir=sources).budget
    full = replace(budget, basic=free - 200 - 408 - 155)
    assert (full.spare, full.shortfalls()) == (0, [])
    (shortfall,) = replace(full, basic=full.basic + 1).shortfalls()
    assert "full pairs" in shortfall


def test_high_page_has_its_own_promise(sources):
    budget = build_program("standard", source_dir=sources).budget
    full = replace(budget, basic=23808 - 2 * (3584 + 114) - 200 - 408 - 155)
    assert not any("&1F00" in shortfall for shortfall in full.shortfalls())
    assert "&1F00" in replace(full, basic=full.basic + 1).shortfalls()[-1]


def test_real_program_is_the_same_on_every_run():
    script = "from talkback.build import *; print([file.data for file in build_program('standard').files])"
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    assert b"I was > you were" in first
