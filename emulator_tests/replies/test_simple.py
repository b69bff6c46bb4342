"""SIMPLE, on the library disc, holds the dialogue that Python does."""

import random
from contextlib import contextmanager

import pytest

from replies.awkward_characters import PlainWriter, awkward_character
from replies.awkward_text import AwkwardText
from support import workloads
from support.running_program import disc_of, file_of
from talkback.character import limits
from talkback.character.engine.dialogue import Dialogue
from talkback.character.model import Character, Pair
from talkback.emulator import Machine
from talkback.media.bbc_file import BbcFile


@contextmanager
def simple(images, disc, model="b"):
    with Machine(model, disc=images.path("library"), limit=120) as bbc:
        bbc.feed('CHAIN "SIMPLE"\r')
        bbc.insert_disc(disc)
        yield bbc


def assert_talks_as_python_does(bbc, characters, seed, turns):
    bbc.feed("".join(f"{character.name}\r" for character in characters))
    bbc.set_seed(seed)
    dialogue = Dialogue(*characters, seed=seed)
    bbc.watch_output()
    seen = 0
    for turn in range(turns):
        bbc.skip_pause() if turn else bbc.feed(" ")
        output = bbc.output
        shown = "".join(chr(code) if 32 <= code < 127 else " " for code in output[seen:])
        seen = len(output)
        assert shown.replace("`", "£").split() == str(dialogue.next_line()).split()


@pytest.mark.parametrize("model", ["b", "master"])
def test_the_samples_talk(images, model):
    with simple(images, images.path("standard"), model) as bbc:
        assert_talks_as_python_does(bbc, [workloads.sample("astro"), workloads.sample("bomb")], 7, 30)


@pytest.mark.soak
def test_invented_characters_talk(images, soak):
    for seed in range(60 if soak else 2):
        writer = PlainWriter(AwkwardText(random.Random(seed)))
        characters = [
            awkward_character(name, writer, limits.STANDARD_PAIRS, scripted=False)
            for name in ("A", "LONGEST")
        ]
        with simple(images, disc_of(*map(file_of, characters))) as bbc:
            assert_talks_as_python_does(bbc, characters, seed + 1, 25)


def test_a_tail_that_swaps_to_more_than_a_string_holds(images):
    characters = [
        Character(name, ["go " + "I " * 34 + "I"], [Pair("go*", "go " + "me " * 20)]) for name in "AB"
    ]
    with simple(images, disc_of(*map(file_of, characters))) as bbc:
        assert_talks_as_python_does(bbc, characters, 1, 8)


def test_a_file_that_will_not_do_is_refused_with_the_reason(images):
    good = file_of(Character("GOOD", ["Hello"], []))
    files = {
        "Not Found": BbcFile("OTHER", b""),
        "not a character": BbcFile("BAD", b"Dear Gran, thank you for the socks"),
        "damaged": BbcFile("BAD", good.data.replace(b"Hello", b"Hell\x0c")),
        "scripted": file_of(Character("BAD", ["Hello"], [], scripted=True)),
        "too many pairs": file_of(Character("BAD", ["Hello"], [Pair("a", "b")] * 43)),
        "needs a Starter": file_of(Character("BAD", [], [])),
    }
    for reason, file in files.items():
        with simple(images, disc_of(file)) as bbc:
            bbc.feed("BAD\r")
            assert reason in bbc.screen and "Character B" not in bbc.screen


def test_list_shows_comments_whole_names_and_the_swaps(images):
    with Machine("b", disc=images.path("library"), limit=120) as bbc:
        bbc.feed('LOAD "SIMPLE"\r')
        bbc.watch_output()
        bbc.feed("LIST\r")
        listing = bbc.output.decode("ascii")
    for words in ("REM SIMPLE: Talkback in BASIC alone.", "DEF PROCchoose_reply", "DATA me = you"):
        assert words in listing
    assert "CALL" not in listing and "USR" not in listing
