"""A step that the program could notice is left out, with a note, unless a promise allows it."""

import pytest

from talkback.basic import compile_program

# The source, what it crunches to, the start of the note, the promise, and what it then crunches to.
CASES = [
    ("lives%=3", "1a%=3", "main.bas:1: another program may read", "residents", "1G%=3"),
    (
        'size=1|PRINT EVAL"size"',
        '1size=1:PRINTEVAL"size"',
        "main.bas:2: EVAL",
        "names",
        '1G=1:PRINTEVAL"size"',
    ),
    (
        "size=1|READ A%|DATA size",
        "1size=1:READA%|2DATAsize",
        "main.bas:3: READ",
        "names",
        "1G=1:READA%|2DATAsize",
    ),
    ("size=1|*KEY0P.size", "1size=1:*KEY0P.size", "main.bas:2: a soft key", "names", "1G=1:*KEY0P.size"),
    (
        "10 A%=ERL|20 CLS|30 B%=1/A%",
        "10A%=ERL:CLS|30B%=1/A%",
        "main.bas:1: ERL",
        "lines",
        "1A%=ERL:CLS:B%=1/A%",
    ),
    ("10 GOTO A%|20 REM|30 CLS", "10GOTOA%|20|30CLS", "main.bas:1: a line number is", "lines", "1GOTOA%:CLS"),
    ("10 A% = ?PAGE", "10 A% = ?PAGE", "main.bas:1: nothing is crunched", "memory", "1A%=?PAGE"),
]


@pytest.mark.parametrize(("source", "careful", "note", "promise", "bold"), CASES)
def test_step_is_left_out_until_promised(compile_text, listing, source, careful, note, promise, bold):
    (said,) = compile_text(source).notes
    assert said.startswith(note)
    assert f"#promise {promise}" in said
    assert listing(source) == careful
    promised = f"{source}|#promise {promise}"
    assert (listing(promised), compile_text(promised).notes) == (bold, ())


def test_line_that_a_soft_key_or_the_user_may_go_to_keeps_its_number(listing):
    source = "100 *KEY0 GOTO 300|200 CLS|300 CLG|400 END|500 REM Save|510 *SAVE X 0 1"
    assert listing(source) == "1*KEY0 GOTO 300|2CLS|300CLG:END|500|510*SAVE X 0 1"


@pytest.mark.parametrize(
    "source",
    [
        "P%=?&18*256+5:PRINT $P%",
        "at=24:PRINT ?at",
        "PRINT !&12",
        "READ at:PRINT ?at|20 DATA &1905",
        "PRINT ?FNat:END|20 DEF FNat=&1905",
        "DIM at(1):at(1)=&1905:PRINT ?at(1)",
        "PRINT ?(HIMEM-(HIMEM-PAGE)+5)",
        "PRINT ?&1905",
        "FOR I%=0 TO 4:VDU I%?&E05:NEXT",
        "PROCshow(&1900+5):END|20 DEF PROCshow(at):VDU ?at:ENDPROC",
        "T%=TOP:PRINT T%?-5",
        "DIM B% 0:PRINT ?(B%-9)",
        "PRINT ?(LOMEM-4)",
        "PRINT !&4C2",
        'PRINT EVAL"?PAGE"',
        "P%=&900:[OPT 2:LDA &18:]",
        "*SAVE ME 1900 1A00",
        "IF A% THEN PRINT ?&1905:oops",
        "IF A% THEN OSCLI c$:oops",
        "*KEY0 20 PRINT 2\nM",
        "*KEY0 10\nM",
        '*KEY 1 "LIST 10\nM"',
        "*KEY0 CLS\nMDEL.10,20\nM",
        "*KEY0 GOTO A%\nM",
        'OSCLI "KEY0 "+STR$A%+" DATA 1\nM"',
        "*EXEC MORE",
        "*FX138,0,49|20 *FX138,0,48|30 *FX138,0,13",
        'k$=STR$(100)+" DATA "+d$:A%=138:X%=0:Y%=ASCk$:CALL &FFF4',
        'OSCLI "FX138,0,"+STR$Y%|20 DATA 49,48,80,46,13',
        'OSCLI "KEY0 GOTO "+STR$A%+CHR$13',
        'OSCLI "KEY0 "+k$',
        "PROCa(FNb):END|20 DEF FNb=PAGE|30 DEF PROCa(at):VDU at?5:ENDPROC",
        'c$="SAVE ME "+STR$~PAGE:OSCLI c$',
        "A%=&83:PRINT $(USR&FFF4 DIV 256)",
        "PROCa:END|20 DEF PROCb:VDU ?at:ENDPROC|30 DEF PROCa:at=&1905:PROCb:ENDPROC",
    ],
)
def test_program_that_can_see_or_change_its_own_text_is_left_whole(tmp_path, source):
    """A \\n stands for the bar of a soft key."""
    path = tmp_path / "own.bas"
    path.write_text("10 " + source.replace("|", "\r").replace("\n", "|"))
    program = compile_program(path)
    assert program.data == compile_program(path, crunch=False).data
    assert "nothing is crunched" in program.notes[-1]


@pytest.mark.parametrize(
    "source",
    [
        "DIM B% 9:FOR I%=0 TO 24:B%?I%=?&70:NEXT",
        "?&7C00=?&900+!&D00",
        "PRINT HIMEM-TOP,?&70",
        "*KEY10 OLD|MLIST|M",
        'PRINT "KEY"+A$',
        "*EXEC",
        "*EXEC !BOOT",
        "$&900=name$+CHR$13",
        "DIM B% 99:I%=0:PRINT B%?(I%-11)",
        'IF PAGE>&1900 THEN m$="PAGE is "+STR$~PAGE:PRINT m$:?&70=0',
        "room=HIMEM-LOMEM-&C00:?&70=room",
        "X%=24:CALL &FFF4:X%=&70:X%?0=1",
        "DIM B% 9:I%=0:REPEAT I%=I%+GET:UNTIL B%?(I%-1)",
        'OSCLI "KEY"+STR$I%+" "+CHR$(I%+200)',
        'IF A% THEN PRINT REPORT$;"!"',
        "*FX138,0,32",
    ],
)
def test_program_that_only_seems_to_is_crunched(tmp_path, source):
    (path := tmp_path / "other.bas").write_text("10 " + source)
    assert not compile_program(path).is_left_whole


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("T%=TIME:PRINT TIME-T%", "it reads a clock"),
        ("PRINT ?&FE64", "it reads a clock"),
        ("DIM B% 9:C%=B%+1:PRINT ~C%", "it may show an address"),
        ("TIME=0:REPEAT UNTIL TIME>99:DIM B% 9:C%=?B%:PRINT C%;B%?1", None),
    ],
)
def test_speed_or_address_that_it_may_show_gets_a_note(compile_text, source, note):
    assert [note in each for each in compile_text(source).notes] == [True] * bool(note)


def test_eval_of_hex_keeps_only_the_names_that_the_program_s_text_has(listing):
    source = 'base=1|other=2|READ hex$|PRINT EVAL("&"+hex$);other|DATA 7+base'
    assert listing(source) == '1base=1:G=2:READH$:PRINTEVAL("&"+H$);G|2DATA7+base'


def test_program_of_nothing_but_comments_keeps_a_line(listing):
    assert listing("10 REM One|20 REM Two") == "1"


def test_bytes_after_a_program_that_may_use_them_stay_where_they_are(tmp_path):
    data = b"\r\0\x0a\x09 \xd6 \xb8P\r\xff\x60"
    (tmp_path / "code").write_bytes(data)
    assert compile_program(tmp_path / "code").data == data


def test_no_variable_is_added_to_a_program_that_may_load_over_its_heap(listing):
    calls = "CALL &FFE7|" * 5
    assert listing("count=0|" + calls).count("&FFE7") == 1
    assert listing("count=0|*LOAD X|" + calls).count("&FFE7") == 5


@pytest.mark.parametrize(("step", "noted"), [(2, False), (3, True)])
def test_assembler_listing_gets_a_note(compile_text, step, noted):
    notes = compile_text(f"FOR A%=0 TO {step} STEP {step}|[OPT A%|RTS|]|NEXT").notes
    assert ["listing" in note for note in notes] == [True] * noted
