"""Talkback itself does the same crunched and uncrunched. Only a Second Processor holds all of it uncrunched."""

import random

from support.running_program import RunningProgram, program_files
from talkback.build.programs import build_program
from talkback.emulator import Machine
from talkback.media.disc import add_files, read_disc, remove_files

SEED = 1
LINES = ["can you see my hat", "I am hungry", "why not", "you are a robot", "no", "Is it raining?", "my dog"]
# From the Choice page: the editor, its pairs and Starters, a file that is missing, Save and Drop.
TOURS = [
    ["1", "3", "3", "kettle*\r", "Put it on\r"],
    ["1", "4"],
    ["2", "B", "Y", "NOBODY\r"],
    ["4", "A", "Y"],
    ["3", "B"],
]


def uncrunched_copy(disc):
    files = build_program("tube", crunch=False).files
    there = {file.name for file in read_disc(disc)}
    return add_files(remove_files(disc, [file.name for file in files if file.name in there]), files)


def what_it_does(disc, symbols, files):
    chance = random.Random(SEED)
    with Machine("b-tube", disc=disc, printer=True) as bbc:
        bbc.boot()
        game = RunningProgram(bbc, symbols, files)
        game.load_only("HELEN", "RON")
        said = game.watch(SEED)
        for _ in range(6):
            said += game.next_line()
        game.escape()
        said += game.talk_to("A", SEED, player="Sam")
        for line in chance.choices(LINES, k=6):
            said += game.send(line + "\r")
        screens = []
        for tour in TOURS:
            game.escape()
            for keys in tour:
                bbc.feed(keys)
                screens.append(bbc.screen.text)
        return said, screens, game.character_bytes


def test_dialogues_pages_and_edits_are_the_same(images):
    crunched = images.path("tube").read_bytes()
    uncrunched = uncrunched_copy(crunched)
    assert b"choose_reply" in uncrunched
    files = program_files(images, "tube")
    said, screens, characters = expected = what_it_does(crunched, images.symbols("tube"), files)
    assert len(said) > 15 and len(set(screens)) > 8 and b"Put it on" in characters[0]
    assert what_it_does(uncrunched, build_program("tube", crunch=False).symbols, files) == expected
