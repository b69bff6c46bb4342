import pytest

from talkback.basic import SourceError

SAME_AS_WRITTEN_OUT = [
    ("#macro halved(n) = n DIV 2|A%=halved(A%)", "A%=A% DIV 2"),
    ("#macro halved(n) = n DIV 2|A%=3*halved(A%+1)", "A%=3*((A%+1) DIV 2)"),
    ("A%=next+1|#macro next = B%+(C%=2) : REM why", "A%=B%+(C%=2)+1"),
    ("#macro sum = A%+B%|PRINT -sum;sum*2", "PRINT -(A%+B%);(A%+B%)*2"),
    ("#const at = 112|#macro slot(n%) = ?(at+n%)|slot(A%)=slot(1)", "?(112+A%)=?113"),
    ("#macro count(of) = of?3|count(A%)=1", "A%?3=1"),
    ("#macro off = 23,1,0;0;0;0;|VDU off", "VDU 23,1,0;0;0;0;"),
    ('#macro said(s$) = s$+"!"|PRINT "a"+said($A%)', 'PRINT "a"+$A%+"!"'),
    ("#macro at(x, y) : X%=x : \\|Y%=y|IF A% THEN at(1,2) ELSE at(3,4)", "IF A% X%=1:Y%=2 ELSE X%=3:Y%=4"),
    ("#macro twice(n) = 2*n|#macro four(n) = twice(twice(n))|VDU four(four(1))", "VDU 16"),
    ("#macro stop_if(bad) : IF bad THEN END|CLS : stop_if(A% OR B%)", "CLS : IF A% OR B% THEN END"),
    ("#macro ready = A%>1|IF ready AND B% THEN CLS", "IF A%>1 AND B% THEN CLS"),
]

MUST_FAIL = [
    ("#macro a(n) = n|CLS|VDU a", 3, "takes 1 argument, not 0"),
    ("#macro a = 1|VDU a(2)", 2, "takes 0 arguments, not 1"),
    ("#macro a(m,n) = m+n|VDU a(1,)", 2, "takes 2 arguments, not 1"),
    ("#macro a(n) = n|VDU a(1", 2, "do not balance"),
    ("#macro a = b|#macro b = a|VDU a", 3, "uses itself"),
    ("#macro a = 1|#macro a = 2", 2, "already defined at main.bas:1"),
    ("#const a = 1|#macro a = 2", 2, "already the name of a constant"),
    ("#macro a(n) = 1", 1, "does not use its parameter n"),
    ("#macro a(n,n) = n", 1, "two parameters called n"),
    ("#macro a =", 1, "is empty"),
    ("#macro a = (1", 1, "do not balance"),
    ("#macro a = CLS : CLG", 1, "write : in place of its ="),
    ("#macro Big = 1", 1, "write #macro lower_case_name"),
    ("#macro a : CLS|PRINT a", 2, "has no value"),
    ("#macro a = 1+2|a", 2, "uses the macro a from main.bas:1"),
    ("#macro square(n) = n*n|VDU square(GET)", 2, "would call GET more than once"),
    ("#macro a : IF A% THEN CLS|a : CLG", 2, "must end its line"),
    ("#macro d(n) = n+n|VDU " + "d(" * 30 + "1" + ")" * 30, 2, "too long once d is written out"),
]


@pytest.mark.parametrize(("source", "written_out"), SAME_AS_WRITTEN_OUT)
def test_macro_costs_no_bytes(listing, source, written_out):
    assert listing(source) == listing(written_out)


@pytest.mark.parametrize(("source", "line", "cause"), MUST_FAIL)
def test_fault_is_reported_with_its_place(compile_text, source, line, cause):
    with pytest.raises(SourceError) as raised:
        compile_text(source)
    assert str(raised.value).startswith(f"main.bas:{line}: ")
    assert cause in str(raised.value)
