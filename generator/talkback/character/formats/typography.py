"""Turns what word processors and modern keyboards produce into what a BBC Micro can show."""

import re
import unicodedata

_PUNCTUATION = {
    "‘’‚‛′´ʼ‹›": "'",
    "“”„‟″«»": '"',
    "\u2010\u2011\u2012\u2013\u2212": "-",
    "…": "...",
    "\t\n": " ",
    "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff": "",  # These take up no room.
}
_TRANSLATION = {ord(letter): plain for letters, plain in _PUNCTUATION.items() for letter in letters}

# A hyphen joins words, and starts a mark, so a dash that parts words has to be given spaces.
_PARTING_DASH = re.compile(r"[\u2014\u2015]+|(?<!\w)\u2013|\u2013(?!\w)")
_OTHER_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")

# Unicode does not count these as a plain letter with an accent.
_OTHER_LETTERS = str.maketrans(
    dict(zip("ßæÆœŒøØłŁđĐðÐþÞı", "ss ae AE oe OE o O l L d D d D th Th i".split(), strict=True))  # noqa: SIM905
)

_SYMBOLS = {
    "×": "x", "÷": "/", "⁄": "/", "±": "+/-", "≈": "about ", "≤": "<=", "≥": ">=", "‰": " per mille",
    "µ": "u", "μ": "u", "Ω": " ohms", "π": "pi", "∞": "infinity", "•": "-", "·": ".", "→": "->",
    "✓": "yes", "✔": "yes", "✗": "no", "✘": "no", "©": "(c)", "®": "", "™": "", "№": "No.", "`": "'",
    "℃": "°C", "℉": "°F",
}  # fmt: skip
_SYMBOL_TABLE = str.maketrans(_SYMBOLS)
_WIDE_OR_JOINED = re.compile("[\\uff01-\\uff5e\\u3380-\\u33df]")  # As an East Asian keyboard types them.
_CURRENCIES = {"€": "euros", "¥": "yen", "₹": "rupees", "¢": "cents"}
_CURRENCY = f"([{''.join(_CURRENCIES)}])"
_AMOUNT = r"[0-9](?:[0-9]|[.,][0-9]| [0-9]{3}\b)*(?: ?(?:[mb]illion|trillion|thousand|bn|m|k)\b)?"
_FRACTION = re.compile("([0-9]?) ?([¼-¾⅐-⅞])")
_AREA_OR_VOLUME = re.compile(r"(?<![A-Za-z/])([cdkm]?m|ft|in|yd|mi|miles?)([²³])")
_POWER = re.compile("[⁰¹²³⁴-⁻]+")
_SUBSCRIPT = re.compile("[₀-₉]")


def plain_symbols(text: str) -> str:
    """Spells out the signs that tables of facts have, so "5 m²" is "5 sq m" and "€3" is "3 euros"."""
    text = _WIDE_OR_JOINED.sub(lambda sign: _unstyled(sign[0]), text).translate(_SYMBOL_TABLE)
    if text.isascii():
        return text
    text = re.sub(f"{_CURRENCY} ?({_AMOUNT})", r"\2\1", text)
    text = re.sub(f" ?{_CURRENCY}", lambda sign: f" {_CURRENCIES[sign[1]]}", text)
    text = re.sub(r"(?<=[0-9]) ?º(?= ?[CF]\b)|˚", "°", text)
    text = re.sub(r" ?° ?(\w?)", lambda sign: f" degrees {sign[1]}".rstrip(), text)
    text = re.sub(r"(?<![0-9.,])1 (euro|rupee|cent|degree)s\b", r"1 \1", text)
    text = _FRACTION.sub(lambda part: f"{part[1]} {_unstyled(part[2])}", text)
    text = _AREA_OR_VOLUME.sub(lambda unit: f" {'sq' if unit[2] == '²' else 'cubic'} {unit[1]}", text)
    text = _POWER.sub(lambda power: f"^{_unstyled(power[0])}", text)
    return _SUBSCRIPT.sub(lambda digit: _unstyled(digit[0]), text).replace("( ", "(")


def _unstyled(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("⁄", "/").replace("−", "-")


def plain_spaces(text: str) -> str:
    return _OTHER_SPACE.sub(" ", text)


def plain_punctuation(text: str) -> str:
    return _PARTING_DASH.sub(" - ", plain_spaces(text)).translate(_TRANSLATION)


def plain_letters(text: str) -> str:
    """Take off accents. Letters of other alphabets, and symbols, are left for the caller to refuse."""
    return text if text.isascii() else "".join(map(_plain_letter, text))


def _plain_letter(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter)
    plain = "".join(part for part in parts if not unicodedata.combining(part)).translate(_OTHER_LETTERS)
    return plain if plain.isascii() and (letter.isalpha() or not plain) else letter
