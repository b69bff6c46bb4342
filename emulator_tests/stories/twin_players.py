"""Plays one story on the BBC and in Python at once, and stops at the first difference."""

from contextlib import contextmanager
from pathlib import PurePath

from support.running_program import booted, file_of
from talkback.keyscript.story_examples import ENDED, StoryOnBbc, story_files
from talkback.story import StoryDialogue
from talkback.story.model import BUILT_IN

UP_ARROW = b"\x8f"


@contextmanager
def machine(images, model="b"):
    with booted(images, model, "tube" if "tube" in model else "standard", printer=True) as program:
        yield program


def staged(program, story, *characters):
    """With the story on the disc, and loaded as A."""
    stage = StoryOnBbc(program.bbc, program.program_files, [*story_files(story), *map(file_of, characters)])
    stage.load("A", story.name)
    return stage


def agree(on_bbc, in_python, stage):
    assert on_bbc == [str(line) for line in in_python], "\n".join(
        [stage.bbc.screen.text, *on_bbc, *map(repr, in_python)]
    )


def talk(stage, story, lines, seed=1, player="Sam", progress=None, you_first=False, side=0, asking_why=()):
    """Gives the Python dialogue, and its replies."""
    dialogue, replies = StoryDialogue(story, seed=seed, player=player, progress=progress), []

    def storys_turn(printed, before):
        agree(printed, [*before, dialogue.next_line()], stage)
        replies.append(dialogue.last)
        assert (ENDED in stage.bbc.screen) == bool(dialogue.last.end)
        if dialogue.last.end:
            storys_turn(stage.send("Y"), [])

    opening = stage.begin(f"{2 + side}{1 + you_first}", player, seed)
    agree(opening, [], stage) if you_first else storys_turn(opening, [])
    for number, line in enumerate(lines):
        typed = dialogue.join_in(line)
        printed = stage.send(line + "\r")
        agree(printed, [typed], stage) if typed.care else storys_turn(printed, [typed])
        if number in asking_why and not typed.care and (source := dialogue.last.source):
            stage.bbc.feed(UP_ARROW)
            named = f"That was line {source.line} of {PurePath(source.file).name}."
            assert ("built into Talkback" if source.file == BUILT_IN else named) in stage.bbc.screen
            stage.send(" ")
    return dialogue, replies


def watch(stage, story, partner, turns, seed=1, partner_first=False):
    """Then it restarts, and watches as many again."""
    dialogue = StoryDialogue(story, partner, seed=seed, partner_first=partner_first)
    agree(stage.begin("1", "", seed), [dialogue.next_line()], stage)
    for turn in range(2 * turns):
        if turn == turns:
            dialogue.restart()
        else:
            stage.bbc.skip_pause(120)
        agree(stage.send("1" * (turn == turns)), [dialogue.next_line()], stage)
