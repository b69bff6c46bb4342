"""Seeded random keys never reach a BASIC error, a broken screen or a damaged character."""

import pytest

from endurance.monkey import ENDED, FIELDS, FULL_FILES, MENUS, RESCUE, WHY, Monkey
from endurance.soundness import check_budget, check_screen
from support.long_characters import full_character
from support.running_program import booted, file_of, program_files
from talkback.build import write_images
from talkback.character.formats import bbc_form
from talkback.host.errors import TalkbackError
from talkback.keyscript.workbench import Images
from talkback.media.disc import read_disc

SOAK_SEEDS = 5
SCRIPTED_EDIT = "a scripted pair stored"
DEMONSTRATION = "a demonstration started"
# Only the editor, a load, a drop or a scripted character's memory may change a character.
READ_ONLY_PROMPTS = {"End the program", "Who is to talk?", "Who speaks first?", "Type your name", ENDED}
# A dialogue's notes go when it ends or starts again, which may be from the editor.
ENDING_NOTES = {"Join in", WHY, "type a line", "Look through", "Add a Starter"}


def check_change(program, monkey, prompt, changed):
    assert prompt not in READ_ONLY_PROMPTS, "A character has changed unasked"
    assert not all(changed) or prompt in ENDING_NOTES, "Both characters have changed at once"
    characters = program.characters
    assert not all(characters) or characters[0].name != characters[1].name
    if prompt == "Type the Response" and characters[changed.index(True)].scripted:
        monkey.seen[SCRIPTED_EDIT] += 1


def press_random_keys(images, model, build, seed, keys, wanted=frozenset()):
    """It starts with two all but full characters, which push parts of the program out of memory."""
    full = [full_character(name, images.symbols(build)["max_pairs"] - 1) for name in FULL_FILES]
    with booted(images, model, build, map(file_of, full), printer=True) as program:
        bbc, monkey, kernel = program.bbc, Monkey(program.bbc, seed), program.kernel
        if program.room >= len(file_of(full[0]).data):
            program.load_only(*FULL_FILES)
        bbc.watch_stack()
        held, loops = program.character_bytes, program.open_loops
        try:
            while monkey.goes_on(keys, wanted):
                unsaved = program.unsaved
                prompt = monkey.act()
                if ENDED in bbc.screen:
                    continue
                if prompt == ENDED or monkey.history[-1] == RESCUE:
                    bbc.watch_stack()  # BASIC had it somewhere else meanwhile.
                check_screen(bbc.screen)
                asked_for_demonstration = prompt == "End the program" and monkey.last_key in (b"D", b"d")
                monkey.seen[DEMONSTRATION] += asked_for_demonstration and "Join in" in bbc.screen
                if (now := program.character_bytes) != held:
                    changed = [a != b for a, b in zip(now, held, strict=True)]
                    if asked_for_demonstration:
                        assert not any(map(min, changed, unsaved)), "The demonstration has lost unsaved work"
                    else:
                        check_change(program, monkey, prompt, changed)
                    held = now
                if program.at_choice_page:
                    assert program.open_loops == loops
                    check_budget(program)
        except (AssertionError, TalkbackError) as error:
            story = f"Seed {seed}, after {monkey.keys} keys, ending {monkey.history[-12:]}"
            error.add_note(f"{story}\n{bbc.screen}")
            raise

        assert program.kernel == kernel
        files, programs = read_disc(bbc.read_disc()), program_files(images, build)
        assert files[: len(programs)] == programs
        for file in files[len(programs) :]:
            assert bbc_form.decode(file.data, file.name).name == file.name
    return +monkey.seen


@pytest.mark.soak
@pytest.mark.parametrize(
    ("model", "build", "keys", "soak_keys"),
    [
        ("b", "standard", 5_000, 35_000),
        ("b-tube", "tube", 4_000, 35_000),
        ("b-basic1", "standard", 1_000, 10_000),
        ("b-1770", "standard", 1_000, 10_000),
        ("master-noscroll", "standard", 1_000, 10_000),
    ],
)
def test_random_keys(images, soak, model, build, keys, soak_keys):
    runs = [(seed, soak_keys // SOAK_SEEDS) for seed in range(SOAK_SEEDS)] if soak else [(0, keys)]
    unseen = set()
    if soak or keys > 1_000:
        unseen |= {*FIELDS, *MENUS, ENDED, WHY, "ESCAPE while busy", DEMONSTRATION}
    if soak or keys >= 5_000:
        unseen.add(SCRIPTED_EDIT)
    for seed, count in runs:
        unseen -= press_random_keys(images, model, build, f"{model} {seed}", count, unseen).keys()
    assert not unseen, "The keys did not get everywhere"


@pytest.mark.soak
def test_random_keys_uncrunched(tmp_path, soak):
    """Crunching gives some variables the names A% to Z%, which hides one that is read before it is set."""
    write_images(tmp_path, crunch=False)
    seen = press_random_keys(Images(tmp_path), "b-tube", "tube", "uncrunched", 10_000 if soak else 2_000)
    assert seen["ESCAPE while busy"] and seen["Type the Response"] and seen["type a line"]
