"""Packs the strings marked ~"like this", by giving the commonest pairs of bytes a code each.

A code may stand for other codes. The pairs go into line 0, as REM"..., in the order of their codes from
FIRST_CODE, and the program unpacks a string when it shows it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from talkback.basic.lines import Line, SourceError
from talkback.basic.tokens import Kind, Token, Tokens, keyword

FIRST_CODE = 136  # Below this are text, and the teletext colours.
DICTIONARY_OFFSET = 6  # From PAGE: the line's header, REM and a quote, which stops LIST expanding tokens.

# A false IF takes &8B for ELSE even inside a string, and &8D would make LIST double height.
_UNSAFE_CODES = (0x8B, 0x8D)
_LEAST_USES = 3  # A pair costs two bytes of dictionary.


def pack_strings(lines: Sequence[Line], crunch: bool) -> list[Line]:
    """Takes the ~ marks away. If there were any, and `crunch` is set, the dictionary becomes line 0."""
    marked = {
        (number, index): token.text[1:-1]
        for number, line in enumerate(lines)
        for index, token in enumerate(line.tokens)
        if _is_mark(line.tokens, index - 1)
    }
    for (number, _), text in marked.items():
        if any(ord(character) >= FIRST_CODE for character in text):
            raise SourceError(f"{lines[number].place}: a ~ string cannot hold a code from {FIRST_CODE} up")

    texts, dictionary = _pack(list(marked.values()) if crunch else [])
    packed = marked | dict(zip(marked, texts, strict=False))
    result = [
        replace(
            line,
            tokens=[
                Token(Kind.STRING, f'"{packed[number, index]}"') if (number, index) in packed else token
                for index, token in enumerate(line.tokens)
                if not _is_mark(line.tokens, index)
            ],
        )
        for number, line in enumerate(lines)
    ]
    if not dictionary:
        return result
    remark = bytes([keyword("REM").value]) + f'"{dictionary}'.encode("latin-1")
    return [Line(lines[0].place, (), pinned_number=0, kept_bytes=remark, origins=lines[0].origins), *result]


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
