"""Steps, and the `when`s that hold them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from talkback.host.errors import TalkbackError
from talkback.story import limits
from talkback.story.errors import Errors
from talkback.story.model import (
    CARRIED,
    DIRECTIONS,
    HERE,
    NOWHERE,
    ByChance,
    Continue,
    Describe,
    End,
    ForEach,
    Forget,
    GoTo,
    If,
    InTurn,
    Listen,
    Look,
    Move,
    Offer,
    Operation,
    Remember,
    Say,
    SetFlag,
    SetNumber,
    Step,
    Steps,
    Test,
    When,
)
from talkback.story.parser.lines import Line, parse_as
from talkback.story.resolver.groups import Groups
from talkback.story.resolver.names import Names, branch, memory_in, name_of
from talkback.story.resolver.values import Values
from talkback.story.ways import way_to_go

# The words that carry on a step, and the words that each may follow.
_FOLLOWS = {"else": ("if", "else"), "or": ("say", "or"), "then": ("say", "then"), "repeat": ("then",)}
_HAVE_STEPS = ("say", "offer", "if", "for")
_MOVES = {"give": CARRIED, "drop": HERE, "remove": NOWHERE}
_PLAIN = {"look": Look, "describe": Describe, "continue": Continue, "end": End}
_ONLY_AT_THE_TOP = ("start", "room", "thing", "topic", "example")
_JOINS_ON = tuple(",.!?;:")
_HOMES = {
    "when": "at the top, or straight under a room, topic, thing, say or offer",
    "otherwise": "at the top, or straight under a room or topic",
    "about": "at the top, or straight under a topic",
    "offer": "under a topic, and not under a when, a say or another offer",
    "quiet": "straight under a topic",
    "fixed": "straight under a thing",
    **dict.fromkeys(("scenery", *DIRECTIONS), "straight under a room"),
}


def misplaced(line: Line) -> TalkbackError:
    home = _HOMES.get(line.word, "at the top, with no spaces before it")
    return TalkbackError(f"{line.word} belongs {home}. Check the spaces at the start of this line")


def refuse_children(line: Line, errors: Errors) -> None:
    if line.children:
        errors.add(line.children[0].source, f"nothing can go under {line.word}. Move this line to the left")


@dataclass(frozen=True)
class StepReader:
    names: Names
    groups: Groups
    errors: Errors
    values: Values
    owner: str = ""  # The room, topic or thing that the steps are in.
    may_offer: bool = False

    def when(self, line: Line) -> Iterator[When]:
        """Nothing, if it has an error."""
        with self.errors.at(line.source):
            phrases = self.groups.phrases(line.tree)
            ways = {each: way_to_go(each.written.strip('"')) for each in phrases}
            ways = {each: way for each, way in ways.items() if way and self.names.has_rooms}
            reader = replace(self, values=Values(self.names, self.groups, phrases), may_offer=False)
            steps = reader.steps_under(line)
            others = tuple(phrase for phrase in phrases if phrase not in ways)
            directions = tuple(dict.fromkeys(ways.values()))
            yield When(line.source, others, directions, tuple(reader.values.needs), steps)

    def steps_under(self, line: Line) -> Steps:
        if not line.children:
            self.errors.add(
                line.source, f"nothing is under this {line.word}. Put its steps below it, further in"
            )
        return self.steps(line.children)

    def steps(self, lines: list[Line]) -> Steps:
        chains: list[list[Line]] = []
        for line in lines:
            if line.word not in _FOLLOWS:
                chains.append([line])
            elif chains and _carries_on(chains[-1], line):
                chains[-1].append(line)
            else:
                before = " or ".join(_FOLLOWS[line.word]).replace("if or else", "if or else if")
                self.errors.add(
                    line.source, f"{line.word} must come just after {before}, and in line with it"
                )
        steps: list[Step] = []
        for chain in chains:
            with self.errors.at(chain[0].source):
                steps += self._saying(chain) if chain[0].word == "say" else [self._step(chain)]
        return tuple(steps)

    def _step(self, chain: list[Line]) -> Step:
        line = chain[0]
        source, tree = line.source, line.tree
        if line.word in _ONLY_AT_THE_TOP or (
            line.word in _HOMES and not (line.word == "offer" and self.may_offer)
        ):
            raise misplaced(line)
        if line.word not in _HAVE_STEPS:
            refuse_children(line, self.errors)
        match line.word:
            case "if":
                return self._if(chain)
            case "offer":
                return Offer(source, self._flag_for(line), self._said(line))
            case "for":
                return ForEach(source, replace(self, may_offer=False).steps_under(line))
            case "set" | "add" | "clear":
                return self._setting(line)
            case "remember":
                name, another = memory_in(line)
                text = self.values.text(parse_as("say", str(tree.children[0])))
                return Remember(source, self.names.variable(name).name, text, another)
            case "put":
                room = self.names.place(name_of(branch(tree, 1)), "room")
                return Move(source, self.names.thing(name_of(branch(tree, 0))), room)
            case "go":
                return GoTo(source, self.names.place(name_of(str(tree.children[0]))))
            case word if word in _MOVES:
                return Move(source, self.names.thing(name_of(line.rest)), _MOVES[word])
            case word if word in _PLAIN:
                return _PLAIN[word](source)
        raise misplaced(line)

    def _setting(self, line: Line) -> Step:
        if line.word == "add":
            number = self.names.variable(name_of(branch(line.tree, 1)))
            return SetNumber(
                line.source, number.name, Operation("+", number, self.values.sum(branch(line.tree, 0)))
            )
        named = self.names.variable(name_of(line.rest if line.word == "clear" else branch(line.tree, 0)))
        if named.kind == "flag":
            return SetFlag(line.source, named.name, line.word == "set")
        if named.kind == "memory":
            return Forget(line.source, named.name)
        has_sum = line.word == "set" and line.tree.children[1]
        return SetNumber(line.source, named.name, self.values.sum(branch(line.tree, 1)) if has_sum else 0)

    def _if(self, chain: list[Line]) -> If:
        branches: list[tuple[Test, Steps]] = []
        otherwise: Steps = ()
        for line in chain:
            steps = self.steps_under(line)
            if line.tree.children[0] is None:
                otherwise = steps
            else:
                with self.errors.at(line.source):
                    branches.append((self.values.test(branch(line.tree, 0)), steps))
        return If(chain[0].source, tuple(branches), otherwise)

    def _saying(self, chain: list[Line]) -> Steps:
        source, repeats = chain[0].source, chain[-1].word == "repeat"
        if repeats:
            refuse_children(chain.pop(), self.errors)
        options = tuple(map(self._said, chain))
        if len(chain) == 1:
            return options[0]
        if chain[1].word == "then":
            return (InTurn(source, options, tuple(map(self._flag_for, chain[:-1])), repeats),)
        if len(chain) > limits.MAX_DICE:
            raise TalkbackError(f"a say can have at most {limits.MAX_DICE - 1} lines of or")
        return (ByChance(source, options),)

    def _said(self, line: Line) -> Steps:
        """A line's words, the steps under it, and the `when`s that then wait."""
        steps: list[Step] = []
        whens = tuple(when for each in line.children if each.word == "when" for when in self.when(each))
        with self.errors.at(line.source):
            joins_on = line.rest.startswith(_JOINS_ON) and not line.rest.startswith("..")
            steps.append(Say(line.source, (*[" "] * (not joins_on), *self.values.text(line.tree))))
        steps += replace(self, may_offer=False).steps([each for each in line.children if each.word != "when"])
        return (*steps, Listen(line.source, whens)) if whens else tuple(steps)

    def _flag_for(self, line: Line) -> str:
        return self.names.hidden_flag(f"{self.owner}: {line.rest}")


def _carries_on(chain: list[Line], line: Line) -> bool:
    last = chain[-1]
    return last.word in _FOLLOWS[line.word] and not (last.word == "else" and last.tree.children[0] is None)
