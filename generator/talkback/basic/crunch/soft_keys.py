"""Finds what a program may type at the prompt for itself: by a soft key, *EXEC or the keyboard buffer."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from talkback.basic.expressions import ExpressionReader
from talkback.basic.lexer import SOFT_KEY
from talkback.basic.lines import Line, LineFault
from talkback.basic.tokens import Kind, Tokens, starts_string, statements

_INSERTING_CALLS = (138, 153)
_FIRST_SOFT_KEY = 128
_INSERT = re.compile(r"[*\s]*FX\s*(?:138|153)\b(?:[\s,]+0[\s,]+(\d+)\s*$)?", re.IGNORECASE)
_EXEC = re.compile(r"[*\s]*(?:EXEC|E(?:XE?)?\.)", re.IGNORECASE)
_NUMBER, _TEXT = "\u2460", "\u24e3"  # They stand for what STR$ and a string variable give.
_KEY_NUMBER = re.compile(rf"\s*(?:1[0-5]|[0-9{_NUMBER}{_TEXT}])[\s,]*")
_JUMP = r"(?:GOTO|GOSUB|G(?:O(?:T|SU?)?)?\.|RESTORE|RES[A-Z]*\.)"
_PLAIN_JUMPS = re.compile(rf"(?:{_JUMP}|THEN|TH\.|ELSE|EL\.) *(\d[\d, ]*)")
_NEEDING_THE_LINES = re.compile(
    rf"""^\ *\d+\ *[^\d\ .,]                         # It types a line.
      | (?:^|:)\ *(?:AUTO|AUT?\.|DELETE|DEL[A-Z]*\.|EDIT|ED\.|RENUMBER|REN[A-Z]*\.|TRACE|TR[A-Z]*\.)
      | (?:^|:)\ *(?:LIST|L(?:IS?)?\.)\ *[\d,]       # Lines are listed by number to be edited.
      | {_JUMP}\ *(?!ELSE|EL\.)[(&A-Za-z_`]          # A jump is worked out.
      | ERL | [?!$]\(?(?:PAGE|PA\.|TOP) | (?:PAGE|PA\.)\ *\+""",
    re.VERBOSE,
)


class Typing(NamedTuple):
    line: Line
    commands: list[str]
    is_known: bool = True  # False if some of it is put together as the program runs.

    @property
    def jumps(self) -> set[int]:
        lists = _PLAIN_JUMPS.findall(":".join(self.commands))
        return {int(number) for each in lists for number in re.findall(r"\d+", each)}

    def needs_the_lines(self, numbers: Collection[int | None]) -> bool:
        """Whether it may add, delete, list or read lines. A number alone deletes the line that has it."""
        return not self.is_known or any(
            _NEEDING_THE_LINES.search(re.sub('"[^"]*"', '""', command))
            or (command.strip().isdecimal() and int(command) in numbers)
            for command in self.commands
        )


def typings(lines: Sequence[Line]) -> Iterator[Typing]:
    texts = [(line, *each) for line in lines for part in statements(line.tokens) for each in _texts(part)]
    calls_osbyte = any(token.value == 0xFFF4 for line in lines for token in line.tokens)
    inserts_any = calls_osbyte and any(
        _chooses_to_insert(each) for line in lines for each in statements(line.tokens)
    )
    inserted: list[tuple[Line, str]] = []
    for line, text, is_command in texts:
        if insert := _INSERT.match(text):
            if not insert[1] or _NUMBER in text:
                inserts_any = True
            elif int(insert[1]) < _FIRST_SOFT_KEY:
                inserted.append((line, chr(int(insert[1]))))
        elif is_command and (found := _EXEC.match(text)):
            # !BOOT is taken to start again from the disc.
            yield Typing(line, [], is_known=text[found.end() :].strip(' "').upper() in ("", "!BOOT"))
        elif (key := _key_text(text)) is not None:
            commands = _commands(key.replace(_NUMBER, "1"))
            yield Typing(line, commands, _TEXT not in key and not re.search(_JUMP + " *" + _NUMBER, key))
    if inserted:
        yield Typing(inserted[0][0], "".join(letter for _, letter in inserted).split("\r"))
    for line, text, _ in texts if inserts_any else ():  # Any of its text may be what it types.
        codes = "".join(chr(int(code)) for code in re.findall(r"\b\d{1,3}\b", text) if "," in text)
        typed = codes if "\r" in codes else text.replace(_NUMBER, "1").replace(_TEXT, "?")
        commands = [each for each in re.split(r"\r|\|M", typed) if not each.strip().isdecimal()]
        yield Typing(line, commands, not re.search(_JUMP + " *" + _NUMBER, text))


def _texts(statement: Tokens) -> Iterator[tuple[str, bool]]:
    """Its texts, with a mark for each piece that is worked out, and whether each is surely for the OS."""
    first = statement[0]
    if first.kind in (Kind.COMMAND, Kind.DATA):
        yield first.text.removeprefix("DATA").lstrip(' "'), first.kind is Kind.COMMAND
    elif first.text not in ("PRINT", "INPUT"):
        starts = [at for at, token in enumerate(statement) if starts_string(token) and token.text != "$"]
        end = 0
        for start in (at for at in starts if at >= end):
            reader = ExpressionReader(statement[start:])
            pieces: list[str] = []
            with suppress(LineFault):
                while not pieces or reader.accept("+"):
                    at = reader.at
                    reader.factor()
                    pieces.append(_piece(reader.tokens[at : reader.at]))
            end = start + (reader.at if len(pieces) > 1 else 1)
            yield "".join(pieces), first.text in ("OSCLI", "$")


def _piece(factor: Tokens) -> str:
    if factor[0].kind is Kind.STRING:
        return factor[0].text[1:-1].replace('""', '"')
    if factor[0].text == "CHR$":
        code = [
            token.value if token.kind is Kind.INTEGER else 0
            for token in factor[1:]
            if token.text not in ("(", ")")
        ]
        return "\r" if code == [13] else '"' if code == [34] else "?"
    return _NUMBER if factor[0].text == "STR$" else _TEXT


def _chooses_to_insert(statement: Tokens) -> bool:
    """Whether it loads the accumulator with an OSBYTE call that puts a character in a buffer."""
    last = statement[-1]
    return statement[0].text in ("A%", "lda") and last.kind is Kind.INTEGER and last.value in _INSERTING_CALLS


def _key_text(text: str) -> str | None:
    if (found := SOFT_KEY.match(text)) and (number := _KEY_NUMBER.match(text, found.end())):
        return text[number.end() :]
    return text if "|M" in text.upper() else None


def _commands(key: str) -> list[str]:
    if key.startswith('"'):
        key = key[1:].rstrip().removesuffix('"').replace('""', '"')
    return [re.sub(r'\|[^"]', " ", command).replace('|"', '"') for command in re.split(r"\|[Mm]|\r", key)]
