"""Reads the marks in a scripted character's pairs. docs/writing.md has the rules."""

import re
from collections.abc import Callable, Collection, Iterable

from talkback.character import marks
from talkback.character.marks import Fault, MarkError
from talkback.character.rules import (
    ANY_NUMBER,
    GAP,
    LINE_END,
    LINE_START,
    PASS_ON,
    TAIL,
    Action,
    Alternative,
    BookGroup,
    Comparison,
    Group,
    Mark,
    Pattern,
    Piece,
    Rule,
    Sum,
    Trigger,
)

_LITERAL = re.compile(r"-?[0-9]+")
_CAPTURE = re.compile(r"\$([1-9])")
_COLUMN = re.compile(r"\.([A-Za-z][A-Za-z0-9]*)")
_BOOK = re.compile(r"<([A-Za-z][A-Za-z0-9]*)(.*)")
_DEFINITION = re.compile(r"=([a-z][a-z0-9]*) ?")

_WHERE_IT_BELONGS = marks.WHERE_IT_BELONGS | {
    "%": "a number is tested before the words, like %score>3, and #n hears a number; write ^% for the sign",
    "$": "a memory, gap or group can only be said, in a Response; write ^$ for the sign",
    ">": "it comes first for Responses in turn, or after the words for the line's end; write ^> for the sign",
}


def parser_for(more_marks: bool) -> Callable[[str, str], Group | Rule]:
    return parse_pair if more_marks else marks.parse_pair


def book_groups(pairs: Iterable[tuple[str, str]]) -> dict[str, BookGroup]:
    """The groups that are books, by name."""
    first: dict[str, str] = {}
    for keyword, response in pairs:
        if (defined := _DEFINITION.fullmatch(keyword.lower())) and defined[1] != ANY_NUMBER.name:
            first.setdefault(defined[1], response)
    return {
        name: BookGroup(book[1].lower(), tuple(filter(None, map(str.strip, book[2].split("/")))))
        for name, response in first.items()
        if (book := _BOOK.match(response))
    }


def parse_pair(keyword: str, response: str, books: Collection[str] = ()) -> Group | Rule:
    """What a pair means. Raises MarkError at the first fault, reading from left to right.

    `books` are the groups that have columns. They make no difference to the faults.
    """
    first = _Field(keyword).take_mark("=")
    if not first:
        return Rule(_parse_keyword(_Field(keyword, books)), _parse_response(_Field(response, books)))
    if keyword.rstrip(" ").lower() != str(first):
        raise _misplaced(first)
    return Group(first.name, tuple(map(_parse_group_word, marks.group_words(first, response))))


class _Field:
    """A Keyword or Response, read from left to right."""

    def __init__(self, text: str, books: Collection[str] = ()) -> None:
        self.text = text
        self._books = books
        self.at = 0

    @property
    def next(self) -> str:
        return self.text[self.at : self.at + 1]

    @property
    def rest(self) -> str:
        return self.text[self.at :]

    def take(self, symbols: str) -> str:
        """The next character, if it is one of these."""
        symbol = self.next if self.next in symbols else ""
        self.at += len(symbol)
        return symbol

    def take_any(self) -> str:
        return self.take(self.next)

    def take_mark(self, symbols: str = "@+-=$#%") -> Mark | None:
        if not self.next or self.next not in symbols:
            return None
        capture = _CAPTURE.match(self.text, self.at)
        mark = Mark("$", capture[1]) if capture else marks.named_mark(self.text, self.at, more_marks=True)
        self.at += len(str(mark or ""))
        if mark and (self._books if capture else mark.symbol == "#" and mark.name in self._books):
            return self._with_column(mark)
        return mark

    def _with_column(self, mark: Mark) -> Mark:
        column = _COLUMN.match(self.text, self.at)
        self.at = column.end() if column else self.at
        return mark._replace(column=column[1]) if column else mark

    def take_operand(self, symbols: str) -> Piece | None:
        if literal := _LITERAL.match(self.text, self.at):
            self.at = literal.end()
            return literal[0]
        return self.take_mark(symbols)

    def take_escaped(self) -> str:
        """The character after a ^."""
        if not self.take("^"):
            return ""
        if self.next in ("", " "):
            raise MarkError(Fault.NAME, "^ makes the next character text, so one must follow: ^^ is the sign")
        return self.take_any()

    def skip_spaces(self) -> None:
        self.take(" ")  # A stored field has one at a time.


def _parse_group_word(word: str) -> Piece:
    inner = _Field(word).take_mark("#")
    if inner and word.lower() != str(inner):
        raise MarkError(Fault.MISPLACED, f"within a group, {inner} stands alone: put a / after it")
    return inner or word


def _parse_keyword(field: _Field) -> Trigger:
    in_turn = bool(field.take(">"))
    conditions, comparisons = [], []
    field.skip_spaces()
    while mark := field.take_mark("@+-%"):
        if mark.symbol == "%":
            comparisons.append(_parse_comparison(mark, field))
        else:
            conditions.append(mark)
        field.skip_spaces()
    parts: list[tuple[Alternative, ...]] = []
    while field.take("&") if parts else field.rest not in ("", "*"):
        part = [_parse_alternative(field)]
        while field.take("/"):
            part.append(_parse_alternative(field))
        parts.append(tuple(part))
    return Trigger(in_turn, tuple(conditions), tuple(parts), tuple(comparisons), any_topic=True)


def _parse_comparison(number: Mark, field: _Field) -> Comparison:
    sign = field.take("<=>")
    operand = field.take_operand("%") if sign else None
    if not operand:
        raise MarkError(
            Fault.MISPLACED, f"{number} needs <, = or > and then a number, with no spaces: try {number}>3"
        )
    return Comparison(number, sign, operand)


def _parse_alternative(field: _Field) -> Alternative:
    field.skip_spaces()
    elements: list[Piece] = [LINE_START] if field.take("<") else []
    field.skip_spaces()
    while field.next not in ("", "/", "&"):
        if LINE_END in elements:
            raise _misplaced(LINE_END)
        symbol = field.take("*>")
        elements.append(
            Mark(symbol) if symbol else field.take_escaped() or field.take_mark("#") or _words(field)
        )
        field.skip_spaces()
    if not elements:
        raise MarkError(Fault.EMPTY, "the Keyword needs words on both sides of each / and &")
    is_simple = len(elements) == 1 and elements[0] not in (GAP, LINE_START, LINE_END)
    return elements[0] if is_simple else Pattern(tuple(elements))


def _words(field: _Field) -> str:
    start = field.at
    while field.next not in ("", "/", "&", "*", ">", "^"):
        end = field.at
        if mark := field.take_mark():
            if mark.symbol != "#":
                raise _misplaced(mark)
            field.at = end
            break
        field.take_any()
    return field.text[start : field.at]


def _parse_response(field: _Field) -> Action:
    once = bool(field.take("!"))
    pieces: list[Piece | Sum] = []
    while field.rest not in ("", "&"):
        piece = _parse_piece(field)
        if isinstance(piece, str) and pieces and isinstance(last := pieces[-1], str):
            pieces[-1] = last + piece
        else:
            pieces.append(piece)
    remark = field.rest == "&"
    if not remark and not any(map(_says_something, pieces)):
        raise marks.says_nothing()
    return Action(once, remark and PASS_ON not in pieces, tuple(pieces))


def _parse_piece(field: _Field) -> Piece | Sum:
    if symbol := field.take("*>"):
        return Mark(symbol)
    if not (mark := field.take_mark()):
        return field.take_escaped() or field.take_any()
    if mark.symbol == "#":
        raise marks.group_in_response(mark)
    steps = _parse_steps(field) if mark.symbol in "%=" else ()
    return Sum(mark, steps) if steps else mark


def _parse_steps(field: _Field) -> tuple[tuple[str, Piece], ...]:
    if field.rest.startswith("=*"):
        field.at += 2
        return (("=", TAIL),)
    steps: list[tuple[str, Piece]] = []
    while sign := field.take("+-*/" if steps else "=+-*/"):
        if not (operand := field.take_operand("%$")):
            field.at -= 1
            break
        steps.append((sign, operand))
        if isinstance(operand, Mark) and operand.column:
            break
    return tuple(steps)


def _says_something(piece: Piece | Sum) -> bool:
    if isinstance(piece, Mark):
        return piece.symbol in "*$%>"
    return isinstance(piece, str) and piece != " " * len(piece)


def _misplaced(mark: Mark) -> MarkError:
    return marks.misplaced(mark, _WHERE_IT_BELONGS)
