"""Which BASIC a program needs: I, II or IV."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from talkback.basic.assembly import FROM_BASIC_2, FROM_BASIC_4
from talkback.basic.crunch.brackets import cannot_be_argument
from talkback.basic.flow import first_with
from talkback.basic.lines import Line, Source, SourceError
from talkback.basic.tokens import ASSIGN, COLON, Kind, Tokens, keyword, statements

NUMERALS = {1: "I", 2: "II", 4: "IV"}
_OPENIN, _OPENUP = keyword("OPENIN"), keyword("OPENUP")


def settle_version(lines: Sequence[Line], wanted: int | None, source: Source) -> tuple[list[Line], int, str]:
    """The lines for that version, its number, and a note on why, if none was asked for."""
    # A listing's OPENUP may be the OPENIN of BASIC I, as a later one lists it.
    new = [] if source.is_listing and wanted != 1 else [_OPENUP]
    new += [_OPENIN] if (source.is_listing or source.is_plain) and wanted != 1 else []
    needs = [
        (version, what, line.place)
        for line in lines
        for statement in statements(() if line.fault else line.tokens)
        for version, what in _needs(statement, new)
    ]
    if wanted and (faults := [(place, what) for version, what, place in needs if version > wanted]):
        raise SourceError(
            "\n".join(
                f"{place}: BASIC {NUMERALS[wanted]} has no {what}" for place, what in dict.fromkeys(faults)
            )
        )
    version, reason = wanted or 1, ""
    if needs and not wanted:
        version, what, place = max(needs, key=lambda need: need[0])
        reason = f"{place}: {what} needs BASIC {NUMERALS[version]}"
    elif not wanted and (opener := first_with(lines, {"OPENIN"})):
        reason = (
            f"{opener.place}: OPENIN is made for BASIC I, so a later one opens for writing (see #basic 2)"
        )
    return [_with_old_openin(line) if version == 1 else line for line in lines], version, reason


def _needs(statement: Tokens, new_openers: Tokens) -> Iterator[tuple[int, str]]:
    words = [token.text for token in statement]
    padded = (COLON, COLON, *statement, COLON)
    for index, token in enumerate(statement, start=2):
        if token.text == "OSCLI" or token in new_openers:
            yield 2, token.text
        elif token.kind is Kind.MNEMONIC and token.text in (*FROM_BASIC_2, *FROM_BASIC_4):
            yield 2 if token.text in FROM_BASIC_2 else 4, token.text.upper()
        elif token.text == "ABS" and padded[index - 1] != ASSIGN and cannot_be_argument(token, padded, index):
            yield 2, f"ABS straight after {padded[index - 1].text} without brackets"
        elif token.text == "TIME$":
            yield 4, "TIME$"
    if words[0] == "INPUT" and ";" in words:
        yield 2, "; in INPUT"
    elif words[0] == "ON" and any(word.startswith("PROC") for word in words):
        yield 4, "ON ... PROC"
    elif words[0] == "EXT":
        yield 4, "EXT# that can be set"
    elif "|" in words:
        yield 4, "| in VDU"


def _with_old_openin(line: Line) -> Line:
    """BASIC II gave OPENIN a new token, and called the old one OPENUP."""
    if _OPENIN not in line.tokens:
        return line
    old = _OPENIN._replace(value=_OPENUP.value)
    tokens = [old if token == _OPENIN else token for token in line.tokens]

    def changed(body: bytes | None) -> bytes | None:
        pieces = (body or b"").split(b'"')
        pieces[::2] = [piece.replace(bytes([_OPENIN.value]), bytes([old.value])) for piece in pieces[::2]]
        return body and b'"'.join(pieces)

    return replace(line, tokens=tokens, kept_bytes=changed(line.kept_bytes), written=changed(line.written))
