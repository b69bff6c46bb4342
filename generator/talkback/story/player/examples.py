"""Runs a story's examples, in Python or against any other player."""

from collections.abc import Callable, Iterator

from talkback.character.findings import Finding
from talkback.story.model import Example, Story, Turn
from talkback.story.player.dialogue import StoryDialogue

EXAMPLE_SEED = 1
EXAMPLE_PLAYER = "Sam"


class StoppedError(Exception):
    """A line was not heard. The message says why."""


ENDED = "the story has ended, so nothing more can be typed. Start another example"
CARED_FOR = "Talkback's care check answers this line, so the story never hears it. Use other words"


def run_examples(story: Story) -> list[Finding]:
    """The first fault in each example that fails."""
    return [fault for example in story.examples if (fault := run_example(story, example))]


def run_example(story: Story, example: Example) -> Finding | None:
    dialogue = StoryDialogue(story, seed=EXAMPLE_SEED, player=EXAMPLE_PLAYER)

    def reply_to(typed: str) -> str:
        if dialogue.last.end:
            raise StoppedError(ENDED)
        if (line := dialogue.reply_to(typed)).care:
            raise StoppedError(CARED_FOR)
        return line.text

    return judge_example(example, dialogue.next_line().text, reply_to)


def judge_example(example: Example, opening: str, reply_to: Callable[[str], str]) -> Finding | None:
    for turn, fault in _faults(example, opening, reply_to):
        message = f'the example "{example.title}" fails: {fault}'
        return Finding("error", "example", message, file=turn.source.file, line=turn.source.line)
    return None


def _faults(example: Example, reply: str, reply_to: Callable[[str], str]) -> Iterator[tuple[Turn, str]]:
    for turn in example.turns:
        try:
            reply = reply_to(turn.text) if turn.typed else reply
        except StoppedError as error:
            yield turn, str(error)
        if not turn.typed and turn.text not in reply:
            yield turn, f'it wants "{turn.text}", but the reply was "{reply}"'
