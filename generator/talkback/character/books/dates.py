"""Reads one cell as a date, a year or a time, which ranks as larger the later it is."""

import re
from contextlib import suppress
from datetime import datetime
from decimal import Decimal

from talkback.character.books.quantities import Quantity

# Where 01/02/03 has its day and its month, and the last two-figure year that is taken to be after 2000.
DATE_STYLES = [(order, last) for order in ("%d %m", "%m %d") for last in (29, 99)]

_YEAR = re.compile(r"(?:(?:c|ca|circa|about) ?)?(?:ad ?)?(\d{1,3}(?:,\d{3})+|\d{1,6}) ?(?:(bce?)|ad|ce)?")
_TIME = re.compile(
    r"(?:^| |(?<=\d)t)(\d{1,3})(?::(\d\d)(?::(\d\d))?(\.\d+)?|(?:\.(\d\d))?(?= ?[ap]m)) ?([ap]m)?z?$"
)
_FILLER = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|of|the)\b|(?<=\d)(?:st|nd|rd|th)\b"
)
_IN_FIGURES = re.compile(r"\d\d?([./-])\d\d?\1(?:\d\d|\d{4})")
_YEAR_FIRST = re.compile(r"\d{4}(?:([./-])\d\d?\1\d\d?|-\d\d)")
_DAY, _MONTH, _YEAR_LONG = 86_400, 32 * 86_400, 13 * 32 * 86_400  # Seconds. Only their order matters.
_LEAP_YEAR = 2000


def date_in(cell: str, style: tuple[str, int]) -> Quantity | None:
    text = re.sub(r"(?<=[a-z])\.", "", cell.lower())
    if year := _YEAR.fullmatch(text):
        start = int(year[1].replace(",", "")) * (-1 if year[2] else 1) * _YEAR_LONG
        return Quantity(Decimal(start), Decimal(start + _YEAR_LONG - 1), "date")
    if not (time := _TIME.search(text)):
        return _day(text, style)
    hour, minute, second = int(time[1]), int(time[2] or time[5] or 0), int(time[3] or 0)
    hour = hour % 12 + 12 * (time[6] == "pm") if time[6] else hour
    seconds = 3600 * hour + 60 * minute + second + Decimal(time[4] or 0)
    if not time.start():
        # 1:30 may be minutes and seconds, so it cannot be compared with 1:02:03.
        return Quantity(seconds, seconds, "long time" if time[3] else "time")
    day = _day(text[: time.start()], style)
    return day and Quantity(day.low + seconds, day.low + seconds, day.unit)


def _day(text: str, style: tuple[str, int]) -> Quantity | None:
    order, last_short_year = style
    if _IN_FIGURES.fullmatch(text):
        forms = [f"{order} %Y", f"{order} %y"]
    elif _YEAR_FIRST.fullmatch(text):
        forms = ["%Y %m %d", "%Y %m"]
    elif re.fullmatch(r"\d\d?/\d{4}", text):
        forms = ["%m %Y"]
    elif re.search("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", text):
        # Excel's Mar-24 is a month of 2024, or a day of March.
        short = ["%b %y"] if order == "%d %m" and re.fullmatch(r"[a-z]+-\d\d", text) else ["%b %d"]
        forms = ["%d %b %Y", "%b %d %Y", "%b %Y", "%d %b %y", "%d %b", *short, "%b"]
        forms += [form.replace("%b", "%B") for form in forms]
    else:
        return None
    fields = " ".join(re.findall(r"[^ ,./-]+", re.sub(r"\bsept\b", "sep", _FILLER.sub("", text))))
    for form in forms:
        with suppress(ValueError):
            has_year = "%y" in form.lower()
            when = datetime.strptime(
                *((fields, form) if has_year else (f"{fields} {_LEAP_YEAR}", f"{form} %Y"))
            )
            short_year = when.year % 100
            year = (
                short_year + (2000 if short_year <= last_short_year else 1900) if "%y" in form else when.year
            )
            start = year * _YEAR_LONG + when.month * _MONTH + when.day * _DAY
            length = _DAY if "%d" in form else _MONTH - _DAY
            return Quantity(Decimal(start), Decimal(start + length - 1), "date" if has_year else "birthday")
    return None
