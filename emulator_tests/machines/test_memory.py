"""Machines with less memory than usual, or with it in other places."""

from dataclasses import replace

import pytest

from support.long_characters import full_character
from support.made_up import ANN, BOB
from support.running_program import RunningProgram, booted, disc_of, file_of, program_files
from talkback.character import limits
from talkback.character.formats import layout
from talkback.emulator import Machine

TOO_SHORT = "Not enough memory"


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


@pytest.mark.parametrize("kernel", ["missing", "from the other disc"])
def test_a_copy_without_its_own_kernel_says_so(images, kernel):
    files = [file for file in program_files(images, "standard") if file.name != "TALK-MC"]
    if kernel != "missing":
        files += [file for file in program_files(images, "tube") if file.name == "TALK-MC"]
    with Machine("b", disc=disc_of(*files)) as bbc:
        chained(images, bbc, "standard", "")
        assert "TALK-MC" in bbc.screen
        assert at_basics_prompt(bbc)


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
