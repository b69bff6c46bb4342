"""Cuts a line into tokens: a line of the dialect, or the bytes of one that the ROM has tokenised."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

import oaknut.basic as oaknut

from talkback.basic.assembly import INSTRUCTION, LABEL, operand_of
from talkback.basic.charset import to_bbc
from talkback.basic.lines import LineFault, OddLine
from talkback.basic.tokens import (
    ASSEMBLE,
    COLON,
    END_ASSEMBLY,
    SEPARATORS,
    Kind,
    Token,
    closing_bracket,
    ends_operand,
    integer,
    keyword,
    symbol,
)

_PIECE = re.compile(
    r"""(?P<string>"(?:[^"]|"")*")
      | (?P<hex>&[0-9A-F]*)
      | (?P<number>(?:\d+\.?\d*|\.\d*)(?:E[-+]?\d\d?)?)
      | (?P<name>(?:[A-Za-z_`][\w`]*[%$]?|@%)\(?)
      | (?P<symbol><>|<=|>=|[-+*/^=<>(),;:'~?!$\#|\[])""",
    re.VERBOSE | re.ASCII,
)
_LABEL_REFERENCE = re.compile(r"\.([a-z_]\w*)", re.ASCII)
_ROUTINE_NAME = re.compile(r"[\w`@]+", re.ASCII)
# The space matters: to the ROM, a bare :REM is part of the DATA or the command.
_BEFORE_COMMENT = re.compile(r'(?:"[^"]*"|.)*?(?=\s+:\s*REM\b|$)')
_BEFORE_A_STATEMENT = frozenset((*SEPARATORS, "REPEAT", "ERROR", END_ASSEMBLY.text))
_MAY_BE_FOLLOWED_BY_EQUALS = frozenset(("FOR", "IF", "UNTIL", "LET", "DEF", "REPEAT", "ELSE", "ON", "PRINT"))
_SPELLINGS = frozenset(oaknut.TOKEN_TO_KEYWORD.values())
SOFT_KEY = re.compile(r"[*\s]*K(EY|E?\.)", re.IGNORECASE)
_ELSE_BYTE = chr(keyword("ELSE").value)


@lru_cache(maxsize=8192)
def lex(
    text: str, assembling: bool = False, tokenised: bool = False, plain: bool = False
) -> tuple[Token, ...]:
    """The tokens of one line, less its comment. Constants and labels still look like variables.

    With `plain`, DATA runs to the end of the line, as it does on a BBC.
    """
    return _Lexer(text, tokenised, plain).line(assembling)


def still_assembling(tokens: tuple[Token, ...], before: bool) -> bool:
    brackets = [token for token in tokens if token in (ASSEMBLE, END_ASSEMBLY)]
    return brackets[-1] == ASSEMBLE if brackets else before


class _Lexer:
    def __init__(self, text: str, tokenised: bool, plain: bool) -> None:
        self.text, self.tokenised, self.plain = text, tokenised, plain
        self.at = 0
        self.tokens: list[Token] = []

    def line(self, assembling: bool) -> tuple[Token, ...]:
        while self._skip_spaces():
            if assembling:
                assembling = self._assembler_statement()
            elif self.text[self.at] == "*" and self._at_statement():
                is_whole = bool(SOFT_KEY.match(self.text, self.at))
                self.tokens.append(Token(Kind.COMMAND, self._rest_of_line(is_whole)))
            elif (token := self._next()).text == "REM":
                self._check_for_else(self.text[self.at :], only_after_if=True)
                break
            elif token.text == "DATA":
                self._skip_spaces()
                self.tokens.append(Token(Kind.DATA, "DATA" + self._rest_of_line(self.plain)))
            else:
                self.tokens.append(token)
                assembling = token == ASSEMBLE
        return tuple(self.tokens)

    def _skip_spaces(self) -> bool:
        while self.text[self.at : self.at + 1] in (" ", "\t"):
            self.at += 1
        return self.at < len(self.text)

    def _at_statement(self) -> bool:
        if not self.tokens or self.tokens[-1].text in _BEFORE_A_STATEMENT:
            return True
        count = len(self.tokens)
        after_heading = count == 2 or (count > 3 and self.tokens[2].text == "(" and self._heading_closed())
        return self.tokens[0].text == "DEF" and after_heading

    def _heading_closed(self) -> bool:
        return self.tokens[-1].text == ")" and closing_bracket(self.tokens, 2) == len(self.tokens) - 1

    def _rest_of_line(self, is_whole: bool) -> str:
        rest, self.at = self.text[self.at :], len(self.text)
        if self.tokenised:
            self._check_for_else(rest, only_after_if=not rest.startswith("*"))
            return rest
        cut = None if is_whole else _BEFORE_COMMENT.match(rest)
        return to_bbc(cut[0] if cut else rest)

    def _check_for_else(self, codes: str, only_after_if: bool = False) -> None:
        if _ELSE_BYTE in codes and (not only_after_if or keyword("IF") in self.tokens):
            raise OddLine("the byte &8B is in its text, and a false IF takes that for ELSE")

    def _assembler_statement(self) -> bool:
        """Gives whether the next statement is assembler too."""
        if self.text[self.at] == "]":
            self.tokens.append(END_ASSEMBLY)
            self.at += 1
            return False
        if not self.tokenised and self.text.startswith("REM", self.at):
            self.at = len(self.text)
            return True
        if self.text[self.at] == LABEL.text:
            self.at += 1
            self._add_operand(LABEL)
            if self._skip_spaces() and self.text[self.at] != ":":
                self.tokens.append(COLON)
            return True
        if found := INSTRUCTION.match(self.text, self.at):
            self.at = found.end()
            spelt = "".join(oaknut.TOKEN_TO_KEYWORD.get(ord(code), code) for code in found[0] if code != " ")
            self._add_operand(Token(Kind.MNEMONIC, spelt.lower()))
        elif self.text[self.at] not in "\\:":
            raise LineFault("the assembler has no such instruction")
        # The assembler skips whatever follows an instruction. Even a comment ends at a colon.
        colon = self.text.find(":", self.at)
        self.at = len(self.text) if colon < 0 else colon + 1
        self.tokens += [] if colon < 0 else [COLON]
        return True

    def _add_operand(self, mnemonic: Token) -> None:
        self.tokens.append(mnemonic)
        start, ends = len(self.tokens), [self.at]
        ends += self._ends_of_tokens()
        operand = operand_of(mnemonic, self.tokens[start:])
        self.tokens[start:] = operand
        self.at = ends[len(operand)]

    def _ends_of_tokens(self) -> Iterator[int]:
        """Reads as far as the statement makes sense, which may be into a comment."""
        while self._skip_spaces() and self.text[self.at] != ":":
            try:
                self.tokens.append(self._next())
            except OddLine:
                raise
            except LineFault:
                return
            yield self.at

    def _next(self) -> Token:
        text, start = self.text, self.at
        if self.tokenised and text[start] >= "\x80":
            return self._stored_token()
        if not self.tokenised and (label := _LABEL_REFERENCE.match(text, start)):
            self.at = label.end()
            return Token(Kind.JUMP, label[1])
        match = _PIECE.match(text, start)
        if not match:
            unclosed = text[start] == '"'
            raise LineFault(
                "a string has no closing quote" if unclosed else f"BASIC has no use for {text[start]!r} here"
            )
        piece, self.at = match[0], match.end()
        match match.lastgroup:
            case "string":
                piece = piece if self.tokenised else to_bbc(piece)
                self._check_for_else(piece)
                return Token(Kind.STRING, piece)
            case "hex":
                if self.tokenised and len(piece) > 9:
                    raise OddLine("only the last eight digits of a hex number count")
                if not 2 <= len(piece) <= 9 or (not self.tokenised and re.match("[a-f]", text[self.at :])):
                    raise LineFault("that is not a hex number: use & and one to eight of 0-9 and A-F")
                return integer((int(piece[1:], 16) ^ 2**31) - 2**31)
            case "number":
                if self.tokenised and text.startswith("E", self.at):
                    raise OddLine("an E straight after a number is taken as part of it")
                is_integer = piece.isdigit() and len(piece) <= 10 and int(piece) < 2**31
                return integer(int(piece)) if is_integer else Token(Kind.REAL, piece)
            case "name":
                return self._word(piece, start)
        if piece in "?!" and self.tokens and re.match(r"[\w`%)]", text[start - 1], re.ASCII):
            return Token(Kind.OFFSET, piece) if ends_operand(self.tokens[-1]) else symbol(piece)
        return symbol(piece)

    def _stored_token(self) -> Token:
        code = ord(self.text[self.at])
        self.at += 1
        if code == oaknut.LINE_NUMBER_TOKEN and self.at + 3 <= len(self.text):
            self.at += 3
            number = oaknut.decode_line_number(self.text[self.at - 3 : self.at].encode("latin-1"))
            return Token(Kind.JUMP, str(number))
        if code not in oaknut.TOKEN_TO_KEYWORD:
            raise LineFault(f"the byte &{code:X} is no keyword of BASIC I to IV")
        return self._keyword(oaknut.TOKEN_TO_KEYWORD[code], code)

    def _word(self, word: str, start: int) -> Token:
        name = word.removesuffix("(")
        found = None if self.tokenised else _leading_keyword(word + "." * self.text.startswith(".", self.at))
        if found is None:
            if name in _SPELLINGS or name.startswith(("PROC", "FN")):
                raise OddLine(f"{name} is stored as a name, not as a keyword")
            self.at = start + len(name)
            return Token(Kind.VARIABLE, name) if name == word else Token(Kind.ARRAY, name + "()")
        spelling, length = found
        is_assigned = re.match(r"\s*=", self.text[self.at :]) and self._at_statement()
        is_meant = spelling in _MAY_BE_FOLLOWED_BY_EQUALS or (spelling == "REM" and not name.isupper())
        if is_assigned and len(name) > length and name != "TIME$" and not is_meant:
            raise LineFault(f"the name {name} starts with the keyword {spelling}: rename it")
        self.at = start + length
        return self._keyword(spelling, keyword(spelling).value)

    def _keyword(self, spelling: str, code: int) -> Token:
        if spelling in ("PROC", "FN"):
            if not (name := _ROUTINE_NAME.match(self.text, self.at)):
                raise LineFault(f"{spelling} needs a name straight after it")
            self.at = name.end()
            return Token(Kind.ROUTINE, spelling + name[0])
        if spelling == "TO" and self.text.startswith("P", self.at) and not self._awaits_to():
            self.at += 1
            return Token(Kind.KEYWORD, "TOP", code)  # The ROM stores this one as TO and a P.
        if spelling == "TIME" and self.text.startswith("$", self.at):
            self.at += 1
            return Token(Kind.KEYWORD, "TIME$", code)
        if spelling == "RND" and self.tokenised and re.match(r" +\(", self.text[self.at :]):
            raise OddLine("a space parts RND from its bracket, so it has no argument")
        return Token(Kind.KEYWORD, spelling, code)

    def _awaits_to(self) -> bool:
        words = [token.text for token in self.tokens if token.text in ("FOR", "TO")]
        return words[-1:] == ["FOR"] and ends_operand(self.tokens[-1])


@cache
def _leading_keyword(word: str) -> tuple[str, int] | None:
    """The keyword that the ROM finds at the start of a word, and how many characters stand for it."""
    first = next(oaknut.scan(oaknut.tokenise("1=" + word[:200])[5:-2])) if word[0].isupper() else None
    if first is None or first.token is None:
        return None
    spelling: str = first.value
    return spelling, len(spelling) if word.startswith(spelling) else word.index(".") + 1
