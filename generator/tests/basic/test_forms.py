"""Programs as people have them: listings, tokenised files, abbreviations, assembler and teletext bytes."""

import re

import oaknut.basic
import pytest

from talkback.basic import SourceError, compile_program
from talkback.basic.lister import list_program

LISTING = '10 REM Count\n20 FORI%=1TO9:P."£";I%:N.\n30 IF I%>3THEN50\n40 END\n50 GOTO 40\n'
TOKENISED = oaknut.basic.tokenise(LISTING.replace("£", "`"))
SAVED = {
    "plain": LISTING.encode(),
    "Windows": ("\ufeff\n" + LISTING).replace("\n", "\r\n").encode(),
    "built on a BBC": LISTING.replace("£", "`").replace("\n", "\r").encode(),
    "spooled": (">LIST\n" + LISTING + ">*SPOOL\n").replace("£", "`").replace("\n", "\n\r").encode(),
    "out of order": "".join(reversed(LISTING.splitlines(True))).encode(),
    "tokenised": TOKENISED,
    "between NEW and RUN": f"NEW\n{LISTING}RUN\n".encode(),
    "among other commands": f'*BASIC\nPAGE=&1900\nNEW\n{LISTING}SAVE "X"\n*CAT\nRUN\n'.encode(),
    "after another program": f'5 PRINT "old"\nSAVE "OLD"\nNEW\n{LISTING}'.encode(),
    "after AUTO": ("AUTO\n" + re.sub(r"(?m)^\d+", "", LISTING) + "\x1bRUN\n").encode(),
    "after AUTO, with its numbers": f"AUTO 10,10\n{LISTING}".encode(),
    "spooled as it was typed": re.sub("(?m)^(?=.)", ">", f"NEW\n{LISTING}RUN\n").encode(),
}


@pytest.fixture
def compile_bytes(tmp_path):
    def run(data, **options):
        (tmp_path / "old").write_bytes(data)
        return compile_program(str(tmp_path / "old"), **options)

    return run


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_every_form_gives_the_same_program(compile_bytes, data):
    assert compile_bytes(data, crunch=False).data == TOKENISED
    assert (
        oaknut.basic.detokenise(compile_bytes(data).data)
        == '1FORI%=1TO9:PRINT"`";I%:NEXT:IFI%>3GOTO3\n2END\n3GOTO2\n'
    )


@pytest.mark.parametrize("text", [b'"\x81\x85a"', '"\u0181\u0185a"'.encode(), '"\x81\x85a"'.encode()])
@pytest.mark.parametrize("number", [b"", b"10"])
def test_teletext_codes_in_strings_are_kept(compile_bytes, number, text):
    assert b'"\x81\x85a"' in compile_bytes(number + b"PRINT" + text).data


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("FORI%=1TOP%:P.I%;TOP:N.", "1FORI%=1TOP%:PRINTI%;TOP:NEXT"),
        ('PRINT "{x}"', '1PRINT"{x}"'),
        ("AUTO 100,5|PRINT ERL||GOTO 110|RUN", "100PRINTERL|110GOTO&6E"),
        ("10 CLS|IF GET THEN END|RUN", "1CLS:IFGETENDELSERUN"),
        ("*FX 4,1|10 CLS|CLG", "1*FX4,1|10CLS:CLG"),
        ('10 PRINT "{{\\"', '1PRINT"{{\\"'),
        ("CLS|100 GOTO 100", "1CLS|100GOTO&64"),
        ("10 IF A%=1?B%=2", "1IFA%=1?B%=2"),
        (
            "10 P%=2304:[OPT 2|20 .again LDA (&70+2),Y \\ a note:ora #1 more|30 ASL A:BNE again:]:END",
            "1P%=&900:[OPT2:.G:LDA(&70+2),Y:ORA#1:ASLA:BNEG:]END",
        ),
        ("#macro last = &70+2|[OPT 2 : LDA last : ]", "1[OPT2:LDA&72:]"),
        ("10 [OPT 2:.one :.two|20 RTS:]", "1[OPT2:.G:.H:RTS:]"),
        ("END|DEF PROCspare|CLS|DATA kept|ENDPROC", "1END|2DATAkept"),
    ],
)
def test_listing(listing, source, expected):
    assert listing(source) == expected


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("10 CLS|20 GOTO 99", "main.bas:2: there is no line 99"),
        ("10 CLS|20 PRIMT 1", "main.bas:2: BASIC has no statement like the one that starts with PRIMT"),
        ('10 PRINT "a', "main.bas:1: a string has no closing quote"),
        ("10 PROCgone", "main.bas:1: PROCgone is not defined"),
        ("10 GOTO 10+A%", "main.bas:1: a line number that is worked out must be in brackets"),
        ("40000 CLS", "main.bas:1: line numbers stop at 32767"),
        ('10 PRINT "“a”"', "main.bas:1: the BBC has no character '“'"),
    ],
)
def test_real_fault_in_a_listing_is_refused_at_its_line(compile_text, source, message):
    with pytest.raises(SourceError) as raised:
        compile_text(source)
    assert str(raised.value) == message
    if "stop at" not in message and "no character" not in message:  # Those two cannot be typed.
        assert compile_text(source, crunch=False).warnings == (message,)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("10 END|20 by A. Writer", "1END"),
        ("10 total=1|20 IF total>1 THEN oops total|30 CLS", "10total=1|20 IF total>1 THEN oops total|30CLS"),
        ("10 ON ERROR END|20 ERROR", "10ONERROREND|20 ERROR"),
    ],
)
def test_fault_that_may_never_stop_a_listing_is_a_warning(compile_text, listing, source, expected):
    assert compile_text(source).warnings[0].startswith("main.bas:2: BASIC has no statement like")
    assert listing(source) == expected


@pytest.mark.parametrize(
    "text",
    [
        "10 IF FALSE THEN GOTO 900",
        "10 IF FALSE THEN PROCdump",
        "10 IF FALSE THEN RESTORE 900",
        "10 ON A% GOTO 10,900",
        "10 IF A% THEN PROCa(1)|20 END|30 DEF PROCa|40 ENDPROC",
        "10 PROCa|20 END|25 DEF PROCa|30 ENDPROC end of a",
        "10 PROCa|20 END|25 DEF PROCa(|30 ENDPROC",
        "10 [OPT 0|20 LDZ #1|30 ]",
        '10 CHAIN "NEXT"|20 PRINT "a',
        "10 *RUN GAME|20 Written by A. Writer",
        "10 REPEAT UNTIL GET=32|20 PRIMT",
    ],
)
def test_listing_that_may_run_is_built_with_a_warning(compile_text, text):
    assert compile_text(text).warnings


@pytest.mark.parametrize("text", ["GOTO 40000", 'PRINT "a', "DEF", "[OPT 0:LDZ", "FOR", "A%=&123456789"])
@pytest.mark.parametrize("number", ["", "1"])
def test_no_crunch_tokenises_whatever_could_be_typed(listing, number, text):
    assert listing(number + text, crunch=False) == "1" + text


@pytest.mark.parametrize("line", ["DATA 1,\\", "DATA 1 : REM one"])
def test_data_that_looks_like_the_dialect_gets_a_note(compile_text, line):
    (note,) = compile_text(line).notes
    assert note.startswith("main.bas:1: the file has no directive")


def test_routine_whose_def_is_run_into_is_still_used(compile_text):
    program = compile_text("10 DEFFNa=1|20 PRINT FNa")
    assert program.warnings == ()
    assert compile_text("10 DEFFNa=1|20 PRINT FNa", crunch=False).source_map.lines[20].routine is None


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('PRINT "{{a}}{crunched}"', '1PRINT"{{a}}{crunched}"'),
        ('DATA /\\|PRINT "more"', '1DATA/\\|2PRINT"more"'),
        ("*TITLE {{\\|CLS", "1*TITLE {{\\|2CLS"),
        ("DATA a : REM b  |CLS", "1DATAa : REM b  |2CLS"),
        ('PRINT ~"aaaaaaaaaaaa";A%', '1PRINT~"aaaaaaaaaaaa";A%'),
        ("A%=B% \\|* C% \\|* D%", "1A%=B%*C%*D%"),
        ("REMright|PRINT $(PAGE+5)", "1REMright|2PRINT $(PAGE+5)"),
    ],
)
def test_file_with_no_directive_keeps_its_text(listing, source, expected):
    assert listing(source) == expected


@pytest.mark.parametrize(
    ("directive", "token", "version"),
    [("", 0x8E, 2), ("#basic 2|", 0x8E, 2), ("#basic 1|", 0xAD, 1), ("#strict|", 0xAD, 1)],
)
def test_openin_with_no_directive_opens_for_reading(compile_text, directive, token, version):
    program = compile_text(directive + 'F%=OPENIN"WORDS"')
    assert (program.data[7], program.basic) == (token, version)
    assert bool(program.notes) == ("#basic" not in directive)


def test_damaged_tokenised_file_is_refused(compile_bytes):
    with pytest.raises(SourceError, match="old: .* damaged or cut short"):
        compile_bytes(TOKENISED[:-9])


@pytest.mark.parametrize(
    "body",
    [
        b"\xe7a\xf1b",
        b"\xe7a\xd1=0",
        b"a=&F\x80b\x83E",
        b'\xf1"\x0a\x1b\x8d`"',
        b"\xf4\xf1\x15",
        b"\xe7a\xe1\x8b\xe0",
    ],
)
def test_listed_line_compiles_to_the_same_meaning(compile_bytes, body):
    data = b"\r\0\1" + bytes([len(body) + 4]) + body + b"\r\xff"
    text = list_program(data, "P", pytest.fail)
    assert text.removesuffix("\n").isprintable()
    again = compile_bytes(text.encode(), crunch=False).data
    assert again[4:].replace(b" ", b"").replace(b":", b"") == data[4:]


@pytest.mark.parametrize("data", [b"", b"REM Nothing yet\n"])
def test_file_with_no_program_is_refused(compile_bytes, data):
    with pytest.raises(SourceError, match="old: there is no BASIC in the file"):
        compile_bytes(data)
