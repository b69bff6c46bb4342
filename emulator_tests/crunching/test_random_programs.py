"""A random program does just what the ROM does with its listing, however it is compiled."""

import oaknut.basic
import pytest

from crunching.random_programs import (
    FAILURES,
    HAZARDS,
    LISTING_HAZARDS,
    PLAIN_HAZARDS,
    as_dialect,
    as_listing,
    as_plain,
    random_program,
)
from crunching.running import BASICS, load, printed_by, switch_on
from talkback.basic import compile_program
from talkback.basic.lister import list_program

RESIDENTS = range(0x404, 0x46C)  # A% to Z%.
P_PERCENT = slice(60, 64)  # The assembler leaves an address on the heap there.
# A key that edits line 3 would break whichever other hazard stood there.
_LEFT_TO_RUN = {name: lines for name, lines in LISTING_HAZARDS.items() if not name.startswith("key that")}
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


def check(bbc, folder, lines, unnumbered=as_dialect):
    """`unnumbered` writes the program in another form than a listing, if it has one."""
    other, listing, relisted = (folder / f"{name}.bas" for name in ("unnumbered", "listing", "relisted"))
    listing.write_text(as_listing(lines))
    expected = behaviour(bbc, oaknut.basic.tokenise(as_listing(lines)), lines)
    assert "finished" in expected[0]
    crunched = compile_program(listing).data
    relisted.write_text(list_program(crunched, "CRUNCHED", pytest.fail), encoding="utf-8")
    programs = {
        "the listing": crunched,
        "the listing, listed and crunched again": compile_program(relisted).data,
    }
    if unnumbered:
        other.write_text(unnumbered(lines))
        programs["unnumbered and uncrunched"] = compile_program(other, crunch=False).data
        programs["unnumbered"] = compile_program(other).data
    for form, data in programs.items():
        assert behaviour(bbc, data, lines) == expected, f"{form} differs: see {folder}"
    return expected


@pytest.fixture(scope="module")
def model_b():
    with switch_on("b") as machine:
        yield machine


@pytest.mark.parametrize("hazard", HAZARDS)
def test_each_hazard(model_b, tmp_path, hazard):
    check(model_b, tmp_path, random_program(hazard, [hazard]))


@pytest.mark.parametrize("hazard", PLAIN_HAZARDS)
def test_each_hazard_of_a_file_with_no_directive(model_b, tmp_path, hazard):
    check(model_b, tmp_path, random_program(hazard, [hazard]), as_plain)


@pytest.mark.parametrize("hazard", LISTING_HAZARDS)
def test_each_hazard_of_a_listing(model_b, tmp_path, hazard):
    check(model_b, tmp_path, random_program(hazard, [hazard]), None)


@pytest.mark.parametrize("failure", FAILURES)
def test_listing_fails_with_the_same_error_at_the_same_line(model_b, tmp_path, failure):
    first_run, *_ = check(model_b, tmp_path, random_program(failure, [], ending=failure), None)
    assert " at line " in first_run[-1]


@pytest.mark.soak
@pytest.mark.parametrize("batch", range(BATCHES))
def test_mixtures(tmp_path, batch, soak):
    with switch_on(list(BASICS.values())[batch % len(BASICS)]) as machine:
        for seed in range(batch, SOAK_PROGRAMS if soak else BATCHES, BATCHES):
            check(machine, tmp_path, random_program(seed))
            if seed % 5 < 2:
                lines = random_program(
                    seed, among=HAZARDS | PLAIN_HAZARDS | _LEFT_TO_RUN, ending=FAILURES[seed % len(FAILURES)]
                )
                check(machine, tmp_path, lines, None)
