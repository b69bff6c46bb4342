"""The game and the plain-BASIC baseline, each on a fresh machine, answering the same lines."""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from bench.stopwatch import Stopwatch, page_of
from support.running_program import MODEL_FOR, disc_of, file_of, with_printer
from talkback.basic import compile_program
from talkback.build import build_program
from talkback.build.parts import CORE, LOWER_PARTS, UPPER_PARTS, part_starts
from talkback.build.symbols import base_symbols
from talkback.character.engine.dialogue import Dialogue
from talkback.character.resources import BASIC_SOURCE
from talkback.emulator import Machine
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile

SEED = 1
_CHARACTERS_PARTS = (CORE, *LOWER_PARTS, *UPPER_PARTS)
_PROGRESS_LABELS = re.findall(
    r"^(\w+):", (BASIC_SOURCE / "kernel" / "progress.asm").read_text(), re.MULTILINE
)


class Game:
    """One build of Talkback."""

    def __init__(self, images, build):
        self.images, self.build = images, build
        self.program = build_program(build)
        symbols = images.symbols(build)
        if symbols != self.program.symbols:
            raise TalkbackError(f"{images.directory} is not built from these sources. Run `make`")
        self.max_pairs = symbols["max_pairs"]

    @contextmanager
    def start(self, parts=_CHARACTERS_PARTS):
        """The profile names what is in these parts. Others can lie at the same addresses."""
        symbols = self.program.symbols
        code = [
            range(symbols[f"{part}_code"], symbols[f"{part}_end"])
            for part in parts
            if part not in LOWER_PARTS
        ]
        labels = {
            name: value
            for name, value in symbols.items()
            if any(value in each for each in code)
            and not name.endswith("_code")
            and name not in _PROGRESS_LABELS
        } | {"kernel_end": symbols["kernel_end"]}
        with with_printer(self.images, self.build) as stage:
            starts = part_starts(stage.symbols, stage.floor)
            source_maps = {starts[part]: self.program.source_maps[part] for part in parts}
            yield stage, Stopwatch(stage.bbc, source_maps, labels)

    def time_replies(self, character, lines):
        with self.start() as (stage, stopwatch):
            stage.cast(character)
            stage.talk_to("A", SEED)
            return _checked_timings(stopwatch, character, lines)


def time_baseline(build, character, lines):
    program = _baseline(build)
    disc = disc_of(file_of(character), BbcFile("BASE", program.data))
    with Machine(MODEL_FOR[build], disc=disc, printer=True, limit=120) as bbc:
        bbc.feed('CHAIN "BASE"\r')
        bbc.feed(f"{character.name}\r")
        bbc.set_seed(SEED)
        return _checked_timings(Stopwatch(bbc, {page_of(bbc): program.source_map}), character, lines)


@cache
def _baseline(build):
    return compile_program(Path(__file__).with_name("baseline.bas"), base_symbols(build))


def _checked_timings(stopwatch, character, lines):
    """A time counts only if the reply is the one that the Python engine gives."""
    dialogue = Dialogue(character, seed=SEED)
    timings = []
    for line in lines:
        timings.append(stopwatch.time_reply(line))
        said, expected = stopwatch.bbc.printout.splitlines()[-1], str(dialogue.reply_to(line))
        if said != expected:
            raise TalkbackError(f"To {line!r} the BBC said {said!r}, and Python {expected!r}")
    return timings
