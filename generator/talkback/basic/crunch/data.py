"""Shortens DATA, as far as the program's READs allow."""

import re
from collections.abc import Sequence
from dataclasses import replace

from talkback.basic.encoding import encode
from talkback.basic.lines import Line
from talkback.basic.tokens import integer, split, statements

_ITEM = re.compile(r' *("(?:[^"]|"")*" *|[^,"]*)(,|\Z)')


def kinds_read(lines: Sequence[Line]) -> set[type]:
    """Which of str and float the program READs."""
    return {
        str if "$" in item[0].text else float
        for line in lines
        for statement in statements(line.tokens)
        if statement[0].text == "READ"
        for item in split(statement[1:], ",")
        if item
    }


def items_of(data: str) -> list[str] | None:
    """Less the spaces before each, which READ skips. None if a stray quote leaves doubt where they end."""
    items, at = [], len("DATA")
    while found := _ITEM.match(data, at):
        items.append(found[1])
        if not found[2]:
            return items
        at = found.end()
    return None


def shorten_data(lines: Sequence[Line]) -> list[Line]:
    kinds = kinds_read(lines)
    shorten = _short_number if kinds == {float} else _short_string if kinds == {str} else str
    result = []
    for line in lines:
        if line.is_data and not line.is_kept and (items := items_of(line.tokens[0].text)):
            line = replace(
                line, tokens=[line.tokens[0]._replace(text="DATA" + ",".join(map(shorten, items)))]
            )
        result.append(line)
    return result


def _short_number(item: str) -> str:
    if found := re.fullmatch(r"(\d{1,9}) *|&([0-9A-F]{1,7}) *", item):
        return encode([integer(int(found[1]) if found[1] else int(found[2], 16))]).decode()
    return re.sub(r"^(-?)0+(?=\.\d)", r"\1", item.rstrip(" "))


def _short_string(item: str) -> str:
    found = re.fullmatch(r'"([^ ,"][^,"]*)" *', item)
    return found[1] if found else item
