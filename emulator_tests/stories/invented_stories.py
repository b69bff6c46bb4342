"""Invents stories that use every part of the language, and lines that are likely to fit them."""

import random

from talkback.story import parse_story

WORDS = (
    "cat", "box", "puppy", "fly", "a", "I", "you", "my", "me", "am", "are", "no", "yes", "it", "don't",
    "dont", "football", "dinosaur", "favourite", "elephant", "well-known", "u", "wanna", "horse",
    "Leeds", "7", "but",
)  # fmt: skip
SYMBOLS = ("+", "/", "?", "=", "<", ">", "#", "%", "$", "^", "@", "-")
NUMBERS = ("0", "1", "2", "7", "-3", "12", "200", "1,000", "32767", "40000", "1.5")
THINGS = ("lamp", "brass key, key", "Mrs Mop, cleaner", "box, crate", "cat", "rubber duck", "football")
WAYS = ("north", "south", "up", "in", "northeast", "down")
COMMANDS = (
    "n", "go north", "s", "u", "go in", "ne", "walk north east", "d", "look", "i", "take all", "drop all",
    "help", "take {}", "drop {}", "x {}", "look at the {}", "pick {} up", "{} cat", "take it",
    "examine them", "drop it", "restart", "yes",
)  # fmt: skip
FLAGS, COUNTS, MEMORIES = ("fa", "fb", "fc", "oops"), ("na", "nb"), ("ma", "mb", "mc")


class Inventor:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.rooms = [f"r{n}" for n in range(chance.choice([0, 0, 1, 3, 5]))]
        self.topics = [f"t{n}" for n in range(chance.choice([0, 2, 6] if self.rooms else [1, 6, 25]))]
        self.things = chance.sample(THINGS, chance.choice([3, 7] if self.rooms else [0, 0, 2]))
        self.groups = ["ga", "gb", "gc"]
        self.phrases = []
        self.text = "\n".join(self._story()) + "\n"
        self.story = parse_story(self.text)

    def one_in(self, number):
        return self.chance.randrange(number) == 0

    def some(self, make, least, most):
        return [make() for _ in range(self.chance.randint(least, most))]

    def line(self):
        """Something to type."""
        pick = self.chance.choice
        if self.rooms and self.one_in(2):
            return pick(COMMANDS).format(pick([*THINGS, "rug", "wall"]).split(", ")[-self.one_in(2)])
        if self.one_in(8):
            return pick(["status", "zzz", self._words(1, 30)[:144].strip(), "?"])
        words = []
        for piece in pick(self.phrases).replace('"', "").replace("&", "").split():
            if piece in ("*", "{word}"):
                piece = self._words(1, 1 if piece == "{word}" else 5)
            elif piece.startswith("{"):
                piece = pick(NUMBERS if piece == "{number}" else self._group_words)
            elif self.one_in(6):
                at = self.chance.randrange(len(piece))
                piece = pick(
                    [piece + "s", piece[:at] + piece[at + 1 :], piece[: at + 1] + piece[at:], piece + ","]
                )
            words.append(piece)
        line = " ".join(
            [*[self._words(1, 3)] * self.one_in(4), *words, *[self._words(1, 3)] * self.one_in(4)]
        )
        line = " ".join((line + pick(["", "", "?", "!", "."])).split())[:144].strip() or "hm"
        return line.upper() if self.one_in(10) else line

    def _words(self, least, most):
        return " ".join(self.some(lambda: self.chance.choice(WORDS), least, most))

    def _story(self):
        pick = self.chance.choice
        self._group_words = self.some(lambda: self._words(1, 2), 4, 8)
        yield "story INVENT"
        yield f"words ga: {', '.join(self._group_words[:3])}"
        yield f"words gb: {{ga}}, {', '.join(self._group_words[3:])}, *"
        yield f"words gc: {', '.join(f'filler{n}' for n in range(pick([1, 60])))}, {self._group_words[0]}"
        yield from _under("start", ["say Hi, {you}.", *self._steps(1, [], [*self.rooms[:1], *self.topics])])
        yield from [f"  go to {self.rooms[0]}"] if self.rooms and not self.one_in(6) else []
        dump = [f"if {flag}\n    say {flag}" for flag in FLAGS] + [
            f"say {name}={{{name}}}" for name in COUNTS + MEMORIES
        ]
        yield from _under('when "status"', dump)
        yield from _under(
            'when "never"', [f"set {n} to 1" for n in COUNTS] + [f"remember x as {m}" for m in MEMORIES]
        )
        places = [*self.rooms, *self.topics]
        for at, name in enumerate(places):
            onward = places[at + 1 :][:1] * (at % 3 < 2)  # Steps that lead only on can make no loop.
            yield from self._room(name, onward) if name in self.rooms else self._topic(name, onward)
        for names in self.things:
            yield from self._thing(
                f"thing {names}", [f"in {pick(self.rooms)}"] * bool(self.rooms) if self.rooms else []
            )
        for _ in range(pick([2, 6, 40])):
            yield from self._when(0)
        yield from self._otherwise()

    def _room(self, name, onward):
        pick = self.chance.choice
        exits = self.some(
            lambda: f"{pick(WAYS)} to {pick(self.rooms)}" + f" if {self._test([])}" * self.one_in(3), 1, 4
        )
        scenery = [
            line
            for each in ("rug, box", "wall")
            if self.one_in(2)
            for line in self._thing(f"scenery {each}", None)
        ]
        body = [f"say {self._text([])}", *self._steps(1, [], onward), *exits, *scenery]
        return _under(f"room {name}", [*body, *self._whens(0, 3), *self._otherwise()])

    def _topic(self, name, onward):
        body = [
            f"about {', '.join(self.some(lambda: self._phrase(plain=True)[0], 1, 3))}",
            *["quiet"] * self.one_in(4),
        ]
        for _ in range(self.chance.randint(0, 3)):
            offer = self._saying("offer", 1, [], onward)
            body += _under(f"if {self._test([])}", offer) if self.one_in(4) else offer
        body += self._steps(1, [], onward) if self.one_in(5) else []
        return _under(
            f"topic {name}", [*body, *self._whens(0, 8 if self.one_in(4) else 3), *self._otherwise()]
        )

    def _thing(self, heading, where):
        settings = [] if where is None else [*where * (not self.one_in(5)), *["fixed"] * self.one_in(4)]
        steps = self._steps(1, [], self.rooms) if not self.one_in(4) else []
        return _under(heading, [*settings, *steps, *self._whens(0, 2)])

    def _otherwise(self):
        return _under("otherwise", self._steps(1, [], None)) if self.one_in(2) else []

    def _whens(self, least, most, depth=0):
        return [line for when in self.some(lambda: self._when(depth), least, most) for line in when]

    def _when(self, depth):
        phrases = self.some(self._phrase, 1, 3)
        captures = [str(n + 1) for n in range(min(count for _, count in phrases))]
        return _under(f"when {', '.join(text for text, _ in phrases)}", self._steps(depth, captures, None))

    def _phrase(self, plain=False):
        pick = self.chance.choice
        if self.rooms and self.one_in(10):
            return pick([*WAYS, "go north"]), 0
        parts, count = [], 0
        for _ in range(1 + self.one_in(6)):
            kinds = [self._words(1, 2)] * (12 if plain else 4) + [
                "*",
                "{word}",
                "{number}",
                f"{{{pick(self.groups)}}}",
            ]
            pieces = [
                pick([pick(kinds), self._words(1, 1), pick(SYMBOLS) if self.one_in(4) else "*"])
                for _ in range(pick([0, 0, 1, 2]))
            ]
            pieces.insert(
                0,
                pick(kinds)
                if pieces
                else pick([self._words(1, 2), self._words(2, 2), "{ga}", *["*"] * self.one_in(9)]),
            )
            count += sum(piece[0] in "*{" for piece in pieces)
            parts.append(" ".join(pieces).join('""') if self.one_in(6) else " ".join(pieces))
        self.phrases.append(" & ".join(parts))
        return self.phrases[-1], count

    def _steps(self, depth, captures, places):
        """`places` are where `go to` may lead. None means anywhere, and that `look` is safe too."""
        return [
            line for step in self.some(lambda: self._step(depth, captures, places), 1, 3) for line in step
        ]

    def _step(self, depth, captures, places):
        pick = self.chance.choice
        anywhere = [*self.rooms, *self.topics] if places is None else places
        kind = pick(["say"] * 5 + ["if", "flag", "sum", "sum", "memory", "memory", "thing", "go", "other"])
        if kind == "if" and depth < 3:
            heads = [
                f"if {self._test(captures)}",
                *[f"else if {self._test(captures)}"] * self.one_in(3),
                *["else"] * self.one_in(2),
            ]
            return [line for head in heads for line in _under(head, self._steps(depth + 1, captures, places))]
        if kind == "flag":
            return [pick([f"set {pick(FLAGS)}", f"clear {pick(FLAGS + COUNTS + MEMORIES)}"])]
        if kind == "sum":
            return [pick(["set {} to {}", "add {1} to {0}"]).format(pick(COUNTS), self._sum(captures, 2))]
        if kind == "memory":
            return [f"remember {self._text(captures)} as {'another ' * self.one_in(2)}{pick(MEMORIES)}"]
        if kind == "thing" and self.things:
            moves = ["give {}", "drop {}", "remove {}", *(f"put {{}} in {room}" for room in self.rooms[:2])]
            return [pick(moves).format(self._thing_name())]
        if kind == "go" and anywhere:
            return [f"go to {pick(anywhere)}"]
        if kind == "other" and places is None:
            each = _under(
                "for each thing", [f"if {self._test([])}", "  say {it}", *["  give it"] * self.one_in(3)]
            )
            return pick(
                [["look"], ["describe it"], each, ["say Aside.", "continue"], *[["end"]] * self.one_in(2)]
            )
        follow = pick(["", "", "", "or", "then"])
        lines = self._saying("say", depth, captures, places)
        for _ in range(self.chance.randint(1, 3) * bool(follow)):
            lines += self._saying(follow, depth + 1, captures, places)
        return lines + ["repeat"] * (follow == "then" and self.one_in(2))

    def _saying(self, word, depth, captures, places):
        under = self._steps(depth + 1, captures, places) if depth < 2 and self.one_in(6) else []
        under += self._whens(1, 2, depth + 2) if depth < 2 and self.one_in(4) else []
        return _under(f"{word} {self._text(captures)}", under)

    def _text(self, captures):
        pick = self.chance.choice
        inserts = [*captures * 3, *COUNTS, *MEMORIES, "you", "it"]
        ways = ["", "", " as typed", " in capitals", " as typed in capitals"]
        kinds = [
            lambda: self._words(1, 4),
            lambda: f"{{{pick(inserts)}{pick(ways)}}}",
            lambda: pick([*SYMBOLS, ",", "£", "{{", '"']),
        ]
        pieces = self.some(lambda: pick(kinds)() + pick(["", " ", " "]), 1, 4)
        return "".join(
            pieces + [self._words(60, 200)] * self.one_in(25) + ["w" * 50] * self.one_in(40)
        ).strip()

    def _thing_name(self):
        return self.chance.choice(["it", *(names.split(",")[0] for names in self.things)])

    def _test(self, captures, depth=2):
        pick = self.chance.choice
        if depth and self.one_in(3):
            left, right = self._test(captures, depth - 1), self._test(captures, depth - 1)
            return pick([f"not {left}", f"{left} and {right}", f"({left} or {right})"])
        tests = [
            pick(FLAGS),
            pick(MEMORIES),
            pick(COUNTS),
            f"in {pick([*self.rooms, *self.topics])}",
            "it",
            "it is fixed",
        ]
        tests += [
            f"{self._sum(captures, 1)} {pick(['<', '<=', '=', '>=', '>'])} {self._sum(captures, 1)}"
        ] * 2
        if self.things:
            name = self._thing_name()
            tests += [f"carrying {name}", f"{name} is here", f"it is {self.things[0].split(',')[0]}"]
            tests += [f"{name} is in {room}" for room in self.rooms[:1]]
        return pick(tests)

    def _sum(self, captures, depth):
        pick = self.chance.choice
        if depth and self.one_in(2):
            return f"({self._sum(captures, depth - 1)} {pick('+-*/')} {self._sum(captures, depth - 1)})"
        return pick(
            [
                *COUNTS,
                *(f"{{{n}}}" for n in captures * 2),
                pick(["0", "1", "-2", "300", "32767"]),
                f"random {pick([1, 6, 250])}",
            ]
        )


def _under(heading, lines):
    return [heading, *(f"  {line}" for line in lines)]
