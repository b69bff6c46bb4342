"""Reads the files of a program in the dialect, and obeys their # directives and labels."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from talkback.basic.constants import Constants
from talkback.basic.dialect import resolve
from talkback.basic.directives import COMMENT, NAME, PARAMETER, parse_directive
from talkback.basic.lexer import lex, still_assembling
from talkback.basic.lines import MAX_LINE_NUMBER, Line, LineFault, Place, Source, SourceError, blame
from talkback.basic.listing import read_listing, read_tokenised, tokenise
from talkback.basic.macros import Macros
from talkback.basic.reading import is_tokenised, read_file, text_lines
from talkback.basic.session import is_listing
from talkback.basic.tokens import COLON, Kind, Token

_ENDS_IN_COMMENT = re.compile(r'(?:(?:"[^"]*"|[^"])*?(?::|THEN|ELSE))?\s*REM')
_RUNS_TO_THE_END = re.compile(r"(?:^|:|THEN|ELSE)\s*(?:\*|DATA|D(?:AT?)?\.)")
_DIALECT_IN_DATA = re.compile(r"[\s,](:\s*REM\b|\\$)")
_LABEL = re.compile(rf"\.({NAME}){COMMENT}")


def read_source(path: Path, data: bytes, constants: Constants, macros: Mapping[str, str]) -> Source:
    """A program in any form, in regular form. Its #const lines are added to `constants`."""
    if is_tokenised(data):
        return read_tokenised(path.name, data)
    notes: list[str] = []
    texts = text_lines(data, path.name, notes)
    if is_listing(texts):
        source = read_listing(path.name, texts)
        source.notes += notes
        return source
    is_plain = not (constants.any_given or any(text.lstrip(" \t").startswith("#") for text in texts))
    reader = _Reader(path.parent, constants, Source([], is_plain=is_plain))
    for name, expression in macros.items():
        reader.macros.define(name, [], lex(f"={expression}")[1:], True, Place("the linker", 1, 1))
    reader.read(path, (), data)
    return reader.finish()


def read_as_typed(path: Path, data: bytes) -> Source | None:
    """Text with no line numbers, as a listing numbered from 1. None if it uses anything of the dialect."""
    notes: list[str] = []
    texts = [] if is_tokenised(data) else text_lines(data, path.name, notes)
    if not texts or is_listing(texts):
        return None
    if any(text.lstrip(" \t").startswith("#") or _is_continued(text.strip(" \t")) for text in texts):
        return None
    source = read_listing(path.name, texts)
    source.notes += [*notes, f"{path.name}: it is read as if typed, with its lines numbered 1, 2, 3"]
    has_label = any(
        line.fault and _LABEL.fullmatch(texts[line.place.first - 1].strip()) for line in source.lines
    )
    uses_constant = any(Token(Kind.VARIABLE, "crunched") in line.tokens for line in source.lines)
    return None if has_label or uses_constant else source


def _is_data(text: str) -> bool:
    return bool(re.match(r"[0-9\s]*(?:DATA|D(?:AT?)?\.)", text))


def _is_continued(text: str) -> bool:
    """In a file with no directive. A \\ is then left to any text that it ends, and to assembler."""
    code = re.sub('"[^"]*"', "", text).lstrip("0123456789")
    is_text = '"' in code or "[" in code or _RUNS_TO_THE_END.search(code)
    return text.endswith("\\") and not (is_text or _ENDS_IN_COMMENT.match(code))


@dataclass
class _Section:
    place: Place
    active: bool
    had_else: bool = False


@dataclass
class _Reader:
    root: Path
    constants: Constants
    source: Source
    macros: Macros = field(default_factory=Macros)
    no_return: list[tuple[str, Place]] = field(default_factory=list)
    keeping_from: Place | None = None
    assembling: bool = False
    # These wait for the next line.
    labels: list[tuple[str, Place]] = field(default_factory=list)
    pin: tuple[int, Place] | None = None
    no_inline: Place | None = None

    def read(self, path: Path, includers: tuple[Path, ...], data: bytes | None = None) -> None:
        sections: list[_Section] = []
        for place, text in self._logical_lines(path, data):
            with blame(place):
                active = all(section.active for section in sections)
                if not text.startswith("#"):
                    if active:
                        self._add(place, text)
                    continue
                word, arguments = parse_directive(text)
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

    def finish(self) -> Source:
        faults = [(place, f"no line follows the label .{label}") for label, place in self.labels]
        faults += [(self.pin[1], "no line follows #line")] if self.pin else []
        faults += [(self.no_inline, "no DEF follows #noinline")] if self.no_inline else []
        if faults := faults + self.macros.clashes(self.constants):
            raise SourceError("\n".join(f"{place}: {cause}" for place, cause in faults))
        for name, place in self.no_return:
            with blame(place):
                if isinstance(address := self.constants.value(name), str):
                    raise LineFault(f"{name} is a string, not an address")
                self.source.no_return.append(address)
        self.constants.all_values()
        self.source.lines = resolve(self.source.lines, self.constants, self.macros, self.source.is_plain)
        return self.source

    def _logical_lines(self, path: Path, data: bytes | None) -> Iterator[tuple[Place, str]]:
        name = (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()
        data = read_file(path, name) if data is None else data
        if is_tokenised(data):
            raise SourceError(f"{name}: a tokenised file cannot be included: `talkback extract` lists it")
        held: list[str] = []
        for number, raw in enumerate(text_lines(data.rstrip(b"\r\n"), name, self.source.notes), start=1):
            text = raw.strip(" \t")
            if self.source.is_plain and not held and _is_data(text):
                yield Place(name, number, number), raw.lstrip(" \t").rstrip("\t")  # READ keeps its spaces.
            elif text.endswith("\\") and self._may_carry_on(" ".join([*held, text])):
                held.append(text[:-1].rstrip(" \t"))
            elif text or held:
                yield Place(name, number - len(held), number), " ".join([*held, text]).strip(" \t")
                held = []
        if held:
            raise SourceError(f"{name}:{number}: the last line ends in \\, but nothing follows")

    def _may_carry_on(self, text: str) -> bool:
        """In assembler, a \\ starts a comment."""
        if self.source.is_plain:
            return not self.assembling and _is_continued(text)
        is_assembler = self.assembling or "[" in re.sub('"[^"]*"', "", text)
        return not (self.keeping_from or is_assembler or _ENDS_IN_COMMENT.match(text.lstrip("0123456789")))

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
        match word:
            case "const":
                self.constants.define(arguments[0], lex(arguments[1]), place)
            case "macro":
                name, parameters, sign, body = arguments
                tokens = list(lex(sign + body)[1:])
                while tokens[-1:] == [COLON]:  # Left by a comment.
                    tokens.pop()
                self.macros.define(name, re.findall(PARAMETER, parameters), tokens, sign == "=", place)
            case "line":
                self._pin(int(arguments[0]), place)
            case "basic":
                self.source.version = int(arguments[0])
            case "promise":
                self.source.promise(arguments[0])
            case "strict":
                self.source.strict = True
            case "noinline":
                self.no_inline = place
            case "noreturn":
                self.no_return.append((arguments[0], place))
            case _:
                if (word == "keep") == bool(self.keeping_from):
                    raise LineFault("#keep and #endkeep must take turns")
                self.keeping_from = place if word == "keep" else None

    def _pin(self, number: int, place: Place) -> None:
        if number > MAX_LINE_NUMBER:
            raise LineFault(f"line numbers stop at {MAX_LINE_NUMBER}")
        self.pin = number, place

    def _add(self, place: Place, text: str) -> None:
        if not self.assembling and (label := _LABEL.fullmatch(text)):
            self.labels.append((label[1], place))
            return
        if numbered := re.fullmatch(r"([0-9]{1,9})\s*(.*)", text):
            self._pin(int(numbered[1]), place)
            text = numbered[2]
        tokens = lex(text, self.assembling, plain=self.source.is_plain)
        if self.source.is_plain and _is_data(text) and (found := _DIALECT_IN_DATA.search(text)):
            self.source.notes.append(f"{place}: the file has no directive, so {found[1]} is part of the DATA")
        self.assembling = still_assembling(tokens, self.assembling)
        if not (tokens or numbered or self.keeping_from):
            return
        kept_bytes = tokenise(text) if self.keeping_from else None
        if self.keeping_from and kept_bytes is None:
            raise LineFault("the line is too long")
        line = Line(place, tokens, tuple(self.labels), self.pin[0] if self.pin else None, kept_bytes)
        if self.no_inline and not line.is_definition:
            raise SourceError(f"{self.no_inline}: no DEF follows #noinline")
        self.source.lines.append(replace(line, stays_a_routine=bool(self.no_inline)))
        self.labels, self.pin, self.no_inline = [], None, None
