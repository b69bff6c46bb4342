"""Random routines for random_programs.py."""

CONSTANTS = {"zero": 0, "minus_one": -1, "minus": -12, "ten": 10, "large": 171}
_OPERATORS = ["+", "-", "+", "-", "AND", "OR", "EOR"]
_COMPARISONS = ["=", "<>", "<", ">", "<=", ">="]
_LONGEST_LINE = 230


class Routine:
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
            "?&900",
            "?&903",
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
        shape = self.pick(
            ["s", "s:s", "is", "ix", "is:x", "ises", "ixes", "isex", "is:ix", "ixeix", "iseis", "s:s:s"]
        )
        parts = {
            "s": self.statement,
            "x": self.exit,
            "i": lambda: f"IF {self.pick([self.comparison, self.expression])(1)} THEN",
            "e": lambda: "ELSE",
            ":": lambda: ":",
        }
        steps = len(self.steps)
        line = " ".join(parts[letter]() for letter in shape)
        if len(line) <= _LONGEST_LINE:
            return line
        del self.steps[steps:]
        return self.line()

    def statement(self):
        kind = self.pick(["set", "set", "set", "print", "print", "call", "loop", "step", "for", "vdu"])
        if kind == "step" and self.depth < 2:
            return self.step()
        if kind == "print":
            items = [self.expression(1), self.factor(0), '"|"', "CHR$(ten + 55)", "text$", "STR$(total%)"]
            items += ['"a" + CHR$(66)', f"~{self.factor(0)}", "TAB(9)", "SPC(2)", "real / 8"]
            items = [self.pick(items) + self.pick(";;;,'") for _ in range(self.pick(range(4)))]
            return "PRINT " + "".join(items) + self.pick(['".";', '"."', "", "E%"])
        if kind == "vdu":
            items = ["65,", "&4342;", "ten * 7,", "255, 255,", "0, 0,", "64 + (E% AND 7),", "322,"]
            return "VDU " + " ".join(self.pick(items) for _ in range(3)).removesuffix(",")
        if kind == "for":
            outer, inner = f"i{self.number}_{self.depth}%", self.pick(["j%", "k"])
            feet = self.pick([f"NEXT {inner} : NEXT {outer}", f"NEXT {inner}, {outer}", "NEXT : NEXT"])
            return f"FOR {outer} = 1 TO 2 STEP 1 : FOR {inner} = 0 TO 1 : E% = E% EOR {inner} : {feet}"
        if kind == "call" and self.number:
            return f"PROCp{self.pick(range(self.number)) // 2}({self.factor(0)}, {self.factor(0)})"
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
            {"number": ["0", "1", "3", "14", "5000", "5002"], "constant": [*CONSTANTS]}.get(
                kind, self.variables
            )
        )
