"""The way back from a crunched program to its source."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Origin:
    """The source of one BBC line. A joined line covers a range."""

    file: str
    first: int
    last: int
    routine: str | None
    others: tuple["Origin", ...] = ()  # Inlined routines, and lines joined on from other files.

    def __str__(self) -> str:
        lines = f"{self.first}-{self.last}" if self.last > self.first else str(self.first)
        own = f"{self.file}:{lines}" + (f" in {self.routine}" if self.routine else "")
        return ", or ".join([own, *map(str, self.others)])

    @classmethod
    def covering(cls, origins: Iterable["Origin"]) -> "Origin":
        ranges: dict[tuple[str, str | None], list[int]] = {}
        for origin in origins:
            ranges.setdefault((origin.file, origin.routine), []).extend((origin.first, origin.last))
        first, *others = (cls(file, min(ends), max(ends), name) for (file, name), ends in ranges.items())
        return replace(first, others=tuple(others))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Origin":
        others = tuple(map(cls.from_json, data.get("others", ())))
        return cls(data["file"], data["first"], data["last"], data["routine"], others)


@dataclass(frozen=True)
class Routine:
    name: str  # As crunched, with its PROC or FN.
    line: int
    offset: int  # From PAGE to the &0D that starts its DEF line.
    end: int  # From PAGE to the &0D after its last line.
    runs_on: bool = False  # Whether its last line may reach the line after.


@dataclass(frozen=True)
class SourceMap:
    lines: dict[int, Origin]
    variables: dict[str, str]  # Locals of different routines may share a crunched name.
    routines: dict[str, Routine]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "SourceMap":
        return cls(
            {int(number): Origin.from_json(origin) for number, origin in data["lines"].items()},
            data["variables"],
            {name: Routine(**routine) for name, routine in data["routines"].items()},
        )
