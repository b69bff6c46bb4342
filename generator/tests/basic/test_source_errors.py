"""Sources that must fail, each with its file, line and cause."""

import pytest

from talkback.basic import SourceError, compile_program

MUST_FAIL = [
    ("CLS|PROCgone", 2, "PROCgone is not defined"),
    ("CLS|PRINT FNgone", 2, "FNgone is not defined"),
    ("PROCa|DEF PROCa|ENDPROC|DEF PROCa|ENDPROC", 4, "PROCa is already defined at main.bas:2"),
    ("CLS|PROCa(1,(2))|DEF PROCa(n%)|ENDPROC", 2, "PROCa takes 1 argument, not 2"),
    ('PRINT FNa|DEF FNa(m$,n$)=""', 1, "FNa takes 2 arguments, not 0"),
    ("CLS|GOTO nowhere", 2, "there is no label .nowhere"),
    ("CLS|GOTO 100", 2, "there is no #line 100"),
    (".a|GOTO a|.a|CLS", 3, "already defined at main.bas:1"),
    ("GOTO a|.a", 2, "no line follows the label .a"),
    (".a CLS", 1, "needs a line of its own"),
    ("n%=1|GOTO n%", 2, "a jump needs a label"),
    ("CLS|RESTORE 10+A%", 2, "a jump needs a label"),
    ("CLS|PRINT count%", 2, "count% is read but never set"),
    ("CLS|start%?1=2", 2, "start% is read but never set"),
    ("IF A% THEN IF flag%=1 THEN CLS", 1, "flag% is read but never set"),
    ("PRINT max_lien", 1, "no constant has that name"),
    ("list%(1)=2", 1, "list%() has no DIM"),
    ("CLS|TOTAL%=1", 2, "TOTAL% starts with the keyword TO"),
    ("COUNT%=1", 1, "COUNT% starts with the keyword COUNT"),
    ("CLS|REMOVE%=1", 2, "starts with the keyword REM"),
    (f'CLS|PRINT "{"x" * 249}"', 2, "too long: 252 bytes of 251"),
    ("WHILE A%", 1, "starts with WHILE"),
    ("A%+=1", 1, "no statement like"),
    ("LIST", 1, "starts with LIST"),
    ("PRINT - -A%", 1, "cannot read - straight after -"),
    ('PRINT "open', 1, "no closing quote"),
    ("PRINT (1", 1, "brackets do not balance"),
    ("PRINT 1)", 1, "brackets do not balance"),
    ("PRINT &ff", 1, "not a hex number"),
    ('PRINT "café"', 1, "no character 'é'"),
    ("PRINT “a”", 1, "no use for '“'"),
    ("CLS : DATA 1", 1, "only at the start of a line"),
    ("DEF 3", 1, "DEF needs PROC or FN"),
    ("IF A%=1=2 THEN CLS", 1, "THEN does not follow"),
    ("#const at = 112|PRINT at?1", 2, "? needs a variable on its left"),
    ("#const at = 112|at !4=0", 2, "! needs a variable on its left"),
    ("PRINT (A%+1)?2", 1, "? needs a variable on its left"),
    ("#const size = 1|size=2", 2, "size is a constant"),
    ("#const a = 1|#const a = 2", 2, "already defined at main.bas:1"),
    ("#const given = 2", 1, "already defined by the build"),
    ("#const a = b|#const b = a", 2, "depends on itself"),
    ("CLS|#const a = b+1", 2, "no constant called b"),
    ("#const a = 1 DIV 0", 1, "32-bit integer or a string"),
    ("#const a = 65536*65536", 1, "32-bit integer or a string"),
    ("#const Big = 1", 1, "write #const lower_case_name"),
    ('PRINT "{missing}"', 1, "no constant called missing"),
    ('PRINT "{"', 1, "write {{"),
    ('PRINT "{given:octal}"', 1, ":hex or :char"),
    ('#const c = 13|PRINT "{c:char}"', 2, "would end the line"),
    ('#const c = 34|PRINT "{c:char}"', 2, "would end the string"),
    ('#const c = &8B|PRINT "{c:char}"', 2, "is ELSE"),
    ('#const c = 256|PRINT "{c:char}"', 2, "is not a byte"),
    ('#const c = 136|A$=~"{c:char}"', 2, "a ~ string cannot hold a code from 136 up"),
    ("#if unknown|#endif", 1, "no constant called unknown"),
    ("CLS|#if given", 2, "#if has no #endif"),
    ("CLS|#endif", 2, "#endif has no #if"),
    ("#if given|#else|#else|#endif", 3, "already has an #else"),
    ("#define a", 1, "no directive #define"),
    ('CLS|#include "lost.bas"', 2, "no file lost.bas"),
    ('#include "main.bas"', 1, "includes itself"),
    ("#keep|DATA 1", 1, "#keep has no #endkeep"),
    ("#endkeep", 1, "must take turns"),
    (".a|CLS|#keep|GOTO a|#endkeep", 4, "only to a pinned line number"),
    ("#line 20|CLS|#line 10|CLS", 4, "#line 10 comes after line 20"),
    ("#line 40000|CLS", 1, "stop at 32767"),
    ("CLS|#line 10", 2, "no line follows #line"),
    ("CLS \\", 1, "nothing follows"),
    ("[OPT 2|LDZ #1|]", 2, "no such instruction"),
    ("[OPT 2|LDA &70,Z|]", 2, "X or Y must follow"),
    ("FORM=1", 1, "TO is missing"),
    ("SOUND 1,2,3", 1, "SOUND takes 4 values, not 3"),
    ("A%=1 B%=2", 1, "a colon is missing before B%"),
    ("A%=1+", 1, "a value is missing at the end"),
    ("A%=" + "(" * 400 + "1", 1, "nested too deeply"),
    ("#promise everything", 1, "no promise called everything"),
    ("#noinline|CLS", 1, "no DEF follows"),
]

WARNINGS = [
    ("END|DEF PROCidle|ENDPROC", 2, "PROCidle is never used"),
    ("END|DEF FNself(n%)|=FNself(n%)", 2, "FNself is never used"),
    ("CLS|.idle|CLS", 2, "the label .idle is never used"),
    ("END|DEF PROCidle|PROCabsent|ENDPROC", 3, "PROCabsent is not defined"),
]

LATER_BASICS = [
    ('OSCLI "CAT"', 2),
    ('A%=OPENUP("X")', 2),
    ('INPUT "Age";age%', 2),
    ("PRINT -ABS(A%)", 2),
    ("PRINT CHR$ ABS(A%)", 2),
    ("[OPT 2 : EQUB 1 : ]", 2),
    ("PRINT TIME$", 4),
    ("ON A% PROCa,PROCa|DEF PROCa", 4),
    ("EXT#A%=0", 4),
    ("[OPT 2 : PHX : ]", 4),
]


@pytest.mark.parametrize(("source", "line", "cause"), WARNINGS)
def test_warning_is_an_error_only_under_strict(compile_text, source, line, cause):
    warning = f"main.bas:{line}: {cause}"
    assert warning in compile_text(source).warnings
    with pytest.raises(SourceError, match=warning):
        compile_text(source + "|#strict")


@pytest.mark.parametrize(("source", "version"), LATER_BASICS)
def test_later_basic_is_used_by_need_unless_an_earlier_one_is_asked_for(compile_text, source, version):
    program = compile_text(source)
    assert program.basic == version
    assert "needs BASIC I" in program.notes[0]
    with pytest.raises(SourceError, match="main.bas:1: BASIC II? has no"):
        compile_text(f"{source}|#basic {version // 2}")


@pytest.mark.parametrize("crunch", [True, False], ids=["crunched", "uncrunched"])
@pytest.mark.parametrize(("source", "line", "cause"), MUST_FAIL, ids=[case[0][:40] for case in MUST_FAIL])
def test_fault_is_reported_with_its_place(compile_text, source, line, cause, crunch):
    with pytest.raises(SourceError) as raised:
        compile_text(source, {"given": 1}, crunch)
    assert str(raised.value).startswith(f"main.bas:{line}: ")
    assert cause in str(raised.value)


def test_faults_across_files_are_reported_together(compile_text):
    with pytest.raises(SourceError) as raised:
        compile_text('PROCgone|#include "part.bas"', part="REM|IF A% THEN \\|  PRINT lost%")
    assert str(raised.value) == "main.bas:1: PROCgone is not defined\npart.bas:2: lost% is read but never set"


def test_utf_16_is_refused_by_name(tmp_path):
    (tmp_path / "old.bas").write_text('CLS\nPRINT "£"', encoding="utf-16")
    with pytest.raises(SourceError, match="old.bas:1: the file is UTF-16"):
        compile_program(tmp_path / "old.bas")


def test_else_shared_by_two_ifs_is_a_warning_or_under_strict_an_error(compile_text):
    source = "IF A% THEN CLS ELSE IF B% THEN CLS ELSE END|IF A% THEN IF B% THEN CLS ELSE END"
    (warning,) = compile_text(source).warnings
    assert warning.startswith("main.bas:2: the ELSE is taken when either IF")
    with pytest.raises(SourceError, match="main.bas:2: the ELSE"):
        compile_text(source + "|#strict")
