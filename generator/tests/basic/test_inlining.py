"""Which routines are written into their callers. emulator_tests/crunching shows that the results run."""

import pytest

BODY = "|DEF PROCgo|CLS|ENDPROC"
BRANCHING = "|DEF PROCgo|IF B% THEN CLS ELSE CLG|ENDPROC"
LONG = "|DEF PROCgo|IF B% THEN CLS|CLG|ENDPROC"

INLINED = [
    ("PROCgo|END" + BODY, "1CLS:END"),
    ("IF A% THEN PROCgo : CLG|END" + BODY, "1IFA%CLS:CLG|2END"),
    ("VDU 1 : PROCgo : VDU 2|END" + LONG, "1VDU1:IFB%CLS|2CLG:VDU2:END"),
    ("IF A%=1 THEN PROCgo|END" + BRANCHING, "1IFA%EOR1ELSEIFB%CLSELSECLG|2END"),
    ("IF A% THEN PROCgo ELSE VDU 7|END" + BRANCHING, "1IFA%=0VDU7ELSEIFB%CLSELSECLG|2END"),
    ("IF A%/2 THEN PROCgo|END" + BRANCHING, "1IFNOT(A%/2)=TRUEELSEIFB%CLSELSECLG|2END"),
    ("PROCgo|END|DEF PROCgo|IF A% THEN CLG : ENDPROC|CLS|ENDPROC", "1IFA%CLGELSECLS|2END"),
    ("A%=2*FNgo|END|DEF FNgo = B%+1", "1A%=2*(B%+1):END"),
    (
        "PROCa : PROCa|END|DEF PROCa|IF A%=1 THEN PROCgo|ENDPROC" + LONG,
        "1PROCa:PROCa:END|2DEFPROCaIFA%EOR1ENDPROCELSEIFB%CLS|3CLG:ENDPROC",
    ),
]

LEFT_ALONE = [
    "PROCgo : PROCgo|END" + BODY,
    "PROCgo|END|#noinline" + BODY,
    "PROCgo" + BODY,
    "IF A% THEN PROCgo|END" + LONG,
    "PROCgo(1)|END|DEF PROCgo(A%)|ENDPROC",
    "PROCgo|END|DEF PROCgo|LOCAL A%|ENDPROC",
    "PROCgo|END|DEF PROCgo|MODE 1|ENDPROC",
    "PROCgo|END|DEF PROCgo|FOR A%=1 TO 2|IF B% THEN ENDPROC|NEXT|ENDPROC",
    "PROCgo|END|DEF PROCgo|.again|IF GET THEN GOTO again|ENDPROC",
    "PROCgo|END|DEF PROCgo|IF A% THEN ENDPROC|IF B% THEN CLS|CLG|ENDPROC",
]


@pytest.mark.parametrize(("source", "expected"), INLINED)
def test_inlined(listing, source, expected):
    assert listing(source) == expected


@pytest.mark.parametrize("source", LEFT_ALONE)
def test_left_alone(compile_text, source):
    assert "PROCgo" in compile_text(source).source_map.routines


def test_no_routine_is_inlined_from_another_folder(listing, tmp_path):
    (tmp_path / "part").mkdir()
    files = {"part/first": "CLG", "part/go": BODY}
    source = '#include "part/first.bas"|PROCgo|END|#include "part/go.bas"'
    assert listing(source, **files) == "1CLG:PROCa:END|2DEFPROCaCLS:ENDPROC"


def test_map_names_both_the_caller_and_the_inlined_routine(compile_text):
    source_map = compile_text('CLG|PROCgo|END|#include "go.bas"', go=BODY).source_map
    assert str(source_map.lines[1]) == "main.bas:1-3, or go.bas:3 in PROCgo"


def test_call_that_never_returns_is_joined_as_end_would_be(listing):
    source = (
        "#const quit = 9|#noreturn quit|IF A% THEN PROCfail|IF B% THEN PROCfail|END|DEF PROCfail|CALL quit"
    )
    assert listing(source + "|ENDPROC") == "1IFA%PROCaELSEIFB%PROCaELSEEND|2DEFPROCaCALL9"
