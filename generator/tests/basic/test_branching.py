import pytest


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("IF A%=0 THEN CLS", "IFA%ELSECLS"),
        ("IF A%=0 THEN CLS ELSE CLG", "IFA%CLGELSECLS"),
        ("IF A%=FALSE THEN CLS : IF B% THEN CLG", "IFA%ELSECLS:IFB%CLG"),
        ("IF A% THEN CLS ELSE IF B%=0 THEN CLG", "IFA%CLSELSEIFB%ELSECLG"),
        ("IF A%<>B% THEN CLS", "IFA%EORB%CLS"),
        ("IF A%<>B% OR B%<>1 THEN CLS", "IFA%EORB%ORB%<>1CLS"),
        ("IF A%>=5 AND ?A%+1<=7 THEN CLS", "IFA%>4AND?A%+1<8CLS"),
        ("REPEAT UNTIL ?A%>0", "REPEATUNTIL?A%"),
    ],
)
def test_shorter_form(listing, source, expected):
    assert listing(source) == f"1{expected}"


@pytest.mark.parametrize(
    "line",
    [
        "IF A% IF B%=0 CLS",  # The first IF would take the new ELSE.
        "IF A%=0 CLS ELSE IF B% CLG",
        "IF A%=0 IF B% CLS ELSE CLG",
        "IF A%=0 CLS ELSE *CAT",
        "IF A%=0 ON ERROR OFF",
        "IF A%<>1 AND B% CLS",
        "IF A%>0 CLS",
        "IF A%*B%<>1 OR B% CLS",  # A product may be too large for EOR.
        "IF A%/2=0 CLS",
        "IF PI>=3 OR A% CLS",
        'IF $A%<>"a" OR B% CLS',
        'IF $A%?1<>"a" OR B% CLS',
    ],
)
def test_form_that_would_differ_is_not_used(listing, line):
    assert listing(line) == "1" + line.replace(" ", "")
