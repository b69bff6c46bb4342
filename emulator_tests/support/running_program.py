"""Talkback running on a machine, with the usual key sequences and a view into its memory."""

from contextlib import contextmanager

from talkback.build.programs import PROGRAM_FILES
from talkback.character.formats import bbc_form, layout
from talkback.emulator import Machine
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, make_disc, read_disc

BOTH_BUILDS = [("b", "standard"), ("b-tube", "tube")]
CHOICE_PAGE = "Talkback Choice page"

# BASIC's own workspace, which is the same in versions I, II and IV.
_LOMEM, _HEAP_TOP, _STACK, _HIMEM = 0x00, 0x02, 0x04, 0x06
_LOOP_DEPTHS = 0x24  # REPEAT, GOSUB and FOR, a byte each.
_VARIABLE_LISTS = 0x400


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
        yield RunningProgram(bbc, images.symbols(build))


class RunningProgram:
    def __init__(self, bbc, symbols):
        self.bbc, self.symbols = bbc, symbols
        self.upper_place = 0xC000

    @property
    def at_choice_page(self):
        screen = self.bbc.screen
        return CHOICE_PAGE in screen and "6 End the program" in screen

    def load(self, place, name):
        self.bbc.feed(f"2{place}{name}\r")
        assert self.at_choice_page, self.bbc.screen.text

    def escape(self):
        self.bbc.press("ESCAPE")
        assert self.at_choice_page, self.bbc.screen.text

    def dismiss(self, message):
        """The message is on the screen, and SPACE leads to the Choice page."""
        screen = self.bbc.screen
        assert message in screen and "Press SPACE BAR to continue" in screen, screen.text
        self.bbc.feed(" ")
        assert self.at_choice_page, self.bbc.screen.text

    @property
    def room(self):
        return self.bbc.peek_word(self.symbols["room"])

    @property
    def places(self):
        himem = self.bbc.peek_word(_HIMEM)
        return himem, self.upper_place if self.symbols["tube"] else himem + self.room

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

    @property
    def heap_used(self):
        return self.bbc.peek_word(_HEAP_TOP) - self.bbc.peek_word(_LOMEM)

    @property
    def deepest_stack(self):
        """Since `bbc.watch_stack()`."""
        return self.bbc.peek_word(_HIMEM) - self.bbc.lowest_stack

    @property
    def stack_used(self):
        """Each PROC call copies the 6502's stack on to BASIC's, so a leak in either shows here."""
        return self.bbc.peek_word(_HIMEM) - self.bbc.peek_word(_STACK)

    @property
    def open_loops(self):
        return dict(zip(("REPEAT", "GOSUB", "FOR"), self.bbc.peek(_LOOP_DEPTHS, 3), strict=True))

    @property
    def basic_state(self):
        return {"heap": self.heap_used, "stack": self.stack_used, **self.open_loops}

    @property
    def string_space(self):
        """The bytes that BASIC has set aside for the text of all its string variables."""
        total = 0
        for initial in range(ord("A"), ord("z") + 1):
            entry = self.bbc.peek_word(_VARIABLE_LISTS + 2 * initial)
            while entry > 0xFF:
                name, _, value = self.bbc.peek(entry + 2, 40).partition(b"\0")
                total += value[2] if name.endswith(b"$") else 0
                entry = self.bbc.peek_word(entry)
        return total
