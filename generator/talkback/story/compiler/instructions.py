"""Turns steps, tests and phrases into instructions. player/performing.py says what each must do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from talkback.character.formats.layout import FIELD_MARK
from talkback.character.rules import ANY_NUMBER, GAP, Piece
from talkback.story import model
from talkback.story.compiler import layout
from talkback.story.compiler.layout import CELLS, Op
from talkback.story.compiler.numbering import Numbering
from talkback.story.compiler.pages import Address, Field, Item, Jump, Label, Words
from talkback.story.model import ANY_WORD, DIRECTIONS, HEADING, OOPS, OWN, Source, Story

END_OF_LIST = bytes([FIELD_MARK])
_MARKS = "*/&<>#^%$@+="
_RESULTS = {"<": layout.LESS_BIT, "=": layout.EQUAL_BIT, ">": layout.GREATER_BIT}
_MANY_WHENS = 6
_BIGGEST_COPIED_GROUP = 250  # Bytes.


def bbc_text(text: str) -> bytes:
    return text.replace("£", "`").encode("ascii")


def size_of_group(words: Iterable[str]) -> int:
    return sum(1 + len(word) for word in words)


@dataclass
class Shared:
    """What every block needs to know of the others."""

    story: Story
    numbers: Numbering
    line_number: Callable[[Source], int]
    entrances: dict[str, Label]
    things: Label = field(default_factory=Label)
    groups: dict[str, Label] = field(default_factory=dict)  # Those that are stored once.


class Block:
    """Routines that lie together on the disc, such as a room's."""

    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        self._numbers = shared.numbers
        self._groups: dict[str, Label] = {}
        self._later: list[tuple[Label, Callable[[], None]]] = []
        self._last_steps: set[model.Step] = set()  # Of a `when`.
        self.items: list[Item] = []

    def routine(self, body: Callable[[], None], label: Label | None = None) -> Label:
        """It is written when the one in hand is finished."""
        self._later.append((label or Label(), body))
        return self._later[-1][0]

    def of_steps(self, steps: model.Steps) -> Label | None:
        return self.routine(partial(self.steps, steps)) if steps else None

    def of_whens(self, whens: tuple[model.When, ...]) -> Label | None:
        body = self._many_whens if len(whens) >= _MANY_WHENS else self.whens
        return self.routine(partial(body, whens)) if whens else None

    def finished(self) -> list[Item]:
        """The groups go before the routines, near the first phrases that use them."""
        start, self.items = self.items, []
        for label, body in self._later:  # This list grows meanwhile.
            self.items.append(label)
            body()
            self.op(Op.RETURN)
        for name, label in self._groups.items():
            words = self._shared.story.groups[name]
            start += [label, *(Field([bbc_text(word)]) for word in words), END_OF_LIST]
        return start + self.items

    def op(self, *codes: int, then: Iterable[Item] = ()) -> None:
        self.items += [bytes(codes), *then]

    def call(self, op: Op, *labels: Label | None) -> None:
        self.op(op, then=map(Address, labels))

    def put(self, cell: str, value: int) -> None:
        self.op(Op.PUT, CELLS[cell], value)

    def point(self, first_cell: str, *labels: Label | None) -> None:
        self.op(Op.POKE, CELLS[first_cell], 2 * len(labels), then=map(Address, labels))

    def only_if(self, test: Callable[[Label], None], body: Callable[[], None]) -> None:
        """`test` must jump to its label if it fails."""
        past = Label(has_address=False)
        test(past)
        body()
        self.items.append(past)

    def jump_if(self, wanted: bool, op: Op, operands: Iterable[Item], label: Label) -> None:
        self.op(op + layout.JUMP_IF_TRUE * wanted, then=[*operands, Jump(label)])

    def jump_if_cell(self, wanted: bool, cell: int, value: int, label: Label) -> None:
        self.jump_if(wanted, Op.IS, [bytes([cell, value])], label)

    def keep_group(self, name: str) -> None:
        """Stores it here for every block."""
        self._groups[name] = self._shared.groups[name] = Label()

    # ---- Hearing.

    def whens(self, whens: Iterable[model.When]) -> None:
        for when in whens:
            self.only_if(partial(self.hear, when), partial(self.answer, when.steps))

    def _many_whens(self, whens: Iterable[model.When]) -> None:
        """The phrases lie together, apart from the steps, so that going through them takes few pages."""
        for when in whens:
            steps = self.routine(partial(self.answer, when.steps))
            self.only_if(partial(self.hear, when), partial(self.call, Op.ANSWER_WITH, steps))

    def answer(self, steps: model.Steps) -> None:
        self._last_steps.update(_last_of(steps))
        self.steps(steps)
        self.op(Op.LEAVE_IF_ANSWERED)

    def jump_if_going(self, wanted: bool, way: str, label: Label) -> None:
        self.jump_if_cell(wanted, self._numbers.numbers[HEADING], DIRECTIONS.index(way) + 1, label)

    def jump_unless_heard(self, phrases: Iterable[model.Phrase], label: Label) -> None:
        self.jump_if(False, Op.PHRASES, [*map(self._phrase, phrases), END_OF_LIST], label)

    def hear(self, when: model.When, past: Label) -> None:
        if not when.needs and any(phrase.parts == ((GAP,),) for phrase in when.phrases):
            return
        heard = Label(has_address=False)
        for way in when.directions:
            self.jump_if_going(True, way, heard)
        self.jump_unless_heard(when.phrases, past)
        for need in when.needs:
            self.jump_if(False, Op.HAS_WORDS, _capture(need), past)
        self.items.append(heard)

    def _phrase(self, phrase: model.Phrase) -> Field:
        """As a character's Keyword would have it."""
        pieces: list[bytes | Address] = []
        for part in phrase.parts:
            pieces += [b"&", *(piece for element in part for piece in self._element(element))]
        return Field(pieces[1:])

    def _element(self, element: Piece) -> list[bytes | Address]:
        if isinstance(element, str):
            return [b"^" * (element in _MARKS) + bbc_text(element)]
        if element.symbol != "#":
            return [element.symbol.encode()]
        if element in (ANY_NUMBER, ANY_WORD):
            return [b"#n " if element == ANY_NUMBER else b"#%c " % layout.ONE_WORD]
        kind = layout.BOOK_GROUP if element.name in self._shared.story.book_groups else layout.WORD_LIST
        return [b"#%c" % kind, Address(self._group(element.name), 4), bbc_text(element.dotted_column + " ")]

    def _group(self, name: str) -> Label:
        """A small group is copied into each block that uses it, which spares a seek."""
        if name in self._shared.groups:
            return self._shared.groups[name]
        if size_of_group(self._shared.story.groups[name]) > _BIGGEST_COPIED_GROUP:
            self.keep_group(name)
        return self._groups.setdefault(name, Label())

    # ---- Tests and sums.

    def test(self, wanted: bool, test: model.Test, label: Label) -> None:
        """Jumps if the test comes out as `wanted`."""
        numbers = self._numbers
        match test:
            case model.Not():
                self.test(not wanted, test.test, label)
            case model.Joined() if (test.word == "or") == wanted:
                self.test(wanted, test.left, label)
                self.test(wanted, test.right, label)
            case model.Joined():
                self.only_if(
                    partial(self.test, not wanted, test.left), partial(self.test, wanted, test.right, label)
                )
            case model.Named("memory"):
                self.jump_if(wanted, Op.MEMORY, [bytes([numbers.memories[test.name]])], label)
            case model.Named("flag") if test.name != OOPS:
                self.jump_if(wanted, Op.FLAG, [numbers.flags[test.name]], label)
            case model.Named():
                self.jump_if_cell(not wanted, CELLS["named" if test.kind == "it" else "oops"], 0, label)
            case model.Comparison():
                self.compare(wanted, self._sum(test.left), test.sign, self._sum(test.right), label)
            case model.Located():
                self.jump_if_cell(wanted, numbers.things[test.thing], numbers.places[test.where], label)
            case model.At(place) if place in numbers.rooms:
                self.jump_if_cell(wanted, CELLS["room"], numbers.rooms[place], label)
            case model.At(place):
                self.jump_if_cell(wanted, CELLS["topic"], numbers.topics[place], label)
            case model.ItIs(str(thing)):
                self.jump_if_cell(wanted, CELLS["it"], numbers.things[thing], label)
            case model.ItIs():
                self.compare(wanted, number_in("it"), "<", constant(numbers.first_portable), label)

    def compare(self, wanted: bool, left: list[Item], sign: str, right: list[Item], label: Label) -> None:
        self.jump_if(
            wanted, Op.COMPARE, [*left, *right, bytes([sum(map(_RESULTS.__getitem__, sign))])], label
        )

    def _sum(self, sum_: model.Sum) -> list[Item]:
        match sum_:
            case int():
                return constant(sum_)
            case model.Named():
                return [bytes([layout.NUMBER_SUM, self._numbers.numbers[sum_.name]])]
            case model.Dice():
                return [bytes([layout.DICE_SUM, sum_.sides])]
            case model.Heard():
                return [bytes([layout.HEARD_SUM]), *_capture(sum_)]
            case model.Operation():
                return [sum_.sign.encode(), *self._sum(sum_.left), *self._sum(sum_.right)]

    # ---- Steps.

    def steps(self, steps: model.Steps) -> None:
        for step in steps:
            self._step(step)

    def _step(self, step: model.Step) -> None:
        numbers = self._numbers
        match step:
            case model.Say():
                self._text(
                    step.text, bytes([Op.SAY, *self._shared.line_number(step.source).to_bytes(2, "little")])
                )
            case model.If():
                self._first_of(
                    [(partial(self.test, False, test), steps) for test, steps in step.branches],
                    step.otherwise,
                )
            case model.ByChance():
                self._store(model.Dice(len(step.options)), CELLS["worked"], "unwanted")
                thrown = partial(self.jump_if_cell, False, CELLS["worked"])
                numbered = enumerate(step.options[:-1], 1)
                self._first_of(
                    [(partial(thrown, number), steps) for number, steps in numbered], step.options[-1]
                )
            case model.InTurn():
                turns = [
                    (partial(self._once, flag), steps)
                    for flag, steps in zip(step.flags, step.options, strict=False)
                ]
                again = (model.SetFlag(step.source, flag, False) for flag in step.flags if step.repeats)
                self._first_of(turns, (*again, *step.options[-1]))
            case model.Offer():
                self.only_if(partial(self._once, step.flag), partial(self._offer, step.steps))
            case model.Listen():
                self.point("waiting", self.routine(partial(self._wait, step.whens)))
            case model.SetFlag() if step.name == OOPS:
                self.put("oops", step.on)
            case model.SetFlag():
                self.op(Op.SET_FLAG if step.on else Op.CLEAR_FLAG, *numbers.flags[step.name])
            case model.SetNumber():
                self._store(
                    step.sum, numbers.numbers[step.name], "unwanted" if step.name.startswith(OWN) else "oops"
                )
            case model.Remember():
                self.op(Op.OPEN_MEMORY)
                self._text(step.text)
                self.op(Op.QUEUE if step.another else Op.REMEMBER, numbers.memories[step.name])
            case model.Forget():
                self.op(Op.FORGET, numbers.memories[step.name])
            case model.Move():
                self.op(Op.PUT, numbers.things[step.thing], numbers.places[step.where])
            case model.GoTo():
                op = Op.ANSWER_WITH if step in self._last_steps else Op.CALL
                self.call(op, self._shared.entrances[step.place])
            case model.Look():
                self.op(Op.RUN, CELLS["room_steps"])
            case model.Describe():
                self.op(Op.RUN, CELLS["it_steps"])
            case model.ForEach():
                self.call(Op.EACH_THING, self.of_steps(step.steps), self._shared.things)
            case model.Continue():
                self.put("answered", 0)
            case model.End():
                self.op(Op.POKE, CELLS["answered"], 2, 1, 1, Op.LEAVE)  # The next cell is `ended`.

    def _first_of(
        self, branches: Sequence[tuple[Callable[[Label], None], model.Steps]], last: model.Steps
    ) -> None:
        done = Label(has_address=False)
        for number, (test, steps) in enumerate(branches, 1):
            past = Label(has_address=False)
            test(past)
            self.steps(steps)
            if last or number < len(branches):
                self.op(Op.JUMP, then=[Jump(done)])
            self.items.append(past)
        self.steps(last)
        self.items.append(done)

    def _once(self, flag: str, past: Label) -> None:
        self.jump_if(True, Op.FLAG, [self._numbers.flags[flag]], past)
        self.op(Op.SET_FLAG, *self._numbers.flags[flag])

    def _offer(self, steps: model.Steps) -> None:
        self.steps(steps)
        self.op(Op.RETURN)

    def _wait(self, whens: tuple[model.When, ...]) -> None:
        self.point("waiting", None)
        self.whens(whens)

    def _store(self, sum_: model.Sum, cell: int, failure: str) -> None:
        self.op(Op.STORE, then=[*self._sum(sum_), bytes([cell, CELLS[failure]])])

    def _text(self, text: model.Text, start: bytes = b"") -> None:
        """`start` is the instruction for its first words, which is needed even if there are none."""
        words = ""
        for piece in (*text, None):
            if isinstance(piece, str):
                words += piece
                continue
            if words or start:
                self.items += [start or bytes([Op.TEXT]), Words(words)]
            words, start = "", b""
            if piece:
                self._insert(piece)

    def _insert(self, insert: model.Insert) -> None:
        unusual = insert.capitals or not insert.swapped
        if unusual:
            self.op(Op.POKE, CELLS["capitals"], 2, insert.capitals, not insert.swapped)
        match insert.what:
            case model.Heard() as heard:
                self.op(Op.SAY_HEARD, then=_capture(heard))
            case model.Named("memory", name):
                self.op(Op.SAY_MEMORY, self._numbers.memories[name])
            case model.Named("number") as number:
                self.op(Op.SAY_SUM, then=self._sum(number))
            case named:
                self.op(Op.SAY_YOU if named.kind == "you" else Op.SAY_IT)
        if unusual:
            self.op(Op.POKE, CELLS["capitals"], 2, 0, 0)


def _last_of(steps: model.Steps) -> Iterator[model.Step]:
    """Those after which nothing more would be done."""
    for step in steps[-1:]:
        yield step
        if isinstance(step, model.If):
            for branch in (*(steps for _, steps in step.branches), step.otherwise):
                yield from _last_of(branch)


def constant(number: int) -> list[Item]:
    return [bytes([layout.CONSTANT_SUM, *number.to_bytes(2, "little")])]


def number_in(cell: str) -> list[Item]:
    return [bytes([layout.NUMBER_SUM, CELLS[cell]])]


def _capture(heard: model.Heard) -> list[Item]:
    return [Field([bbc_text(f"{heard.number}.{heard.column}".rstrip("."))]), END_OF_LIST]
