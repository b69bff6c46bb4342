"""What the generator writes. emulator_tests/crunching shows that the ROMs run it."""

import pytest

DIALECT = [
    ("REM gone — é|  CLS : REM gone too", "1CLS"),
    ("PRINT 1 + \\|  A%", "1PRINT1+A%"),
    ("VDU later|#const later = (&10 + 4) * 2 DIV 8 - 1", "1VDU4"),
    (
        '#const s = "a""b"|#const n = 255|PRINT s,"{s} {n} {n:hex} {n:char} {{ £"',
        '1PRINT"a""b","a""b 255 FF \xff { `"',
    ),
    ("#const at = &7000|*LOAD X {at:hex} : REM gone", "1*LOAD X 7000"),
    ("#const a = 1|#const b = 0|#if a|#if b|VDU 1|#else|VDU 2|#endif|#else|VDU 3|#endif", "1VDU2"),
    ("#const a = 1|#if not a|#if unknown|VDU 1|#else|VDU 2|#endif|#endif|VDU 3", "1VDU3"),
    ("CLS|#line 100|.top|*FX 4|GOTO top", "1CLS|100*FX4|101GOTO&64"),
    ("END|#keep|REM  {Hi}|DATA a > b|DATA  c|#endkeep", "1END|10REM  {Hi}|20DATA a > b|30DATA  c"),
    ("count%=1|#keep|PRINT  count%|#endkeep", "1count%=1|10PRINT  count%"),
]

SHORTENING = [
    (
        "PRINT 9,10,16,100,256,1000,4096,10000,65536,-1,-10,-20,0.5",
        "1PRINT9,&A,16,&64,256,&3E8,4096,&2710,65536,TRUE,-&A,-20,.5",
    ),
    ("VDU 23,1,0,0 : VDU 255,255,A%,255", "1VDU279;0;TRUE;A%,TRUE"),
    ('PRINT CHR$(72);"i" : PRINT : PRINT "a"+CHR$13; : PRINT "b"', '1PRINT"Hi"\'\'"a"+CHR$&D"b"'),
    ("PRINT ;A% : PRINT B%", "1PRINT;A%:PRINTB%"),
    ("FOR A%=1 TO 2 STEP 1 : FOR B%=1 TO 2 : NEXT B% : NEXT A%", "1FORA%=1TO2:FORB%=1TO2:NEXT,"),
    ("IF A%<>0 THEN CLS ELSE IF A%/2<>0 THEN CLG", "1IFA%CLSELSEIFA%/2<>0CLG"),
    ("READ A%|DATA 007, &01 ,-0.5,65535,1E3", "1READA%|2DATA7,1,-.5,&FFFF,1E3"),
    ('READ $A%|DATA "a b", " c","",007', '1READ$A%|2DATAa b," c","",007'),
    ('DATA 1, 2 , " a, b",', '1DATA1,2 ," a, b",'),
    ("A%=?(1+2)+(3)*(A%)", "1A%=?3+3*A%"),
    ("A%=A%-1-2 : A%=A%*2+3 : A%=A% DIV 2*3 : A%=?1+2", "1A%=A%-3:A%=A%*2+3:A%=A%DIV2*3:A%=?1+2"),
    ("A%=(A%*2)+(A%+1)-(A%*3) : A%=(A%=1)=(A%=2)", "1A%=A%*2+(A%+1)-A%*3:A%=(A%=1)=(A%=2)"),
    ('A%=RND(1)+LEN($A%)+A%?0+ASC("A")', "1A%=RND(1)+LEN$A%+?A%+65"),
    ("?(112+A%)=!(4+B%) : A%=??(1+A%)+LEN$?(1+A%)", "1A%?&70=B%!4:A%=??(1+A%)+LEN$?(1+A%)"),
    ("real=1 : real=real+1-2", "1G=1:G=G+1-2"),
    ('PRINT "a";"b";CHR$(A%);A%;"c";', '1PRINT"ab"CHR$A%;A%"c";'),
    ("IF A% THEN B%=1", "1IFA%B%=1"),
    ("IF A% THEN ?A%=1", "1IFA%THEN?A%=1"),
    ("IF A%=171 THEN B%=1", "1IFA%=171B%=1"),
    ("IF A%=1 THEN E%=1", "1IFA%=1THENE%=1"),
    ("IF A% THEN *CAT", "1IFA%THEN*CAT"),
    ("REPEAT|LET A%=1 ::|UNTIL A%", "1REPEATA%=1:UNTILA%"),
    ("FOR N%=1 TO 2|NEXT N%", "1FORN%=1TO2:NEXT"),
    ("FOR N%=1 TO 2|IF N% THEN NEXT N%", "1FORN%=1TO2:IFN%NEXTN%"),
]

JOINING = [
    ("CLS|IF A% THEN CLS|CLG", "1CLS:IFA%CLS|2CLG"),
    ("IF A% THEN END|CLG", "1IFA%ENDELSECLG"),
    ("IF A% THEN END ELSE CLS|CLG", "1IFA%ENDELSECLS:CLG"),
    ("IF A% THEN CLS ELSE END|CLG", "1IFA%CLSELSEEND|2CLG"),
    ("ON ERROR END|CLS|*CAT|CLG", "1ONERROREND|2CLS:*CAT|3CLG"),
    ("CLS|DATA a|DATA b|CLG", "1CLS|2DATAa,b|3CLG"),
    ("PROCgo|END|#noinline|DEF PROCgo|CLS|ENDPROC", "1PROCa:END|2DEFPROCaCLS:ENDPROC"),
    ("IF A% THEN PROCgo|DEF PROCgo|END", "1IFA%PROCa|2DEFPROCa|3END"),
    (
        "A%=FNgo|END|DEF FNgo|IF A%>1 THEN =2|IF A% THEN =1|=0",
        "1A%=FNa:END|2DEFFNaIFA%>1=2ELSEIFA%THEN=1ELSE=0",
    ),
]

POOLING = [
    ("#keep|REM hi|#endkeep|" + "CALL &FFE7|" * 5, "10REM hi|11G=&FFE7" + ":CALLG" * 5),
    ("CLEAR|" + "CALL &FFE7|" * 5, "1CLEAR:G=&FFE7" + ":CALLG" * 5),
    ("A%=?&70|" * 8, "1G=&70" + ":A%=?G" * 8),
    ("A%=?&70|" * 7, "1" + ":".join(["A%=?&70"] * 7)),
    (
        "CALL &FFE7|" * 5 + "CALL &FFE3|?&FFE9=A%=&FFE7|PRINT &FFE7;A%+&FFE7",
        "1G=&FFE7" + ":CALLG" * 5 + ":CALLG-4:G?2=A%=G:PRINT&FFE7;A%+&FFE7",
    ),
    ("CALL &FFE7|" * 4, "1" + ":".join(["CALL&FFE7"] * 4)),
    ("CALL &FFE7|" * 5 + "CLEAR : END", "1G=&FFE7" + ":CALLG" * 5 + ":CLEAR:END"),
    ("CALL &FFE7|" * 5 + "CLEAR", "1" + "CALL&FFE7:" * 5 + "CLEAR"),
    ("GOTO a|#line 9|CLS|.a|" + "CALL &FFE7|" * 5, "1GOTO&A|9CLS|10G=&FFE7" + ":CALLG" * 5),
]


@pytest.mark.parametrize(("source", "expected"), [*DIALECT, *SHORTENING, *JOINING])
def test_listing(listing, source, expected):
    assert listing(source) == expected


@pytest.mark.parametrize(("source", "expected"), POOLING)
def test_pooling(listing, source, expected):
    assert listing("#promise memory|" + source) == expected


def test_no_crunch_keeps_names_and_lines(listing):
    source = "#const n = 2|REM gone|total% = (n + 1)|IF total% THEN PROCgo|END|DEF PROCgo|ENDPROC"
    assert listing(source, crunch=False) == "1total%=(2+1)|2IFtotal%THENPROCgo|3END|4DEFPROCgo|5ENDPROC"


def test_openin_has_the_token_that_basic_1_knows(compile_text):
    data = compile_text('A%=OPENIN("X")|#keep|A%=OPENIN("X")|#endkeep').data
    assert (data.count(0xAD), data.count(0x8E)) == (2, 0)


def test_byte_order_mark_and_crlf_are_accepted(listing):
    assert listing("\ufeff#const n = 7\r|\tVDU n\r|") == "1VDU7"


def test_include_is_relative_to_the_including_file(listing, tmp_path):
    (tmp_path / "pages").mkdir()
    files = {"pages/a": '#include "b.bas"', "pages/b": "VDU 1", "b": "VDU 2"}
    assert listing('#include "pages/a.bas"', **files) == "1VDU1"
