"""A random program does just what the ROM does with its listing, however it is compiled."""

import oaknut.basic
import pytest

from crunching.random_programs import HAZARDS, as_dialect, as_listing, random_program
from crunching.running import BASICS, load, printed_by, switch_on
from talkback.basic import compile_program
from talkback.basic.lister import list_program

RESIDENTS = range(0x404, 0x46C)  # A% to Z%.
P_PERCENT = slice(60, 64)  # The assembler leaves an address on the heap there.
BATCHES, SOAK_PROGRAMS = 6, 2000


def behaviour(bbc, data, lines):
    """What two runs and the soft keys print, and what is left for the next program."""
    load(bbc, data)
    bbc.poke(RESIDENTS.start, bytes(range(len(RESIDENTS))))
    seen = [printed_by(bbc, "RUN"), printed_by(bbc, "RUN")]
    seen += [printed_by(bbc, f"*FX138,0,{128 + key}") for key in (0, 1) if f"*KEY {key}" in "".join(lines)]
    residents = bytearray(bbc.peek(RESIDENTS.start, len(RESIDENTS)))
    del residents[P_PERCENT]
    return [*seen, residents]


def check(bbc, folder, lines):
    dialect, listing, relisted = (folder / f"{name}.bas" for name in ("dialect", "listing", "relisted"))
    dialect.write_text(as_dialect(lines))
    listing.write_text(as_listing(lines))
    expected = behaviour(bbc, oaknut.basic.tokenise(as_listing(lines)), lines)
    assert expected[0][-1] == "finished"
    crunched = compile_program(listing).data
    relisted.write_text(list_program(crunched, "CRUNCHED", pytest.fail), encoding="utf-8")
    programs = {
        "the dialect, uncrunched": compile_program(dialect, crunch=False).data,
        "the dialect": compile_program(dialect).data,
        "the listing": crunched,
        "the listing, listed and crunched again": compile_program(relisted).data,
    }
    for form, data in programs.items():
        assert behaviour(bbc, data, lines) == expected, f"{form} differs: see {folder}"


@pytest.fixture(scope="module")
def model_b():
    with switch_on("b") as machine:
        yield machine


@pytest.mark.parametrize("hazard", HAZARDS)
def test_each_hazard(model_b, tmp_path, hazard):
    check(model_b, tmp_path, random_program(hazard, [hazard]))


@pytest.mark.soak
@pytest.mark.parametrize("batch", range(BATCHES))
def test_mixtures(tmp_path, batch, soak):
    with switch_on(list(BASICS.values())[batch % len(BASICS)]) as machine:
        for seed in range(batch, SOAK_PROGRAMS if soak else BATCHES, BATCHES):
            check(machine, tmp_path, random_program(seed))
