"""Plays a story on an emulated BBC Micro, and runs its examples there."""

from collections.abc import Iterator, Sequence

from talkback.build.books import book_files
from talkback.build.files import PROGRAM_FILES
from talkback.character.care.answer import SPEAKER
from talkback.character.findings import Finding
from talkback.character.model import Character
from talkback.emulator import Machine
from talkback.emulator.models import find_model
from talkback.host.errors import TalkbackError
from talkback.keyscript.workbench import Images
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc, read_disc
from talkback.story import Story, compile_story
from talkback.story.model import Example
from talkback.story.player import examples

MORE = "Press a key for more"
ENDED = "The story has ended."
_LONGEST_WAIT = 120  # Emulated seconds.


def story_files(story: Story) -> list[BbcFile]:
    return [
        BbcFile(story.name, compile_story(story)),
        *book_files([Character(story.name, books=story.books)]),
    ]


class StoryOnBbc:
    """A booted machine with a printer, from which what is said is read, since there it is not wrapped."""

    def __init__(self, bbc: Machine, program: Sequence[BbcFile], files: Sequence[BbcFile]) -> None:
        self.bbc = bbc
        self._lines_read = bbc.printout.count("\n")
        self._program_disc = make_disc(program, "TALKBACK")
        try:
            self._story_disc = self._program_disc = make_disc([*program, *files], "STORY")
        except TalkbackError:  # The biggest stories need a disc of their own.
            self._story_disc = make_disc(files, "STORY", bootable=False)
        bbc.insert_disc(self._program_disc)

    def load(self, place: str, name: str) -> None:
        """From any page."""
        self.bbc.press("ESCAPE")
        self.send("")
        self.send("2" + place)
        self.send("Y" * ("(Y/N)" in self.bbc.screen))
        if self._story_disc != self._program_disc:
            self.bbc.insert_disc(self._story_disc)
        self.send(name + "\r")

    def begin(self, keys: str, player: str, seed: int) -> list[str]:
        """`keys` choose the dialogue, and who speaks first."""
        for key in f"5{keys}":
            self.send(key)
        self.send(player + "\r")
        self.bbc.set_seed(seed)
        return self.send("Y")

    def send(self, keys: str) -> list[str]:
        """Gives the lines that were said as a result. It reads on through long ones, and changes discs."""
        self.bbc.feed(keys, _LONGEST_WAIT)
        swaps = {
            "Please put in the Talkback disc": self._program_disc,
            "put in the disc that has": self._story_disc,
        }
        for _ in range(1000):
            screen = self.bbc.screen
            disc = next((disc for words, disc in swaps.items() if words in screen), None)
            if not (MORE in screen or (disc and self._story_disc != self._program_disc)):
                break
            if disc:
                self.bbc.insert_disc(disc)
            self.bbc.feed(" ", _LONGEST_WAIT)
        lines = self.bbc.printout.split("\n")[self._lines_read : -1]
        self._lines_read += len(lines)
        return lines


def run_examples_on_bbc(
    story: Story, images: Images, machine: str = "b"
) -> Iterator[tuple[Example, Finding | None]]:
    """Each example with its first fault, if it has one. A machine with a Second Processor uses that build."""
    disc = images.path("tube" if find_model(machine).tube else "standard").read_bytes()
    with Machine(machine, disc=disc, printer=True) as bbc:
        bbc.boot()
        stage = StoryOnBbc(
            bbc, [file for file in read_disc(disc) if file.name in PROGRAM_FILES], story_files(story)
        )

        def reply_in(lines: list[str]) -> str:
            speaker, _, reply = lines[-1].partition(": ") if lines else ("", "", "")
            if speaker == story.name:
                return reply
            shown = " ".join(bbc.screen.text.split())
            raise examples.StoppedError(
                examples.CARED_FOR if speaker == SPEAKER else f'the BBC shows "{shown}"'
            )

        def reply_to(typed: str) -> str:
            if ENDED in bbc.screen:
                raise examples.StoppedError(examples.ENDED)
            return reply_in(stage.send(typed + "\r"))

        for example in story.examples:
            stage.load("A", story.name)
            try:
                opening = reply_in(stage.begin("21", examples.EXAMPLE_PLAYER, examples.EXAMPLE_SEED))
            except examples.StoppedError as error:
                raise TalkbackError(f"{story.name} does not start: {error}") from None
            yield example, examples.judge_example(example, opening, reply_to)
