"""The instructions of BASIC's own assembler, and where the operand of each ends."""

import re

from talkback.basic.expressions import ExpressionReader
from talkback.basic.lines import LineFault
from talkback.basic.tokens import OPEN, Kind, Token, Tokens, closing_bracket, keyword, split

LABEL = Token(Kind.MNEMONIC, ".")
SHIFTS = ("asl", "lsr", "rol", "ror")
MAY_TAKE_A = (*SHIFTS, "inc", "dec")
FROM_BASIC_2 = ("equb", "equw", "equd", "equs")
_IMPLIED_65C02 = ("phx", "phy", "plx", "ply", "ina", "dea")
FROM_BASIC_4 = (*_IMPLIED_65C02, "bra", "stz", "clr", "trb", "tsb")

_IMPLIED = (
    *("brk", "clc", "cld", "cli", "clv", "dex", "dey", "inx", "iny", "nop", "pha", "php", "pla", "plp"),
    *("rti", "rts", "sec", "sed", "sei", "tax", "tay", "tsx", "txa", "txs", "tya", *_IMPLIED_65C02),
)
_UNINDEXED = ("bcc", "bcs", "beq", "bmi", "bne", "bpl", "bvc", "bvs", "bra", "jsr", "opt", *FROM_BASIC_2)
_ADDRESSING = (
    *("adc", "and", "bit", "cmp", "cpx", "cpy", "eor", "jmp", "lda", "ldx", "ldy", "ora", "sbc"),
    *("sta", "stx", "sty", *MAY_TAKE_A),
)
AS_KEYWORDS = {
    "and": chr(keyword("AND").value),
    "eor": chr(keyword("EOR").value),
    "ora": chr(keyword("OR").value) + "A",
}
_SPACED_ORA = AS_KEYWORDS["ora"].replace("A", " +A")
INSTRUCTION = re.compile(
    "|".join((*_IMPLIED, *_UNINDEXED, *_ADDRESSING, *FROM_BASIC_4, *AS_KEYWORDS.values(), _SPACED_ORA)),
    re.IGNORECASE | re.ASCII,
)


def operand_of(mnemonic: Token, following: Tokens) -> list[Token]:
    """As many of the tokens as the assembler reads, with the registers among them marked."""
    if mnemonic.text in _IMPLIED:
        return []
    if mnemonic.text in SHIFTS and following and following[0] == Token(Kind.VARIABLE, "A"):
        return [Token(Kind.REGISTER, "A")]
    reader = _OperandReader(following)
    if mnemonic == LABEL:
        reader.variable()
    elif mnemonic.text in _UNINDEXED or reader.accept("#"):
        reader.expression()
    else:
        reader.address()
    return reader.tokens[: reader.at]


class _OperandReader(ExpressionReader):
    def address(self) -> None:
        if self.next == OPEN and len(split(self.tokens[1 : closing_bracket(self.tokens, 0)], ",")) > 1:
            self.expect("(")
            self.address()
            self.expect(")")
            return
        self.expression()
        if self.accept(","):
            register = self.take().text[:1]
            if register not in ("X", "Y", "x", "y"):
                raise LineFault("X or Y must follow the comma of an instruction")
            self.tokens[self.at - 1] = Token(Kind.REGISTER, register)
