"""Talkback itself does the same crunched and uncrunched. Only a Second Processor holds it uncrunched."""

import random

from support.running_program import RunningProgram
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


def with_program(disc, files):
    there = {file.name for file in read_disc(disc)}
    return add_files(remove_files(disc, [file.name for file in files if file.name in there]), files)


def what_it_does(disc, symbols):
    chance = random.Random(SEED)
    with Machine("b-tube", disc=disc, printer=True) as bbc:
        bbc.boot()
        game = RunningProgram(bbc, symbols)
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
    disc, plain = images.path("tube").read_bytes(), build_program("tube", crunch=False)
    uncrunched = with_program(disc, plain.files)
    assert b"choose_reply" in uncrunched
    said, screens, characters = expected = what_it_does(disc, images.symbols("tube"))
    assert len(said) > 15 and len(set(screens)) > 8 and b"Put it on" in characters[0]
    assert what_it_does(uncrunched, plain.symbols) == expected
