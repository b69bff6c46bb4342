"""The linker moves labels and joins routines without changing what the BASIC means, or else refuses."""

import pytest

from support.stand_in_sources import add_routines
from talkback.build import build_program
from talkback.host.errors import TalkbackError

USR, DIV, CALL, AND = "\xba", "\x81", "\xd6", "\x80"
CLG, VDU, IF, ELSE, ENDPROC = "\xda", "\xef", "\xe7", "\x8b", "\xe1"


def with_label(sources, statement, crunch=True):
    """The editor's BASIC with F for the floor's variable, and how far its label `table` is from the floor."""
    (sources / "kernel/editor.asm").write_text("table: rts\n")
    add_routines(
        sources, "#promise memory\nfloor%=GET : PROCedit(1)", editor=f"DEF PROCedit(X%)\n{statement}\nENDPROC"
    )
    program = build_program("tube", crunch=crunch, source_dir=sources)
    text = program.parts["editor"].decode("latin-1")
    offset = program.symbols["editor_start"] + program.budget.parts["editor"].size
    offset -= program.budget.parts["editor"].code
    floor = program.source_maps["editor"].variables["floor%"]
    return text.replace(f"{floor}+", "F+"), offset


@pytest.mark.parametrize(
    ("statement", "linked"),
    [
        ("CALL table", CALL + "F+{}"),
        ("X%=?table", "X%=?(F+{})"),
        ("!table=X%", "!(F+{})=X%"),
        ('$table=""', '$(F+{})=""'),
        ("X%=USR(table)", "X%=" + USR + "(F+{})"),
        ("X%=USR table AND 1", "X%=" + USR + "(F+{})" + AND + "1"),
        ("X%=X%-table", "X%=X%-(F+{})"),
        ("X%=2*table", "X%=2*(F+{})"),
        ("X%=table DIV 7", "X%=(F+{})" + DIV + "7"),
        ("X%=-table", "X%=-(F+{})"),
        ("X%=X%?table", "X%=X%?(F+{})"),
        ('PRINT "table &7E0001"', '"table &7E0001"'),
    ],
)
def test_a_label_that_moves_is_one_value_wherever_it_stands(sources, statement, linked):
    text, offset = with_label(sources, statement)
    assert linked.format(offset) in text


def test_and_so_it_is_uncrunched(sources):
    text, offset = with_label(sources, "X%=?table", crunch=False)
    assert f"X%=?(F+{offset})" in text


@pytest.mark.parametrize(
    "statement",
    [
        "#const page = table DIV 256\nX%=page",
        "*LOAD X {table:hex}",
        'PRINT "{table}"',
        "table=1",
        "X%=table?1",
    ],
)
def test_it_is_refused_where_a_sum_cannot_stand(sources, statement):
    with pytest.raises(TalkbackError, match=r"^editor/file.bas:2: "):
        with_label(sources, statement)


def test_6502_code_that_splits_such_a_label_is_refused(sources):
    (sources / "kernel/editor.asm").write_text("table: lda #>table\nrts\n")
    with pytest.raises(TalkbackError, match="must not take < or >"):
        build_program("tube", source_dir=sources)


@pytest.mark.parametrize(
    ("ending", "joined"),
    [
        ("PROClast", CLG + ":"),
        ("IF n THEN ENDPROC ELSE PROClast", ENDPROC + ELSE),
        ("IF n THEN PROClast", None),
        ("IF n THEN CLS : PROClast", None),
        ("PROClast : CLS", None),
        ("PROCfirst(0)", None),
        ("PROCother(0)", None),
    ],
)
def test_a_routine_runs_on_only_into_one_that_it_always_calls_last(sources, ending, joined):
    routines = (
        "DEF PROClast\nVDU 7\nENDPROC\nDEF PROCother(n)\nVDU 8\nENDPROC\n"
        f"DEF PROCfirst(n)\nCLG\n{ending}\nENDPROC"
    )
    add_routines(sources, "PROCfirst(1) : PROClast : PROCother(2)", ui=routines)
    program = build_program("tube", source_dir=sources)
    core = program.parts["core"].decode("latin-1")
    for name, start in (("PROClast", VDU + "7"), ("PROCother", "(")):
        # Its list entry ends with the address of its text, which follows at once unless it is run into.
        at = core.index(VDU + "7") if name == "PROClast" else core.rindex(start, 0, core.index(VDU + "8"))
        address = (program.symbols["kernel_start"] + at).to_bytes(2, "little").decode("latin-1")
        entry = program.source_maps["core"].routines[name].name[-1] + "\0" + address
        assert entry in core
        assert core[:at].endswith(joined if joined and name == "PROClast" else entry)


def test_a_command_that_only_looks_like_a_call_is_left_alone(sources):
    routines = "DEF PROClast\nVDU 7\nENDPROC\nDEF PROCfirst(n)\n*KEY0 CLS:PROClast\nENDPROC"
    add_routines(sources, "PROCfirst(1) : PROClast : PROClast", ui=routines)
    assert b"*KEY0 CLS:PROClast\r" in build_program("tube", source_dir=sources).parts["core"]


def test_routines_are_not_joined_into_a_line_that_basic_could_not_follow(sources):
    long = 'PRINT "' + "x" * 150 + '"'
    routines = f"DEF PROClast\n{long}\nENDPROC\nDEF PROCfirst(n)\n{long} : PROClast\nENDPROC"
    add_routines(sources, "PROCfirst(1) : PROClast", ui=routines)
    core = build_program("tube", source_dir=sources).parts["core"]
    assert max(map(len, core.split(b"\r"))) < 200
