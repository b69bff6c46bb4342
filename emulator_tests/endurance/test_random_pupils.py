"""Pupils take turns to press random keys on the story disc, and none is ever shown another's secret."""

import re

import pytest

from endurance.monkey import ENDED, FIELDS, MENUS, RESCUE, WHY, Monkey
from endurance.soundness import check_budget, check_screen
from support.running_program import booted, file_of
from talkback.character.model import Character, Pair
from talkback.host.errors import TalkbackError
from talkback.media.disc import read_disc

KEEPER = Character(
    "KEEPER",
    ["What is my favourite food?"],
    [Pair("food is*", "Noted =fav"), Pair("+fav", "$fav")],
    scripted=True,
)
FILES = ["BUDDY", "BUDDY", "BUDDY", "TUESDAY", "TUESDAY", "KEEPER", "KEEPER", "BOMB"]
TELLING, ASKING = "my favourite food is SECRET", "what is my favourite food"
LINES = [
    *[TELLING, ASKING] * 3,
    *["help", "look", "down", "take all", "tell me a joke", "yes", ""],
    *["my rabbit SECRET died", "SECRET and i want to die"],
]
SIGNS = ("You told me", "TALKBACK:", "TUESDAY:")
WANTED = {*SIGNS, "Join in", "ESCAPE while busy", "BREAK", WHY}
SECRET = re.compile(r"zq\d+")
# Most keys lead to a dialogue, and few to the editor.
PUPILS_MENUS = MENUS | {
    "End the program": b"12222344455555555556D",
    "Plain or scripted": b"13456",
    "Who is to talk?": b"1122233",
}
PUPILS_FIELDS = FIELDS | {
    "type a line": (LINES, 144),
    "Type your name": (["Amy", "AMY", "Ben", ""], 12),
    "Type the file name": (FILES, 7),
}


class Pupils(Monkey):
    """Each name has a secret word of its own, and so has each guest."""

    def __init__(self, program, seed):
        super().__init__(program.bbc, seed, PUPILS_MENUS, PUPILS_FIELDS)
        self.program = program
        self.secrets = {}
        self.last_line = ""

    @property
    def secret(self):
        name = self.bbc.peek(self.program.symbols["person"], 13).split(b"\r")[0].lower()
        pupil = self.seen["End the program"] if name == b"you" else name
        return self.secrets.setdefault(pupil, f"zq{len(self.secrets)}")

    def _line(self, words, limit):
        if words not in (LINES, FILES, self.fields["Type your name"][0]):
            return super()._line(words, limit)
        # Asking straight away shows that a secret was there to be leaked.
        self.last_line = ASKING if words is LINES and self.last_line == TELLING else self.chance.choice(words)
        return self.last_line.replace("SECRET", self.secret).encode() + b"\r"


def take_turns(images, model, seed, keys):
    with booted(images, model, "stories", [file_of(KEEPER)], printer=True) as program:
        bbc, pupils, kernel = program.bbc, Pupils(program, seed), program.kernel
        before = [
            file for file in read_disc(bbc.read_disc()) if file.locked or file.name in ("BUDDY", "TUESDAY")
        ]
        program.load_only("BUDDY", "KEEPER")
        bbc.watch_stack()
        loops = program.open_loops
        try:
            while pupils.goes_on(keys, WANTED):
                prompt = pupils.act()
                screen = bbc.screen
                if ENDED in screen:
                    continue
                if prompt == ENDED or pupils.history[-1] == RESCUE:
                    bbc.watch_stack()
                check_screen(screen)
                assert set(SECRET.findall(screen.text)) <= {pupils.secret}, "A secret has leaked"
                pupils.seen.update(sign for sign in SIGNS if sign in screen)
                if program.at_choice_page:
                    assert program.open_loops == loops
                    check_budget(program)
        except (AssertionError, TalkbackError) as error:
            error.add_note(
                f"Seed {seed}, after {pupils.keys} keys, ending {pupils.history[-25:]}\n{bbc.screen}"
            )
            raise
        assert program.kernel == kernel
        after = read_disc(bbc.read_disc())
        assert all(file in after for file in before)
    return pupils.seen


@pytest.mark.soak
@pytest.mark.parametrize("model", ["b", "master", "b-tube"])
def test_random_pupils(images, soak, model):
    seen = set()
    for seed in range(5 if soak else 1):
        seen.update(take_turns(images, model, f"{model} {seed}", 8_000 if soak else 1_500))
    assert seen >= WANTED, "The keys did not get everywhere"
