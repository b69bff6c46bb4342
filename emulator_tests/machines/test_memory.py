"""Machines with less memory than usual, or with it in other places."""

from dataclasses import replace

import pytest

from support.long_characters import full_character
from support.made_up import ANN, BOB
from support.running_program import BOTH_BUILDS, RunningProgram, booted, disc_of, file_of, program_files
from talkback.character import limits
from talkback.character.formats import layout
from talkback.emulator import Machine

TOO_SHORT = "Not enough memory"
ARGS_VECTOR = 0x214


def chained(images, bbc, build, commands):
    bbc.feed(f'{commands}\rCHAIN "TALKBAK"\r')
    return RunningProgram(bbc, images.symbols(build))


def at_basics_prompt(bbc):
    bbc.feed("PRINT 6*7*101\r")
    return "4242" in bbc.screen


@pytest.mark.parametrize(("model", "build"), [("b", "standard"), ("b-tube", "tube")])
def test_as_page_rises_it_works_until_it_says_why_not(images, model, build):
    worked, highest = [], images.symbols(build)["highest_page"] & ~0xFF
    for page in [*range(highest - 0xA00, highest + 0x600, 0x400), 0x5800]:
        with Machine(model, disc=images.path(build)) as bbc:
            program = chained(images, bbc, build, f"PAGE={page}")
            worked.append(program.at_choice_page)
            if program.at_choice_page:
                bbc.feed("2AHELEN\r522\rNhedge\r")
                assert "Come out of that hedge" in bbc.screen, hex(page)
            else:
                assert TOO_SHORT in bbc.screen and "PAGE" in bbc.screen, bbc.screen.text
                assert at_basics_prompt(bbc)
    assert worked[0] and not worked[-1] and worked == sorted(worked, reverse=True)


def test_too_many_added_lines_are_explained_and_cost_no_character(images):
    with booted(images, files=[file_of(ANN)]) as program:
        bbc = program.bbc
        program.load("A", "ANN")
        lines = range(20_000, 20_004)
        bbc.feed("6" + "".join(f"{line} REM {'x' * 150}\r" for line in lines))
        # BASIC itself refuses them where nothing lies between the program and the parts.
        assert "LINE space" in bbc.screen
        bbc.feed(f"DELETE {lines[0]},{lines[-1]}\rGOTO 100\r")
        assert program.characters == (ANN, None)


@pytest.mark.parametrize("mode", [0, 3, 4])
def test_it_starts_from_a_screen_mode_that_leaves_too_little(images, mode):
    with Machine("b", disc=images.path("standard")) as bbc:
        program = chained(images, bbc, "standard", f"MODE {mode}")
        program.load("A", "ASTRO")
        assert program.characters[0].name == "ASTRO"


def test_at_page_1f00_the_memory_fills_politely(images):
    full = full_character("FULL", limits.STANDARD_PAIRS)
    # 42 pairs, with 3.5K of text between them.
    large = replace(
        full,
        starters=(),
        about="",
        partner="",
        pairs=[replace(p, response=p.response[: 54 - (n % 3 == 0)]) for n, p in enumerate(full.pairs)],
    )
    assert sum(len(pair.keyword + pair.response) for pair in large.pairs) >= 3584
    other = replace(large, name="OTHER")
    with booted(images, "b-1770", files=[file_of(large), file_of(other)]) as program:
        bbc = program.bbc
        program.load("A", "FULL")
        program.load("B", "OTHER")
        bbc.feed("13")
        for pair in full.pairs:
            before = program.characters
            bbc.feed(f"4\r{pair.response}\r")
            if "memory is full" in bbc.screen:
                break
            bbc.press("RIGHT")
        assert "memory is full" in bbc.screen
        assert program.room - len(program.character_bytes[0]) < limits.MAX_RESPONSE - 54 + 2
        bbc.feed(" ")
        assert program.characters == before and before[1] == other
        bbc.feed("513Room again\r")
        assert program.characters[0].starters == ("Room again",)


def test_the_second_processor_disc_names_the_right_one(images):
    for model in ("b", "master-shadow"):
        with Machine(model, disc=images.path("tube")) as bbc:
            bbc.boot()
            assert "Second Processor" in bbc.screen and "talkback.ssd" in bbc.screen
            assert at_basics_prompt(bbc)


@pytest.mark.parametrize("kernel", ["missing", "from the other disc", "damaged"])
def test_a_copy_without_its_own_kernel_says_so(images, kernel):
    files = [file for file in program_files(images, "standard") if file.name != "TALK-MC"]
    own, other = (
        next(file for file in program_files(images, build) if file.name == "TALK-MC")
        for build in ("standard", "tube")
    )
    damaged = replace(own, data=own.data[:-900] + bytes([own.data[-900] ^ 1]) + own.data[-899:])
    files += {"missing": [], "from the other disc": [other], "damaged": [damaged]}[kernel]
    with Machine("b", disc=disc_of(*files)) as bbc:
        chained(images, bbc, "standard", "")
        assert "TALK-MC" in bbc.screen
        assert at_basics_prompt(bbc)


@pytest.mark.parametrize("way_back", ["GOTO 100", 'CHAIN "PRINTCH"'])
def test_a_core_wiped_from_above_is_loaded_again_though_its_stamp_is_left(images, way_back):
    with booted(images) as program:
        bbc, symbols = program.bbc, program.symbols
        bbc.feed("6")
        stamp = bbc.peek(symbols["kernel_start"], 4)
        bbc.feed("MODE 6\rLIST\r")
        bbc.poke(symbols["kernel_start"], stamp)  # Whether MODE 6 spares it depends on the core's size.
        bbc.feed(f"{way_back}\r")
        assert program.at_choice_page or "Print a character" in bbc.screen, bbc.screen.text


def test_a_core_left_by_a_run_at_another_page_is_set_up_afresh(images):
    with booted(images) as program:
        floor = program.floor
        program.bbc.feed("6")
        chained(images, program.bbc, "standard", "PAGE=&1B00")
        assert program.floor >= floor + 0x200
        program.bbc.feed("2AHELEN\r522\rNhedge\r")
        assert "Come out of that hedge" in program.bbc.screen


def test_dfss_pages_are_given_up_when_another_filing_system_takes_over(images):
    with booted(images) as program:
        bbc = program.bbc
        assert program.himem < 0x1900
        bbc.feed("6")
        # OSARGS is made to give ADFS's number: LDA #8, RTS.
        bbc.poke(0x380, b"\xa9\x08\x60")
        bbc.poke(ARGS_VECTOR, b"\x80\x03")
        bbc.feed("GOTO 100\r")
        assert program.at_choice_page and program.himem > 0x1900


@pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)
def test_break_while_the_core_is_being_set_up_loses_no_character(images, model, build):
    with booted(images, model, build, [file_of(ANN), file_of(BOB)]) as program:
        bbc, symbols = program.bbc, program.symbols
        program.load_only("ANN", "BOB")
        for stops in (["set_up"], ["set_up", "write_checksum"], ["open_places"]):
            bbc.feed("6")
            bbc.poke(symbols["kernel_start"], bytes(4))
            bbc.queue_keys("GOTO 100\r")
            for stop in stops:
                bbc.run_until_address(symbols[stop])
            program.rejoin_after_break()
            assert program.characters == (ANN, BOB), stops


def test_hibasics_layout(images):
    """Without the ROM, ordinary BASIC is told that memory ends at &B800, as HiBASIC would have it.

    The variables and B then lie over the start of BASIC. With a small B they cover only start-up code and
    keyword names, which a running program does not need, so nothing can be typed at BASIC afterwards.
    """
    memory_top, hibasic, canary = 0xF2, 0xB800, b"\x5a" * 0x3800
    full = full_character("FULL", limits.TUBE_PAIRS)
    with booted(images, "b-tube", "tube", [file_of(full), file_of(BOB)]) as program:
        bbc = program.bbc
        bbc.feed("6")
        bbc.poke(memory_top, hibasic.to_bytes(2, "little"))
        bbc.poke(0xC000, canary)
        bbc.feed("RUN\r")
        assert 0x8000 <= program.places[1] < 0x8300
        program.load("A", "FULL")
        program.load("B", "BOB")
        bbc.feed("132" + "3cake\rYes please\r")
        program.escape()
        bbc.feed("4BY3B2BBOB\r532\rNcake\r")
        assert "BOB: Yes please" in bbc.screen
        assert program.characters[0] == full
        assert [pair.keyword for pair in program.characters[1].pairs] == ["tea", "cake"]
        assert bbc.peek(0xC000, len(canary)) == canary
        # BREAK sets BASIC's stack going just beneath HIMEM.
        assert layout.full_size(limits.TUBE_PAIRS) <= program.room <= hibasic - 0x80 - program.places[1]
