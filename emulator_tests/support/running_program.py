"""Talkback running on a machine, with the usual key sequences and a view into its memory."""

from contextlib import contextmanager

from support.running_basic import RunningBasic
from talkback.build.books import book_files
from talkback.build.files import PROGRAM_FILES
from talkback.build.part_checksum import part_checksum
from talkback.build.parts import part_starts
from talkback.character.formats import bbc_form, layout
from talkback.emulator import Machine
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, make_disc, read_disc

BOTH_BUILDS = [("b", "standard"), ("b-tube", "tube")]
MODEL_FOR = {build: model for model, build in BOTH_BUILDS}
CHOICE_PAGE = "Talkback Choice page"


def file_of(character):
    return BbcFile(character.name, bbc_form.encode(character))


def program_files(images, build):
    return [file for file in read_disc(images.path(build).read_bytes()) if file.name in PROGRAM_FILES]


def disc_of(*files):
    return make_disc(files, "MINE", bootable=False)


@contextmanager
def booted(images, model="b", build="standard", files=(), **options):
    """Talkback at its Choice page, from the built disc with `files` added."""
    with Machine(model, disc=add_files(images.path(build).read_bytes(), files), **options) as bbc:
        bbc.boot()
        yield RunningProgram(bbc, images.symbols(build), program_files(images, build))


def with_printer(images, build, model=None):
    """For dialogues: what is said is read from the printer, where it is not wrapped."""
    return booted(images, model or MODEL_FOR[build], build, printer=True)


class RunningProgram(RunningBasic):
    def __init__(self, bbc, symbols, program_files=()):
        super().__init__(bbc)
        self.program_files = program_files
        self.symbols = symbols
        self._lines_read = 0

    @property
    def at_choice_page(self):
        screen = self.bbc.screen
        return CHOICE_PAGE in screen and "6 End the program" in screen

    def load(self, place, name):
        self.bbc.feed(f"2{place}{name}\r")
        assert self.at_choice_page, self.bbc.screen.text

    def load_only(self, *names):
        """From any page, drops whoever is there, and loads these as A and B."""
        self.escape()
        for place, held in zip("AB", self.character_bytes, strict=True):
            if held:
                self.bbc.feed("3" + place)
                if "(Y/N)" in self.bbc.screen:
                    self.bbc.feed("Y")
        for place, name in zip("AB", names, strict=False):
            self.load(place, name)

    def cast(self, *characters):
        """As `load_only`, from a disc that has only them, their books and the program."""
        self.bbc.insert_disc(disc_of(*self.program_files, *map(file_of, characters), *book_files(characters)))
        self.load_only(*(character.name for character in characters))

    def escape(self):
        self.bbc.press("ESCAPE")
        assert self.at_choice_page, self.bbc.screen.text

    def dismiss(self, message):
        """The message is on the screen, and SPACE leads to the Choice page."""
        screen = self.bbc.screen
        assert message in screen and "Press SPACE BAR to continue" in screen, screen.text
        self.bbc.feed(" ")
        assert self.at_choice_page, self.bbc.screen.text

    def talk_to(self, side, seed, player="", you_first=True, printing=True):
        return self._begin(f"5{'AB'.index(side) + 2}{1 + you_first}", seed, player, printing)

    def watch(self, seed, player=""):
        return self._begin("51", seed, player, printing=True)

    def send(self, keys):
        """Gives the lines that were spoken as a result."""
        self.bbc.feed(keys)
        return self._new_lines()

    def next_line(self):
        self.bbc.skip_pause()
        return self._new_lines()

    def _begin(self, keys, seed, player, printing):
        self.bbc.feed(f"{keys}{player}\r")
        self.bbc.set_seed(seed)
        return self.send("Y" if printing else "N")

    def _new_lines(self):
        lines = self.bbc.printout.split("\n")[self._lines_read : -1]
        self._lines_read += len(lines)
        return lines

    def held(self, place):
        return self.character_bytes["AB".index(place)]

    @property
    def room(self):
        return self.bbc.peek_word(self.symbols["room"])

    @property
    def floor(self):
        return self.bbc.peek_word(self.symbols["floor"])

    @property
    def parts_in_memory(self):
        """The names of those that are whole."""
        stamp = self.symbols["kernel_stamp"].to_bytes(4, "little")

        def is_whole(start):
            data = self.bbc.peek(start, min(self.bbc.peek_word(start + layout.AT_LENGTH), 0x8000 - start))
            return data[:4] == stamp and data[5:7] == part_checksum(data)

        starts = part_starts(self.symbols, self.floor)
        return {part for part, start in starts.items() if is_whole(start)}

    def rejoin_after_break(self):
        self.bbc.press_break()
        self.bbc.feed("OLD\rGOTO 100\r")
        assert self.at_choice_page, self.bbc.screen.text

    @property
    def places(self):
        return tuple(block.start for block in self.blocks)

    @property
    def blocks(self):
        """The addresses that A and B take up."""
        bounds = [self.bbc.peek_word(self.symbols["bounds"] + at) for at in range(0, 8, 2)]
        return range(*bounds[:2]), range(*bounds[2:])

    @property
    def unsaved(self):
        return tuple(status == self.symbols["changed"] for status in self.bbc.peek(self.symbols["status"], 2))

    @property
    def character_bytes(self):
        """The file that each of A and B would be saved as, or None for an empty place."""
        statuses = self.bbc.peek(self.symbols["status"], 2)
        return tuple(
            self.bbc.peek(place, self.bbc.peek_word(place + layout.AT_LENGTH)) if status else None
            for place, status in zip(self.places, statuses, strict=True)
        )

    @property
    def characters(self):
        """A and B, decoded. A damaged one raises TalkbackError."""
        return tuple(
            data and bbc_form.decode(data, f"character {place} in memory")
            for place, data in zip("AB", self.character_bytes, strict=True)
        )

    @property
    def kernel(self):
        start = self.symbols["kernel_start"]
        return self.bbc.peek(start, self.symbols["kernel_end"] - start)
