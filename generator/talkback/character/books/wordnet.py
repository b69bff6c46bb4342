"""Derives a table of words from the user's own copy of WordNet's database."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from talkback.character.books import limits
from talkback.character.books.book import key_of
from talkback.character.books.columns import can_name_a_row
from talkback.character.books.table import without_formulas
from talkback.character.fields import quoted
from talkback.character.text import cut
from talkback.host.errors import TalkbackError

_CLASSES = {"noun": "noun", "verb": "verb", "adj": "adjective"}
_KIND_OF, _INSTANCE_OF, _USAGE = "@", "@i", ";u"
_RUDE_USAGES = frozenset({"obscenity", "ethnic slur", "disparagement"})
# WordNet's topmost nouns, such as "entity", mean little to a child, apart from these.
_TOPMOST_FILE, _USEFUL_TOPS = "03", frozenset({"animal", "person", "plant", "food"})
_MOST_KINDS = 12
_MOST_BYTES = 50_000_000
_COMMON_WORD = re.compile("[a-z]{3,}")


@dataclass(frozen=True)
class _Sense:
    words: list[str]
    is_topmost: bool
    pointers: list[tuple[str, str]]
    meaning: str


class _Database:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "dict" if (folder / "dict").is_dir() else folder
        self._data = {part: self._read(f"data.{part}") for part in _CLASSES}
        # Its licence heads each file, in numbered lines, and must be on every copy.
        licence = " ".join(re.findall(r"^ +\d+ (.*)", self._data["noun"][:4000], re.MULTILINE))
        self.notice = " ".join(licence.split()) or "WordNet, Princeton University."
        self.entries: dict[str, list[tuple[int, str, str]]] = {}
        for part in _CLASSES:
            for line in self._read(f"index.{part}").splitlines():
                if not line.startswith(" "):
                    fields = line.split()
                    senses = int(fields[2])
                    entry = (int(fields[-senses - 1]), part, fields[-senses])
                    self.entries.setdefault(fields[0].replace("_", " "), []).append(entry)

    def _read(self, name: str) -> str:
        path = self._folder / name
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise TalkbackError(f"{self._folder} has no {name} of WordNet's. Name its dict folder")
        # A sense is found by its offset, which counts one byte for each letter and each line's end.
        return path.read_text(encoding="latin-1")

    def sense(self, part: str, offset: str) -> _Sense:
        data = self._data[part]
        head, _, gloss = data[int(offset) : data.index("\n", int(offset))].partition("|")
        fields = head.split()
        at_pointers = 4 + 2 * int(fields[3], 16)
        pointers = fields[at_pointers + 1 :][: 4 * int(fields[at_pointers])]
        return _Sense(
            [word.replace("_", " ").partition("(")[0] for word in fields[4:at_pointers:2]],
            fields[1] == _TOPMOST_FILE,
            list(zip(pointers[::4], pointers[1::4], strict=True)),
            gloss.partition('"')[0].strip(" ;:").replace("`", "'"),
        )

    def follow(self, part: str, sense: _Sense, *symbols: str) -> list[_Sense]:
        return [self.sense(part, offset) for symbol, offset in sense.pointers if symbol in symbols]

    def is_rude(self, sense: _Sense) -> bool:
        return any(usage.words[0] in _RUDE_USAGES for usage in self.follow("noun", sense, _USAGE))

    def kinds(self, part: str, sense: _Sense) -> list[str]:
        """Nearest first."""
        kinds: list[str] = []
        level = [sense]
        for _ in range(2 * _MOST_KINDS):
            level = [above for each in level for above in self.follow(part, each, _KIND_OF, _INSTANCE_OF)]
            kinds += (each.words[0] for each in level if not each.is_topmost or each.words[0] in _USEFUL_TOPS)
        kinds = list(dict.fromkeys(kinds))
        return [kind for place, kind in enumerate(kinds) if place < _MOST_KINDS or kind in _USEFUL_TOPS]


def word_table(folder: Path, words: Sequence[str] | None, most: int, warn: Callable[[str], None]) -> str:
    """CSV, for these words or else for the commonest. Each is taken in its first sense."""
    out = io.StringIO()
    try:
        database = _Database(folder)
        rows = _rows(database, _commonest(database) if words is None else words, warn if words else None)
        writer = csv.writer(out)
        writer.writerow([f"{database.notice} Nobody has checked that these words suit children."])
        writer.writerow(["Word", "Class (list)", "Kind (list)", "Meaning"])
        writer.writerows(row for _, row in zip(range(most), rows, strict=False))
    except (ValueError, IndexError):
        raise TalkbackError(f"{folder}: these files are damaged, or are not WordNet's database") from None
    return without_formulas(out.getvalue())


def _commonest(database: _Database) -> list[str]:
    """By how many of a word's senses WordNet's makers met in real text."""
    words = filter(_COMMON_WORD.fullmatch, database.entries)
    return sorted(words, key=lambda word: -sum(met for met, _, _ in database.entries[word]))


def _rows(
    database: _Database, words: Sequence[str], warn: Callable[[str], None] | None
) -> Iterator[list[str]]:
    for word in {key_of(word): word.lower() for word in words if can_name_a_row(word)}.values():
        entries = sorted(database.entries.get(word, []), key=lambda entry: -entry[0])
        senses = [(part, database.sense(part, offset)) for _, part, offset in entries]
        if senses and not any(database.is_rude(sense) for _, sense in senses):
            part, sense = senses[0]
            classes = "; ".join(_CLASSES[part] for part, _ in senses)
            yield [word, classes, "; ".join(database.kinds(part, sense)), cut(sense.meaning, limits.MAX_CELL)]
        elif warn:
            warn(
                f"{quoted(word)} is left out: WordNet {'marks it as rude' if senses else 'does not have it'}"
            )
