"""Reads source files and obeys their # directives and labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from talkback.basic.constants import Constants
from talkback.basic.lexer import lex, tokenise_as_written
from talkback.basic.lines import Line, LineFault, Place, SourceError, blame
from talkback.basic.macros import Macros
from talkback.basic.tokens import COLON

MAX_LINE_NUMBER = 32767
_NAME = "[a-z_][a-z0-9_]*"
_PARAMETER = _NAME + "[%$]?"
_COMMENT = r"(?:\s*:\s*REM\b.*)?"
_DIRECTIVES = {
    "include": (r'"([^"]+)"', '#include "file.bas"'),
    "const": (rf"({_NAME})\s*=\s*(.+)", "#const lower_case_name = expression"),
    "macro": (
        rf"({_NAME})\s*(?:\(\s*({_PARAMETER}(?:\s*,\s*{_PARAMETER})*)\s*\))?\s*([=:])(.*)",
        "#macro lower_case_name(parameters) = expression, or with : and statements",
    ),
    "noreturn": (f"({_NAME})", "#noreturn constant"),
    "if": (rf"(not\s+)?({_NAME})", "#if name, or #if not name"),
    "line": (r"([0-9]{1,9})", "#line number"),
    **{
        word: ("", f"#{word} by itself")
        for word in ("else", "endif", "keep", "endkeep", "noinline", "strict")
    },
}


@dataclass(frozen=True)
class Source:
    lines: list[Line]
    macros: Macros
    no_return: list[int]  # Addresses of machine code.
    strict: bool


def read_source(path: Path, constants: Constants) -> Source:
    """A file and all that it includes. Its #const lines are added to `constants`."""
    reader = _Reader(path.parent, constants)
    reader.read(path, ())
    if reader.labels:
        label, place = reader.labels[0]
        raise SourceError(f"{place}: no line follows the label .{label}")
    if reader.pin:
        raise SourceError(f"{reader.pin[1]}: no line follows #line")
    if reader.no_inline:
        raise SourceError(f"{reader.no_inline}: no DEF follows #noinline")
    for place, cause in reader.macros.clashes(constants):
        raise SourceError(f"{place}: {cause}")
    addresses = []
    for name, place in reader.no_return:
        with blame(place):
            if isinstance(address := constants.value(name), str):
                raise LineFault(f"{name} is a string, not an address")
            addresses.append(address)
    return Source(reader.lines, reader.macros, addresses, reader.strict)


@dataclass
class _Section:
    place: Place
    active: bool
    had_else: bool = False


@dataclass
class _Reader:
    root: Path
    constants: Constants
    lines: list[Line] = field(default_factory=list)
    labels: list[tuple[str, Place]] = field(default_factory=list)
    pin: tuple[int, Place] | None = None
    keeping_from: Place | None = None
    strict: bool = False
    no_inline: Place | None = None
    macros: Macros = field(default_factory=Macros)
    no_return: list[tuple[str, Place]] = field(default_factory=list)

    def read(self, path: Path, includers: tuple[Path, ...]) -> None:
        sections: list[_Section] = []
        for place, text in self._logical_lines(path):
            with blame(place):
                active = all(section.active for section in sections)
                if not text.startswith("#"):
                    if active:
                        self._add(place, text)
                    continue
                word, arguments = _parse_directive(text)
                if word in ("if", "else", "endif"):
                    self._switch(sections, place, word, arguments, active)
                elif active and word == "include":
                    self._include(path.parent / arguments[0], (*includers, path.resolve()))
                elif active:
                    self._obey(place, word, arguments)
        if sections:
            raise SourceError(f"{sections[-1].place}: #if has no #endif")
        if self.keeping_from:
            raise SourceError(f"{self.keeping_from}: #keep has no #endkeep")

    def _logical_lines(self, path: Path) -> Iterator[tuple[Place, str]]:
        name = (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()
        held: list[str] = []
        number = 0
        for number, raw in enumerate(path.read_bytes().splitlines(), start=1):
            try:
                text = raw.decode("utf-8-sig").strip()
            except UnicodeDecodeError:
                raise SourceError(f"{name}:{number}: the file is not UTF-8 text") from None
            if text.endswith("\\") and not self.keeping_from and not text.startswith("REM"):
                held.append(text[:-1].rstrip())
            elif text or held:
                yield Place(name, number - len(held), number), " ".join([*held, text]).strip()
                held = []
        if held:
            raise SourceError(f"{name}:{number}: the last line ends in \\, but nothing follows")

    def _include(self, path: Path, includers: tuple[Path, ...]) -> None:
        if not path.is_file():
            raise LineFault(f"there is no file {path.name} to include")
        if path.resolve() in includers:
            raise LineFault(f"{path.name} includes itself")
        self.read(path, includers)

    def _switch(
        self, sections: list[_Section], place: Place, word: str, arguments: tuple[str, ...], active: bool
    ) -> None:
        if word == "if":
            negated, name = arguments
            sections.append(_Section(place, active and bool(self.constants.value(name)) != bool(negated)))
        elif not sections:
            raise LineFault(f"#{word} has no #if")
        elif word == "endif":
            sections.pop()
        elif sections[-1].had_else:
            raise LineFault("this #if already has an #else")
        else:
            sections[-1] = _Section(sections[-1].place, not sections[-1].active, had_else=True)

    def _obey(self, place: Place, word: str, arguments: tuple[str, ...]) -> None:
        if word == "const":
            self.constants.define(arguments[0], lex(arguments[1]), place)
        elif word == "macro":
            name, parameters, sign, body = arguments
            tokens = list(lex(sign + body)[1:])
            while tokens[-1:] == [COLON]:  # Left by a comment.
                tokens.pop()
            self.macros.define(name, re.findall(_PARAMETER, parameters), tokens, sign == "=", place)
        elif word == "strict":
            self.strict = True
        elif word == "noinline":
            self.no_inline = place
        elif word == "noreturn":
            self.no_return.append((arguments[0], place))
        elif word == "line":
            if int(arguments[0]) > MAX_LINE_NUMBER:
                raise LineFault(f"line numbers stop at {MAX_LINE_NUMBER}")
            self.pin = int(arguments[0]), place
        elif (word == "keep") == bool(self.keeping_from):
            raise LineFault("#keep and #endkeep must take turns")
        else:
            self.keeping_from = place if word == "keep" else None

    def _add(self, place: Place, text: str) -> None:
        if label := re.fullmatch(rf"\.({_NAME}){_COMMENT}", text):
            self.labels.append((label[1], place))
        elif (tokens := lex(text)) or self.keeping_from:
            kept_bytes = tokenise_as_written(text) if self.keeping_from else None
            number = self.pin[0] if self.pin else None
            line = Line(place, tokens, tuple(self.labels), number, kept_bytes)
            if self.no_inline and not line.is_definition:
                raise SourceError(f"{self.no_inline}: no DEF follows #noinline")
            self.lines.append(replace(line, stays_a_routine=bool(self.no_inline)))
            self.labels, self.pin, self.no_inline = [], None, None


def _parse_directive(text: str) -> tuple[str, tuple[str, ...]]:
    word = re.split(r"\W", text[1:])[0]
    if word not in _DIRECTIVES:
        raise LineFault(f"there is no directive #{word}")
    pattern, usage = _DIRECTIVES[word]
    match = re.fullmatch(rf"#{word}\s*{pattern}{_COMMENT}", text)
    if not match:
        raise LineFault(f"write {usage}")
    return word, match.groups("")
