"""Brings amounts in different units to one, so that they can be compared."""

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

# Each unit's name here, and the other ways to write it. Where Pint's own is American, this is British.
_SPELLINGS = {
    "gbp": "£", "usd": "$ us$ dollar", "eur": "euro", "penny": "p pence", "%": "percent", "th": "nd rd",
    "degree": "deg", "fahrenheit": "f", "celsius": "centigrade", "foot": "feet", "inch": "inches",
    "person": "people", "child": "children", "square": "sq", "cubic": "cu", "month": "mo mth", "week": "wk",
    "year": "y yr", "second": "sec", "kg": "kilo", "kph": "kmh km/hr",
    "imperial_pint": "pint pt", "imperial_gallon": "gallon gal", "long_ton": "ton",
    "kilobyte": "kb", "megabyte": "mb", "gigabyte": "gb", "terabyte": "tb",
    "ml": "ml", "mm": "mm", "mg": "mg", "g": "g", "s": "s", "ms": "ms",
}  # fmt: skip
_NAMES = {other: name for name, others in _SPELLINGS.items() for other in (name, *others.split())}
_COINS = {"penny": "gbp", "cent": "usd", "eurocent": "eur"}
# Pint knows so many units that "cats" is a pressure. These are the kinds that tables of facts mix.
_KINDS = ("m", "m**2", "m**3", "kg", "s", "m/s", "kelvin", "watt", "hertz", "bit")
_AGE = re.compile(" (?:old|ago|long|tall|high|wide|each)$")


def spelt(word: str) -> str:
    """One spelling for a unit, in the singular. A short symbol keeps its capitals, since mW is not MW."""
    word = word.rstrip(".")
    lower = word.lower()
    singular = re.sub("(?<=[a-z]{2})(?:(?<=[hx])e|(?<!s))s$", "", re.sub("ies$", "y", lower))
    return _NAMES.get(lower) or _NAMES.get(singular) or (word if len(word) < 3 else singular)


def in_base_units(size: Decimal, unit: str) -> tuple[Decimal, str]:
    """The same amount in the unit that all of its kind share. One that is not known stays as it is."""
    if unit in _COINS:
        return size / 100, _COINS[unit]
    if unit in ("", *_COINS.values()) or not (conversion := _conversion(unit)):
        return size, unit
    factor, offset, base = conversion
    # Rounded, so that 12 inches are exactly a foot.
    return Decimal(f"{size * factor + offset:.11e}"), base


@lru_cache(maxsize=256)
def _conversion(unit: str) -> tuple[Decimal, Decimal, str] | None:
    name = re.sub(r"(?<=m)([23])$", r"^\1", _AGE.sub("", re.sub("^degree (?=.)", "", unit)))
    registry = _registry()
    for spelling in (name, name.lower()):
        try:
            zero, one = (registry.Quantity(size, spelling).to_base_units() for size in (0.0, 1.0))
        except Exception:  # Pint parses a unit as a Python expression, and lets any kind of error out.
            continue
        if any(one.units == registry.Quantity(1, kind).to_base_units().units for kind in _KINDS):
            return Decimal(f"{one.magnitude - zero.magnitude:.15e}"), Decimal(zero.magnitude), str(one.units)
    return None


@cache
def _registry() -> Any:
    import pint  # It takes a third of a second, and few tables need it.

    return pint.UnitRegistry()
