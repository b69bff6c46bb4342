import oaknut.basic
import pytest

from talkback.basic import Linker, compile_program
from talkback.build.overlays import cut
from talkback.build.rejoining import with_start_moved_up


@pytest.mark.parametrize(("count", "is_moved"), [(1, False), (2, True), (7, True), (8, False)])
def test_line_100_is_the_tenth_and_leads_to_the_same_code(tmp_path, count, is_moved):
    path = tmp_path / "main.bas"
    path.write_text("CLG\n#line 100\n" + "*FX4\n" * count + "END")
    program = compile_program(path, linker=Linker(rearrange=with_start_moved_up))
    lines = oaknut.basic.detokenise(cut(program).main).split()
    assert lines[9] == ("100GOTO2" if is_moved else "100*FX4")
    start = 1 if is_moved else 9
    assert [line.lstrip("0123456789") for line in lines[start : start + count + 1]] == ["*FX4"] * count + [
        "END"
    ]
