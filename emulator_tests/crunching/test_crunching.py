"""Awkward programs give the same results crunched and uncrunched, on each BASIC ROM."""

from pathlib import Path

import pytest

from crunching.running import output
from talkback.basic import compile_program

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.bas"))
HEAP_START, HEAP_END = 0x00, 0x02


@pytest.mark.parametrize("crunch", [True, False], ids=["crunched", "uncrunched"])
@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_program_prints_what_its_last_comments_say(bbc, path, crunch):
    stated = path.read_text(encoding="utf-8").split("REM Prints:\n")[1].splitlines()
    assert output(bbc, compile_program(path, crunch=crunch)) == [line.removeprefix("REM ") for line in stated]


@pytest.mark.parametrize(
    "outer", ["-", "NOT", "ABS", "SGN", "STR$", "ASC CHR$", "INT", "2 *", "1 ^", "0 * ?", "0 * N%?"]
)
def test_any_function_can_be_an_argument_without_brackets(bbc, tmp_path, outer):
    inners = [
        "ABS(N%)",
        "SGN(N%)",
        "-N%",
        "NOT N%",
        "N%?0",
        "?N%",
        "INT(2.5)",
        "SQR(N%)",
        "VAL(text$)",
        "FNtwo",
    ]
    inners += [
        "LEN(text$)",
        "ASC(text$)",
        'INSTR(text$, "2")',
        "TRUE",
        "FALSE",
        "POS",
        "COUNT",
        "HIMEM",
        "PI",
    ]
    inners += ["INKEY(0)", "INKEY(-1)", "ERR", "USR(N% + 1) AND 0", "RND AND 0", "N%!0", "list%(1)"]
    lines = ["DIM list%(1)", 'N% = &70 : !N% = &6005 : text$ = "12"']
    lines += [f"PRINT ;{outer}({inner})" for inner in inners] + ["END", "DEF FNtwo = 2"]
    path = tmp_path / "functions.bas"
    path.write_text("\n".join(lines))
    expected = output(bbc, compile_program(path, crunch=False))
    assert len(expected) == len(inners)
    assert output(bbc, compile_program(path)) == expected


def test_every_short_name_works_and_the_heap_is_as_estimated(bbc, tmp_path):
    numbers = range(70)
    lines = ["DIM block% 9, grid(2, 3), words$(4)", "total% = 0"]
    lines += [f'whole{n}% = {n} : real{n} = {n} : text{n}$ = "" : PROCadd{n}' for n in numbers]
    lines += ["PRINT ;total%", "END"]
    lines += [
        f"DEF PROCadd{n} : total% = total% + FNget{n} + real{n} + LEN(text{n}$) : ENDPROC" for n in numbers
    ]
    lines += [f"DEF FNget{n} = whole{n}%" for n in numbers]
    path = tmp_path / "names.bas"
    path.write_text("\n".join(lines))
    program = compile_program(path)
    assert output(bbc, program) == [str(2 * sum(numbers))]
    assert bbc.peek_word(HEAP_END) - bbc.peek_word(HEAP_START) == program.heap_size


def test_lines_of_the_greatest_length_run_and_list(bbc, tmp_path):
    lines = ["N% = 0", *["N% = N% + 1"] * 70, "PROCfull(0) : PROCfull(1) : PRINT ;N%", "END"]
    lines += ["DEF PROCfull(flag%)", f'IF flag% THEN N% = N% + LEN(STR$(N%) + "{"x" * 212}") : ENDPROC']
    lines += ["N% = N% + 100", "ENDPROC"]
    path = tmp_path / "long.bas"
    path.write_text("\n".join(lines))
    program = compile_program(path)
    full = program.source_map.routines["PROCfull"]
    assert full.end - full.offset == 255
    assert output(bbc, program) == ["385"]
    bbc.feed("LIST\r")
    assert "ENDPROC" in bbc.screen.text.replace("\n", "")
