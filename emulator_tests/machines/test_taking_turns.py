"""Host commands and the real DFS ROMs take turns on one disc, and every file must stay whole."""

import random

import pytest
from click.testing import CliRunner

from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import to_toml
from talkback.character.model import Character, Pair
from talkback.cli import main
from talkback.emulator import Machine
from talkback.media.disc import make_disc, read_disc

DFS_MODELS = ["b-dfs090", "b", "b-1770", "master"]
NAMES = [f"F{number}" for number in range(9)]
BUFFER = 0x3000
TITLE = b"\x81Mine\0\0\0"


class SharedDisc:
    """`files` is what the disc should hold. A refusal for want of room must change nothing."""

    def __init__(self, bbc, folder, sectors):
        self.bbc, self.path, self.files = bbc, folder / "shared.ssd", {}
        blank = bytearray(make_disc([], "", bootable=False)[: sectors * 256])
        blank[:8], blank[0x106:0x108] = TITLE, sectors.to_bytes(2)
        self.path.write_bytes(blank)
        self.label = self._label()
        bbc.wait_for_input()  # Switching on clears the memory.

    def add(self, name, pairs):
        character = Character(name, ["Hi"], [Pair(f"k{n}", name * 24) for n in range(pairs)])
        (toml := self.path.with_suffix(".toml")).write_text(to_toml(character))
        data = bbc_form.encode(character)
        result = CliRunner().invoke(main, ["add", str(self.path), str(toml), "--force"])
        used = 2 + sum(-(-len(each) // 256) for each in {**self.files, name: data}.values())
        fits = used <= int.from_bytes(self.label[-2:])
        assert result.exit_code == (not fits), result.output
        if fits:
            self.files[name] = data
        self._check()

    def remove(self, name):
        result = CliRunner().invoke(main, ["remove", str(self.path), name])
        assert result.exit_code == (self.files.pop(name, None) is None), result.output
        self._check()

    def save(self, name, data):
        self.bbc.poke(BUFFER, data)
        if self._on_the_bbc(f"*SAVE {name} {BUFFER:X}+{len(data):X}"):
            self.files[name] = data
        self._check()

    def open_and_close(self, name):
        if self._on_the_bbc(f'CLOSE#OPENOUT"{name}"'):
            self.files[name] = b""
        self._check()

    def delete(self, name):
        assert self._on_the_bbc(f"*DELETE {name}") == (self.files.pop(name, None) is not None)
        self._check()

    def load_all(self):
        for name, data in self.files.items():
            assert self._on_the_bbc(f"*LOAD {name} {BUFFER:X}")
            assert self.bbc.peek(BUFFER, len(data)) == data, name

    def _on_the_bbc(self, command):
        self.bbc.insert_disc(self.path)
        self.bbc.feed(f"CLS:{command}\r")
        self.path.write_bytes(self.bbc.read_disc())
        return self.bbc.screen.text.strip() == ">"

    def _label(self):
        image = self.path.read_bytes()
        return image[:8] + image[0x100:0x104] + image[0x106:0x108]

    def _check(self):
        image = self.path.read_bytes()
        assert {file.name: file.data for file in read_disc(image)} == self.files
        assert self._label() == self.label
        assert f"{image[0x104]:x}".isdigit()


@pytest.mark.parametrize("model", DFS_MODELS)
def test_a_save_spares_characters_that_were_added_beside_an_empty_file(model, tmp_path):
    with Machine(model, allow_errors=True) as bbc:
        disc = SharedDisc(bbc, tmp_path, 400)
        disc.open_and_close("EMPTY")
        disc.add("ONE", 1)
        disc.add("TWO", 1)
        disc.save("NEW", b"new" * 200)
        assert len(disc.files) == 4
        disc.load_all()


@pytest.mark.soak
@pytest.mark.parametrize("model", DFS_MODELS)
def test_every_file_stays_whole(model, tmp_path, soak):
    for seed in range(10 if soak else 1):
        chance = random.Random(f"{model} {seed}")
        with Machine(model, allow_errors=True) as bbc:
            # Small enough to fill up, and not always a whole number of tracks.
            disc = SharedDisc(bbc, tmp_path, chance.choice([49, 100]))
            for _ in range(40):
                name, move = chance.choice(NAMES), chance.random()
                if move < 0.35:
                    disc.add(name, chance.choice([0, 3, 20, 42]))
                elif move < 0.5:
                    disc.remove(name)
                elif move < 0.85:
                    disc.save(name, chance.randbytes(chance.choice([0, 0, 1, 256, 700, 3000])))
                elif move < 0.92:
                    disc.open_and_close(name)
                else:
                    disc.delete(name)
            assert len(disc.files) > 1
            disc.load_all()
