"""Holds one dialogue on the BBC and in Python at once, and stops at the first difference."""

import random

from replies.awkward_characters import PlainWriter, ScriptWriter, awkward_character
from replies.awkward_more_marks import ForgivableText, MoreMarksWriter
from replies.awkward_text import AwkwardText
from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.bbc_form import decode, encode
from talkback.character.formats.toml_form import to_toml


class Disagreement(AssertionError):
    pass


class Comparison:
    """The characters must be loaded already, as A and B."""

    def __init__(self, stage, characters, seed, player=""):
        self.stage, self.characters, self.seed, self.player = stage, list(characters), seed, player
        self.lines = []

    @property
    def replies(self):
        return [line for line in self.lines if line.reasons]

    def talk_to(self, side, typed_lines, you_first=True):
        index = "AB".index(side)
        dialogue = Dialogue(self.characters[index], seed=self.seed, player=self.player)
        opening = self.stage.talk_to(side, self.seed, self.player, you_first)
        self._compare(opening, [] if you_first else [dialogue.next_line()])
        for typed in typed_lines:
            if typed and not typed.strip():
                dialogue.forget_held()
            expected = [dialogue.join_in(typed)] if typed.strip() or dialogue.holding else []
            if expected and not expected[0].care:  # A serious or sad line is no turn.
                expected.append(dialogue.next_line())
            self._compare(self.stage.send(typed + "\r"), expected)
        [self.characters[index]] = dialogue.characters
        self._finish()

    def watch(self, steps):
        """A step is NEXT, RESTART, or a line to join in with."""
        dialogue = Dialogue(*self.characters, seed=self.seed, player=self.player)
        self._compare(self.stage.watch(self.seed, self.player), [dialogue.next_line()])
        for step in steps:
            if step is NEXT:
                self._compare(self.stage.next_line(), [dialogue.next_line()])
            elif step is RESTART:
                dialogue.restart()
                self._compare(self.stage.send("1"), [dialogue.next_line()])
            else:
                joined = [dialogue.join_in(step)] if step.strip() else []
                printed = self.stage.send(f"3{step}\r")
                if joined and joined[0].care:  # Talkback's answer waits for a key.
                    printed += self.stage.send(" ")
                self._compare(printed, [*joined, dialogue.next_line()])
        self.characters = list(dialogue.characters)
        self._finish()

    def _compare(self, printed, expected):
        self.lines += expected
        if printed != [str(line) for line in expected]:
            self._disagree(printed, [(str(line), *line.reasons) for line in expected])
        if expected and (reply := expected[-1]).reasons and not reply.care:
            symbols = self.stage.symbols
            [named] = self.stage.bbc.peek(symbols["answer_pair"])
            if named != (symbols["by_starter"] if reply.starter else reply.pairs[-1] + 1):
                self._disagree(f"Why? would name pair {named}", reply.reasons)

    def _finish(self):
        self.stage.bbc.press("ESCAPE")
        for side, character in zip("AB", self.characters, strict=False):
            if (held := self.stage.held(side)) != encode(character):
                self._disagree(decode(held, side).memories, character.memories)

    def _disagree(self, on_bbc, in_python):
        story = [*map(to_toml, self.characters), f"Seed {self.seed}. The last lines in Python:"]
        story += map(str, self.lines[-8:])
        raise Disagreement("\n".join([*story, f"BBC:    {on_bbc}", f"Python: {in_python}"]))


NEXT, RESTART = object(), object()


def version_1_cast(seed, most_pairs):
    text = AwkwardText(random.Random(seed))
    kinds = [(name, bool(seed & bit)) for name, bit in (("A", 1), ("LONGEST", 2))]
    return text, [
        awkward_character(
            name, ScriptWriter(text) if scripted else PlainWriter(text), most_pairs, scripted=scripted
        )
        for name, scripted in kinds
    ]


def version_2_cast(seed, most_pairs):
    """One always has more marks. The other is of any kind, with forgiving ears."""
    text = ForgivableText(random.Random(seed))
    writer = (PlainWriter, ScriptWriter, MoreMarksWriter)[seed % 3](text)
    fewer = most_pairs * 2 // 3  # Such characters are promised less room.
    return text, [
        awkward_character(
            "A", MoreMarksWriter(text), fewer, scripted=True, more_marks=True, forgiving=text.one_in(2)
        ),
        awkward_character(
            "LONGEST", writer, fewer, scripted=seed % 3 > 0, more_marks=seed % 3 == 2, forgiving=True
        ),
    ]


def compare_generated(stage, seed, make_cast=version_1_cast):
    """Invents two characters, and compares a dialogue between them and one with each. Gives the replies."""
    text, characters = make_cast(seed, stage.symbols["max_pairs"])
    chance = text.chance
    stage.cast(*characters)
    player = chance.choice(["", "Sam", text.text(12)])
    comparison = Comparison(stage, characters, chance.randint(1, 2**31 - 1), player)
    steps = [chance.choices([NEXT, RESTART, text.line(), " "], [12, 1, 6, 1])[0] for _ in range(12)]
    comparison.watch(steps)
    for side in "AB":
        lines = [text.line() for _ in range(4)]
        comparison.talk_to(side, chance.choices([*lines, ""], [4, 4, 4, 4, 1], k=6), text.one_in(2))
    return comparison.replies
