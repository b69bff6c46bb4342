"""Times a story's replies. A time counts only if the reply is the one that the Python player gives."""

import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from itertools import compress, takewhile
from operator import not_

from bench.engines import SEED
from bench.stopwatch import Timing
from support.big_stories import adventure, adventure_text, companion, word
from talkback.build.parts import CORE, STORY, UPPER_PARTS
from talkback.character.limits import MAX_LINE
from talkback.character.resources import SAMPLES
from talkback.character.text import cut
from talkback.emulator import CYCLES_PER_SECOND
from talkback.keyscript.story_examples import StoryOnBbc, story_files
from talkback.story import StoryDialogue, compile_story, parse_story, read_story

_UNTIL_THE_DRIVE_STOPS = 10
SIZES = (25, 250)


class TimedStory:
    def __init__(self, program, stopwatch, story):
        self._bbc, self._symbols, self._stopwatch = program.bbc, program.symbols, stopwatch
        self._stage = StoryOnBbc(program.bbc, program.program_files, story_files(story))
        self._stage.load("A", story.name)
        for keys in ("5", "2", "1", "Sam\r"):
            self._stage.send(keys)
        self._bbc.set_seed(SEED)
        self._stage.send("N")
        self.dialogue = StoryDialogue(story, seed=SEED, player="Sam")
        self.dialogue.next_line()

    def choosing(self, line):
        """As for a character: all of PROCchoose_story_reply, with the words made but not shown."""
        self._bbc.feed(line)
        self._bbc.queue_keys("\r")
        self._stopwatch.run_to("PROCchoose_story_reply")
        self._bbc.poke(self._symbols["unshown"], b"\x02")  # Its lowest bit would not outlast a memory.
        timing = self._stopwatch.time(lambda: self._bbc.run_until_address(self._symbols["end_speech"]))
        self._bbc.wait_for_input()
        return self._checked(line, timing)

    def whole_turn(self, line, rest=False):
        """From RETURN until the reply is shown, its room or topic is all read, and a key is wanted."""
        self._bbc.feed(line)
        self._bbc.run_for(_UNTIL_THE_DRIVE_STOPS * rest)
        assert not (rest and self._bbc.drive_is_spinning)
        return self._checked(line, self._stopwatch.time(lambda: self._bbc.feed("\r")))

    def _checked(self, line, timing):
        expected = cut(self.dialogue.reply_to(line).text, MAX_LINE).replace("£", "`").encode()
        assert self._bbc.peek(self._symbols["reply"], len(expected) + 1) == expected + b"\r", line
        return timing


@contextmanager
def timed(game, story):
    with game.start((CORE, *UPPER_PARTS[:-1], STORY)) as (program, stopwatch):
        yield TimedStory(program, stopwatch, story)


def in_an_adventure(game, rooms):
    """Timings of replies within a room, and of changes with the drive spinning and at rest."""
    within = ["look", "examine the shelf", "open the big window", "listen", "i", "sing a song", "go south"]
    with timed(game, adventure(rooms)) as story:
        spinning = [story.whole_turn(way) for way in "enene" * 2]
        resting = [story.whole_turn(way, rest=True) for way in "enen"]
        while not any(
            where == story.dialogue.last.state.room for _, where in story.dialogue.last.state.things
        ):
            story.whole_turn("e", rest=True)
        state = story.dialogue.last.state
        name = next(name for name, where in state.things if where == state.room)
        within += [f"look at the {name}", f"pick up the old {name}", "drop it", "take all"]
        return [story.choosing(line) for line in within], spinning, resting


def with_a_companion(game, topics):
    within = [
        "we once had one at the back of the shed",
        "which is your favourite",
        "I have a cold and my nose is red",
        "ok",
        "fine then",
        "tell me something else that you know",
    ]
    with timed(game, companion(topics)) as story:
        lines = [f"do you like {word(3 * (at * 7 * topics // 25 % topics))}" for at in range(1, 15)]
        spinning = [story.whole_turn(line) for line in lines[:10]]
        resting = [story.whole_turn(line, rest=True) for line in lines[10:]]
        return [story.choosing(line) for line in within], spinning, resting


def playing(game, name):
    """A sample's examples as one dialogue. Timings of the replies that read no disc, and of turns that do."""
    story = read_story(SAMPLES / "stories" / f"{name}.story")
    trial = StoryDialogue(story, seed=SEED, player="Sam")
    trial.next_line()
    typed = (turn.text for example in story.examples for turn in example.turns if turn.typed)
    lines = list(takewhile(lambda line: trial.reply_to(line) and not trial.last.end, typed))
    with timed(game, story) as first:
        replies = [first.choosing(line) for line in lines]
    with timed(game, story) as second:
        turns = [second.whole_turn(line) for line in lines]
    reads = ["read_page" in reply.by_routine for reply in replies]
    return [*compress(replies, map(not_, reads))], [*compress(turns, reads)]


def mean(timings):
    return replace(timings[0], cycles=sum(each.cycles for each in timings) // len(timings))


def slowest(timings) -> Timing:
    return max(timings, key=lambda timing: timing.cycles)


def disc_time(timings):
    """The slowest of those that read the disc, or no time at all."""
    return slowest([Timing(0, Counter()), *(each for each in timings if "read_page" in each.by_routine)])


def compiling():
    """The processor time that the biggest story takes from its text, as if it were the BBC's cycles."""
    text = adventure_text(max(SIZES))
    started = time.process_time()
    compile_story(parse_story(text))
    return Timing(round((time.process_time() - started) * CYCLES_PER_SECOND), Counter())
