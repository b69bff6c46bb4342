"""Finds what a program may type at the prompt for itself: by a soft key, *EXEC or the keyboard buffer."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from talkback.basic.lexer import SOFT_KEY
from talkback.basic.lines import Line
from talkback.basic.tokens import Kind, Token, Tokens, statements

_INSERTING_CALLS = (138, 153)
_FIRST_SOFT_KEY = 128
_INSERT = re.compile(r"[*\s]*FX\s*(?:138|153)\b(?:[\s,]+0[\s,]+(\d+)\s*$)?", re.IGNORECASE)
_EXEC = re.compile(r"[*\s]*(?:EXEC|E(?:XE?)?\.)", re.IGNORECASE)
_KEY_NUMBER = re.compile(r"\s*(?:1[0-5]|\d)[\s,]*")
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
    inserted: list[tuple[Line, str]] = []
    calls_osbyte = any(token.value == 0xFFF4 for line in lines for token in line.tokens)
    for line in lines:
        for statement in statements(line.tokens):
            if calls_osbyte and _chooses_to_insert(statement):
                yield Typing(line, [], is_known=False)
            if statement[0].text in ("PRINT", "INPUT"):
                continue
            for token in statement:
                if (text := _text_of(token)) is None:
                    continue
                is_whole = token.kind is not Kind.STRING or not any(each.text == "+" for each in statement)
                if insert := _INSERT.match(text):
                    if not (insert[1] and is_whole):
                        yield Typing(line, [], is_known=False)
                    elif int(insert[1]) < _FIRST_SOFT_KEY:
                        inserted.append((line, chr(int(insert[1]))))
                elif (found := _EXEC.match(text)) and _is_command(token, statement):
                    yield Typing(line, [], is_known=is_whole and not text[found.end() :].strip())
                elif (key := _key_text(text, is_whole)) is not None:
                    yield Typing(line, _commands(key), is_whole)
    if inserted:
        yield Typing(inserted[0][0], "".join(letter for _, letter in inserted).split("\r"))


def _text_of(token: Token) -> str | None:
    if token.kind is Kind.STRING:  # It may be on its way to OSCLI.
        return token.text[1:-1].replace('""', '"')
    if token.kind is Kind.DATA:
        return token.text.removeprefix("DATA").lstrip(' "')
    return token.text if token.kind is Kind.COMMAND else None


def _is_command(token: Token, statement: Tokens) -> bool:
    return token.kind is Kind.COMMAND or statement[0].text in ("OSCLI", "$") or "EXEC " in token.text


def _chooses_to_insert(statement: Tokens) -> bool:
    """Whether it loads the accumulator with an OSBYTE call that puts a character in a buffer."""
    last = statement[-1]
    return statement[0].text in ("A%", "lda") and last.kind is Kind.INTEGER and last.value in _INSERTING_CALLS


def _key_text(text: str, is_whole: bool) -> str | None:
    if found := SOFT_KEY.match(text):
        rest = text[found.end() :]
        if number := _KEY_NUMBER.match(rest):
            return rest[number.end() :]
        if not (rest.strip() or is_whole):
            return ""
    return text if "|M" in text.upper() else None


def _commands(key: str) -> list[str]:
    if key.startswith('"'):
        key = key[1:].rstrip().removesuffix('"').replace('""', '"')
    return [re.sub(r'\|[^"]', " ", command).replace('|"', '"') for command in re.split(r"\|[Mm]", key)]
