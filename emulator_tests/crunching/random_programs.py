"""Seeded programs full of the things that crunching rewrites."""

import random

_OPERATORS = ["+", "-", "+", "-", "AND", "OR", "EOR"]
_COMPARISONS = ["=", "<>", "<", ">", "<=", ">="]
_CONSTANTS = {"zero": 0, "minus_one": -1, "minus": -12, "ten": 10, "large": 171}
_ROUTINES = 9


def random_program(seed):
    chance = random.Random(seed)
    lines = [f"#const {name} = {value}" for name, value in _CONSTANTS.items()]
    lines += [
        "DIM block% 7, list%(3)",
        '!block% = 0 : block%!4 = 0 : total% = 0 : E% = 1 : real = 2 : text$ = ""',
    ]
    lines += ["FOR turn% = -1 TO 2"]
    lines += [f"PROCp{n}(turn%, {n}) : PRINT ;FNf{n}({n}, turn%); total%" for n in range(_ROUTINES)]
    lines += ["NEXT turn%", "END"]
    for number in range(_ROUTINES):
        lines += _Routine(chance, number, is_function=False).lines()
        lines += _Routine(chance, number, is_function=True).lines()
    return "\n".join(lines)


class _Routine:
    def __init__(self, chance, number, is_function):
        self.chance, self.steps, self.depth = chance, [], 0
        self.pick, self.number, self.is_function = chance.choice, number, is_function
        self.locals = [f"{role}{number}_{int(is_function)}%" for role in ("first", "second", "own")]
        self.variables = [
            *self.locals,
            "total%",
            "E%",
            "real",
            "block%?0",
            "block%?1",
            "?(block% + 2)",
            "list%(1)",
        ]

    def lines(self):
        first, second, own = self.locals
        heading = f"DEF {'FNf' if self.is_function else 'PROCp'}{self.number}({first}, {second})"
        return [heading, f"LOCAL {own}", *(self.line() for _ in range(4)), self.exit(), *self.steps]

    def step(self):
        """The call of a new routine that has no other caller."""
        name = f"PROCstep{self.chance.randrange(10**9)}"
        was_function, self.is_function, self.depth = self.is_function, False, self.depth + 1
        body = [self.line() for _ in range(self.pick([1, 1, 1, 2, 3]))]
        self.is_function, self.depth = was_function, self.depth - 1
        self.steps += [f"DEF {name}", *body, "ENDPROC"]
        return name

    def exit(self):
        return f"= {self.expression(1)}" if self.is_function else "ENDPROC"

    def line(self):
        shape = self.pick(["s", "s:s", "is", "ix", "is:x", "ises", "ixes", "isex", "is:ix", "ixeix", "iseis"])
        parts = {
            "s": self.statement,
            "x": self.exit,
            "i": lambda: f"IF {self.pick([self.comparison, self.expression])(1)} THEN",
            "e": lambda: "ELSE",
            ":": lambda: ":",
        }
        return " ".join(parts[letter]() for letter in shape)

    def statement(self):
        kind = self.pick(["set", "set", "set", "print", "print", "call", "loop", "step"])
        if kind == "step" and self.depth < 2:
            return self.step()
        if kind == "print":
            items = [self.expression(1), '"|"', "CHR$(ten + 55)", "text$", "STR$(total%)"]
            return "PRINT " + "".join(self.pick(items) + self.pick(";;;,") for _ in range(3)) + '".";'
        if kind == "call" and self.number:
            return f"PROCp{self.pick(range(self.number)) // 3}({self.factor(0)}, {self.factor(0)})"
        if kind == "loop":
            return f"REPEAT : total% = total% DIV 2 : UNTIL ABS(total%) < {self.pick([5, 'ten'])}"
        return f"{self.pick(self.variables)} = ({self.expression(2)}) MOD 100"

    def comparison(self, depth):
        return f"{self.term(depth)} {self.pick(_COMPARISONS)} {self.term(depth)}"

    def expression(self, depth):
        text = self.term(depth)
        for _ in range(self.pick([0, 1, 2])):
            text += f" {self.pick(_OPERATORS)} {self.term(depth)}"
        return text

    def term(self, depth):
        return self.factor(depth) + self.pick(["", "", "", "", " * 2", " DIV minus", " MOD 7", " * 3 DIV 2"])

    def factor(self, depth):
        kind = self.pick(["number", "constant", "variable", "variable", "prefix", "brackets", "test"])
        if kind == "prefix":
            return f"{self.pick(['-', 'NOT', 'ABS', 'SGN'])}({self.factor(depth)})"
        if kind in ("brackets", "test") and depth:
            return f"({(self.expression if kind == 'brackets' else self.comparison)(depth - 1)})"
        return self.pick(
            {"number": ["0", "1", "3", "14"], "constant": [*_CONSTANTS]}.get(kind, self.variables)
        )
