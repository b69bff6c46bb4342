"""Packs the strings marked ~"like this", by giving the commonest pairs of bytes a code each.

A code may stand for other codes. The pairs go into line 0, as REM"..., in the order of their codes from
FIRST_CODE, and the program unpacks a string when it shows it. A build may bring a packer of its own instead.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from talkback.basic.lines import Line, SourceError
from talkback.basic.tokens import Kind, Token, Tokens, keyword, statements

FIRST_CODE = 136  # Below this are text, and the teletext colours.
DICTIONARY_OFFSET = 6  # From PAGE: the line's header, REM and a quote, which stops LIST expanding tokens.

# A false IF takes &8B for ELSE even inside a string, and &8D would make LIST double height.
_UNSAFE_CODES = (0x8B, 0x8D)
_LEAST_USES = 3  # A pair costs two bytes of dictionary.


class Packing(NamedTuple):
    texts: tuple[str, ...]
    dictionary: tuple[bytes, ...]  # In the packer's own form.


Packer = Callable[[tuple[str, ...], tuple[str, ...]], Packing]  # Takes the texts, and the file of each.


def has_packed_strings(lines: Sequence[Line], is_plain: bool) -> bool:
    """In plain BBC BASIC, PRINT can have a ~ before a string, for the numbers that follow it."""
    return any(
        _is_mark(statement, index)
        for line in lines
        for statement in statements(line.tokens)
        if not (is_plain and statement[0].text == "PRINT")
        for index in range(len(statement))
    )


def pack_strings(
    lines: Sequence[Line], crunch: bool, packer: Packer | None = None
) -> tuple[list[Line], tuple[bytes, ...]]:
    """Takes the ~ marks away, and packs those strings if `crunch` is set.

    A `packer` is given only the strings in routines, as LIST may not be able to show its codes. Its
    dictionary is given back, and is no part of the lines.
    """
    marked = {
        (number, index): token.text[1:-1]
        for number, line in enumerate(lines)
        for index, token in enumerate(line.tokens)
        if _is_mark(line.tokens, index - 1)
    }
    for (number, _), text in marked.items():
        if any(ord(character) >= FIRST_CODE for character in text):
            raise SourceError(f"{lines[number].place}: a ~ string cannot hold a code from {FIRST_CODE} up")

    if not crunch:
        return _with_strings(lines, marked), ()
    if packer:
        wanted = {place: text for place, text in marked.items() if lines[place[0]].routine}
        packing = packer(tuple(wanted.values()), tuple(lines[number].place.file for number, _ in wanted))
        return _with_strings(
            lines, marked | dict(zip(wanted, packing.texts, strict=True))
        ), packing.dictionary
    texts, pairs = _pack(list(marked.values()))
    remark = bytes([keyword("REM").value]) + f'"{pairs}'.encode("latin-1")
    first = [Line(lines[0].place, (), pinned_number=0, kept_bytes=remark, origins=lines[0].origins)]
    return (first if pairs else []) + _with_strings(lines, dict(zip(marked, texts, strict=True))), ()


def _with_strings(lines: Sequence[Line], texts: dict[tuple[int, int], str]) -> list[Line]:
    result = list(lines)
    for number in {number for number, _ in texts}:
        tokens = [
            Token(Kind.STRING, f'"{texts[number, index]}"') if (number, index) in texts else token
            for index, token in enumerate(lines[number].tokens)
            if (number, index + 1) not in texts
        ]
        result[number] = replace(lines[number], tokens=tokens)
    return result


def _is_mark(tokens: Tokens, index: int) -> bool:
    return (
        0 <= index < len(tokens) - 1 and tokens[index].text == "~" and tokens[index + 1].kind is Kind.STRING
    )


def _pack(texts: list[str]) -> tuple[list[str], str]:
    dictionary = ""
    for code in range(FIRST_CODE, 256):
        if code in _UNSAFE_CODES:
            dictionary += "  "
            continue
        pairs = Counter(a + b for text in texts for a, b in pairwise(text) if '"' not in (a, b))
        pair, uses = max(pairs.items(), key=lambda item: item[1], default=("", 0))
        if uses < _LEAST_USES:
            break
        texts = [text.replace(pair, chr(code)) for text in texts]
        dictionary += pair
    return texts, dictionary
