"""Traps of BBC BASIC that the program's own source must stay out of."""

import pytest

from talkback.basic.constants import Constants
from talkback.basic.source import read_source
from talkback.basic.tokens import split
from talkback.build import BUILDS
from talkback.character.resources import BASIC_SOURCE


def shared_elses(path, tube):
    """An ELSE belongs to every IF before it, which is seldom what two IFs in a row mean."""
    return [
        str(line.place)
        for line in read_source(path, Constants({"tube": tube, "crunched": 1}))
        for branch in split(line.tokens, "ELSE")[:-1]
        if [token.text for token in branch].count("IF") > 1
    ]


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("program", ["talkback.bas", "printch.bas"])
def test_no_else_is_shared_by_two_ifs(program, build):
    assert shared_elses(BASIC_SOURCE / program, int(build == "tube")) == []


def test_a_shared_else_is_found(tmp_path):
    path = tmp_path / "shared.bas"
    path.write_text("IF A% THEN CLS ELSE IF B% THEN CLS ELSE END\nIF A% THEN IF B% THEN CLS ELSE END\n")
    assert shared_elses(path, 0) == ["shared.bas:2"]
