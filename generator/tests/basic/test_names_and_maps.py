import json

import oaknut.basic

from talkback.basic import Linker, SourceMap, compile_program


def test_most_used_integers_become_resident_but_never_those_that_call_reads(compile_text):
    source = "#promise residents|G%=1|" + "|".join(
        f"v{n}%=" + "+".join([f"v{n}%"] * (60 - n)) for n in range(60)
    )
    names = compile_text(source).source_map.variables
    assert names.pop("G%") == "G%"
    in_order = [names[f"v{n}%"] for n in range(60)]
    assert {name[0] for name in in_order[:21]} == set("BDEFHIJKLMNOPQRSTUVWZ")
    assert [len(name) for name in in_order] == [2] * 49 + [3] * 11
    assert len({name[0] for name in in_order[21:]}) == 39
    assert not {"A%", "C%", "X%", "Y%", "G%"} & set(in_order)


def test_only_private_numbers_share_a_name(compile_text):
    names = compile_text(
        'PROCa(1,"",2)|PROCb(1,"")|END|'
        "DEF PROCa(first%,first$,lent%)|ENDPROC|"
        "DEF PROCb(second%,second$)|early%=lent%|LOCAL early%|IF A% THEN LOCAL maybe%|ENDPROC"
    ).source_map.variables
    assert names.pop("first%") == names["second%"]
    assert len(set(names.values())) == len(names)


def test_map_gives_file_lines_routine_and_offsets(compile_text):
    program = compile_text(
        'PROCgreet|GOTO done|#include "part.bas"|.done|END',
        part="#noinline|DEF PROCgreet|IF A% THEN \\|CLS|CLG|ENDPROC",
    )
    source_map = SourceMap.from_json(json.loads(json.dumps(program.source_map.to_json())))
    assert source_map == program.source_map
    assert {number: str(origin) for number, origin in source_map.lines.items()} == {
        1: "main.bas:1-2",
        2: "part.bas:2-4 in PROCgreet",
        3: "part.bas:5-6 in PROCgreet",
        4: "main.bas:5",
    }
    greet = source_map.routines["PROCgreet"]
    assert (greet.name, greet.line) == ("PROCa", 2)
    assert program.data[greet.offset : greet.end] == b"\r\0\2\x0b\xdd\xf2a\xe7A%\xdb" + b"\r\0\3\7\xda:\xe1"


def test_integers_past_the_resident_ones_become_reals_only_if_the_source_allows(tmp_path):
    path = tmp_path / "many.bas"
    path.write_text("".join(f"number{n}%={n}\nPRINT number{n}%\n" for n in range(30)))
    for allowed, integers in ((0, 30), (1, 22)):
        program = compile_program(path, {"integers_may_be_real": allowed}, promises=["residents"])
        names = program.source_map.variables.values()
        assert len(set(names)) == 30
        assert sum(name.endswith("%") for name in names) == integers


def test_idle_heap_goes_to_the_most_used_integers(tmp_path):
    path = tmp_path / "few.bas"
    path.write_text("rate=1.5\nrare%=1\noften%=2\nPRINT often%,often%,rare%,rate")
    constants = {"integers_may_be_real": 1, "idle_variables": 2}
    names = compile_program(path, constants, promises=["residents"]).source_map.variables
    assert [len(names[name]) for name in ("rate", "often%", "rare%")] == [1, 1, 2]


def test_overlays_share_the_names_of_routines_that_only_they_call(tmp_path):
    main = 'PROCone(1):PROCtwo(1):END\n#include "one.bas"\n#include "two.bas"'
    (tmp_path / "main.bas").write_text(main)
    for name in ("one", "two"):
        (tmp_path / f"{name}.bas").write_text(
            f"DEF PROC{name}(n):PROCin_{name}(n):ENDPROC\nDEF PROCin_{name}(n):PRINT n:ENDPROC"
        )
    linker = Linker(overlay_of=lambda file: None if file == "main.bas" else file)
    routines = compile_program(tmp_path / "main.bas", linker=linker).source_map.routines
    assert routines["PROCin_one"].name == routines["PROCin_two"].name
    assert len({routine.name for routine in routines.values()}) == 3


def test_a_large_number_is_pooled(tmp_path):
    path = tmp_path / "large.bas"
    path.write_text("#promise memory\n" + "!&70=&12345678\n" * 4)
    assert compile_program(path).data.count(b"&12345678") == 1


def test_a_linker_can_keep_the_main_line_readable(tmp_path):
    path = tmp_path / "main.bas"
    path.write_text("total=1+1\nIF total THEN PROCshow\nEND\nDEF PROCshow\nown=1+1\nPRINT total;own\nENDPROC")
    listed = oaknut.basic.detokenise(compile_program(path, linker=Linker(readable_main=True)).data)
    assert listed.split() == [
        "1total=1+1",
        "2IFtotalTHENPROCshow",
        "3END",
        "4DEFPROCshow:G=2:PRINTtotal;G:ENDPROC",
    ]
