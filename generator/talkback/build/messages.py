"""Packs Talkback's messages for kernel/core/unpack.asm, and checks that each fits its buffer unpacked.

A code stands for a phrase, which is spelt with two to six characters or other codes. The codes run up from
FIRST_CODE and on round through the control codes, so nothing that a user can type is one. Column n of the
dictionary has each spelling's nth byte from the end. The longest come first, so no column has gaps.
"""

from collections.abc import Sequence
from functools import cache

from talkback.basic import Program, SourceError
from talkback.basic.crunch.packing import Packing
from talkback.basic.linker import FULL_WORTH
from talkback.basic.tokens import Kind, statements
from talkback.build.parts import worth_of
from talkback.build.phrases import choose_phrases, spelling

FIRST_CODE = 140  # A false IF takes 139 for ELSE, even inside a string.
COLUMNS = 6
_CODES = bytes((*range(FIRST_CODE, 256), *range(32)))
_END_MARKS = b"\0\r"

MOST_SHOWN = 250
# For what is joined on as the message is passed down: names, numbers, and "Press SPACE BAR to continue".
_JOINED_ON = 60


@cache  # Linking compiles the same messages several times.
def pack_messages(texts: tuple[str, ...], files: tuple[str, ...]) -> Packing:
    if unfit := next((text for text in texts if set(text.encode("latin-1")) & set(_CODES)), None):
        raise SourceError(f"the message {unfit!r} holds a control code, which would be unpacked")
    usable = [code for code in _CODES if code not in _END_MARKS]
    # A phrase with a quote in it would differ between BASIC's text and the string.
    pieces = [text.split('"') for text in texts]
    weights = [worth_of(file) / FULL_WORTH for file in files]
    weighted = [(piece, weight) for each, weight in zip(pieces, weights, strict=True) for piece in each]
    phrases = choose_phrases(weighted, len(usable), COLUMNS)
    spellings = {phrase: spelling(phrase, set(phrases) - {phrase}) for phrase in phrases}
    codes = dict(zip(sorted(phrases, key=lambda each: -len(spellings[each])), usable, strict=False))

    def coded(parts: Sequence[str]) -> bytes:
        return bytes(codes[part] if part in codes else ord(part) for part in parts)

    by_code = {code: coded(spellings[phrase])[::-1] for phrase, code in codes.items()}
    rows: list[bytes] = []
    # An end mark's row only keeps the later ones in their places. It is text, so that any byte unpacks.
    for code in reversed(_CODES):
        if code in by_code or rows:
            rows.insert(0, by_code.get(code) or b"?" * len(rows[0]))
    columns = tuple(bytes(row[at] for row in rows if at < len(row)) for at in range(COLUMNS))
    packed = (b'"'.join(coded(spelling(piece, codes)) for piece in each) for each in pieces)
    return Packing(tuple(text.decode("latin-1") for text in packed), columns)


def leave_unpacked(texts: tuple[str, ...], _: tuple[str, ...]) -> Packing:
    return Packing(texts, ())


def column_symbols(heights: Sequence[int]) -> dict[str, int]:
    return {f"height_{at + 1}": height for at, height in enumerate(heights or [0] * COLUMNS)}


def unpacked(text: bytes, columns: Sequence[bytes]) -> bytes:
    result = bytearray()
    for code in text:
        row = (code - FIRST_CODE) % 256
        spelt = bytes(column[row] for column in reversed(columns) if row < len(column))
        result += unpacked(spelt, columns) if spelt and code not in _END_MARKS else bytes([code])
    return bytes(result)


def check_messages(program: Program) -> None:
    for number, tokens in program.tokens.items() if any(program.dictionary) else ():
        for statement in statements(tokens):
            texts = (token.text[1:-1].encode("latin-1") for token in statement if token.kind is Kind.STRING)
            length = sum(len(unpacked(text, program.dictionary)) for text in texts)
            if length > MOST_SHOWN - _JOINED_ON:
                raise SourceError(
                    f"{program.source_map.lines[number]}: a message unpacks to {length} characters, and "
                    f"there is room for {MOST_SHOWN - _JOINED_ON}. Show it in two steps"
                )
