"""`talkback chat`: try characters on the host, with the reference engine."""

import contextlib
import importlib
import random
import sys
from collections.abc import Iterator
from functools import partial
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import cast

import click

from talkback.basic.chance import MAX_SEED
from talkback.build.talkers import Talker, read_talker
from talkback.character.engine.dialogue import DEFAULT_PLAYER, Dialogue
from talkback.character.engine.speaker import Line
from talkback.character.typed import as_the_bbc_hears, plain
from talkback.cli import console
from talkback.cli.options import helpline_option
from talkback.host.errors import TalkbackError
from talkback.host.lines import lines_in
from talkback.story import Story, StoryDialogue

_TURNS_TO_WATCH = 20
_SHORT_SEEDS = 99_999
_LONGEST_PIPED_LINE = 100_000
_COLOURS = ("yellow", "cyan")
_CARE_COLOUR = "magenta"


@click.command("chat", short_help="Talk to a character, or watch two talk.")
@click.argument("first", metavar="A", type=click.Path(path_type=Path))
@click.argument("second", metavar="[B]", type=click.Path(path_type=Path), required=False)
@click.option(
    "--turns",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"Stop when characters have said N lines.  [default: {_TURNS_TO_WATCH} when you only watch]",
)
@click.option(
    "--seed",
    type=click.IntRange(1, MAX_SEED),
    metavar="N",
    help="Fix chance: the same seed gives the same dialogue, here and on the BBC.",
)
@click.option("--explain", is_flag=True, help="Say which Keyword, or which line of a story, gave each reply.")
@click.option(
    "--name",
    default=DEFAULT_PLAYER,
    show_default=True,
    help=f"Your name, which $you says. {DEFAULT_PLAYER} is a guest.",
)
@click.option(
    "--join", is_flag=True, help="With two characters, wait before each line so that you can join in."
)
@helpline_option
def command(
    first: Path,
    second: Path | None,
    turns: int | None,
    seed: int | None,
    explain: bool,
    name: str,
    join: bool,
    helpline: str,
) -> None:
    """Talk to a character (.toml) or a story (.story), or watch two talk. No file is changed.

    In a terminal the character speaks first; Ctrl-D or Ctrl-C ends the chat. With piped input you speak
    first, and each line, even a blank one, gets one "NAME: reply" line. If you type something serious, such
    as that someone is hurting you, TALKBACK answers and no character hears it. It answers a sad line
    too, which a blank line then sends to the character after all.

    \b
    Examples:
      talkback chat helen.toml
      talkback chat castle.story
      echo "Can you sail?" | talkback chat helen.toml --explain
      talkback chat helen.toml ron.toml --turns 10 --seed 1
    """
    if join and not second:
        raise click.UsageError("--join needs two characters.")
    characters = [read_talker(path, console.warn) for path in (first, second) if path]
    chosen_seed = seed or random.randint(1, _SHORT_SEEDS)
    dialogue = _dialogue_of(characters, chosen_seed, plain(name), helpline)
    if not seed and sys.stderr.isatty():
        _tell(f"To have this dialogue again, use --seed {chosen_seed}.")

    if second and not join:
        lines: Iterator[Line] = (dialogue.next_line() for _ in range(turns or _TURNS_TO_WATCH))
    else:
        lines = _take_part(dialogue, join)
    colours = {character.name: colour for character, colour in zip(characters, _COLOURS, strict=False)}
    count = 0
    for line in lines:
        _show(str(line), _CARE_COLOUR if line.care else colours[line.speaker])
        for reason in line.reasons if explain else ():
            _show(f"    {reason}", "green")
        if isinstance(dialogue, StoryDialogue) and dialogue.last.end and line.text == dialogue.last.text:
            _tell("That is the end of the story. Carry on to start it again.")
        count += not line.care
        if count == turns:
            break


def _dialogue_of(talkers: list[Talker], seed: int, player: str, helpline: str) -> Dialogue:
    stories = [each for each in talkers if isinstance(each, Story)]
    characters = [each for each in talkers if not isinstance(each, Story)]
    if stories[1:]:
        raise TalkbackError("two stories cannot talk to each other. Give one story and one character")
    if not stories:
        return Dialogue(*characters, seed=seed, player=player, helpline=helpline)
    return StoryDialogue(
        stories[0],
        *characters,
        seed=seed,
        player=player,
        partner_first=talkers[0] is not stories[0],
        helpline=helpline,
    )


def _take_part(dialogue: Dialogue, join: bool) -> Iterator[Line]:
    piped = not sys.stdin.isatty()
    if piped:
        typed = lines_in(iter(cast(BufferedReader, sys.stdin.buffer).read1, b""), _LONGEST_PIPED_LINE)
    else:
        passing = ", or just RETURN to let them go on" if join else ""
        _tell(f"Type a line and press RETURN{passing}. Ctrl-D ends the chat.")
        yield dialogue.next_line()
        typed = _prompted_lines(f"{dialogue.player}: ")
    for number, raw in enumerate(typed, 1):
        if text := as_the_bbc_hears(raw, partial(_warn_of_line, number)):
            yield dialogue.reply_to(text)
        elif dialogue.holding and not raw.strip("\r\n"):
            yield dialogue.reply_to("")
        elif piped or join or raw.strip():
            yield dialogue.next_line()
        else:
            dialogue.forget_held()


def _prompted_lines(prompt: str) -> Iterator[str]:
    with contextlib.suppress(ImportError):
        # This gives input() its arrow keys, though not on Windows. A history would recall a serious line.
        importlib.import_module("readline").set_auto_history(False)
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # A terminal need not send what the locale says.
    with contextlib.suppress(EOFError):
        while True:
            yield input(prompt)
    print()


def _warn_of_line(number: int, slip: str) -> None:
    console.warn(f"line {number}: {slip}")


def _show(text: str, colour: str) -> None:
    print(click.style(text, fg=colour) if console.wants_colour(sys.stdout) else text, flush=True)


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
