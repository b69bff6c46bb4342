"""What the build puts inside the page: discs, ROMs, and the facts that Python alone defines."""

import re
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from talkback.build.directory import build_images
from talkback.character import limits
from talkback.character.books.limits import MAX_FILE_SIZE
from talkback.character.formats import layout
from talkback.character.formats.templates import new_character
from talkback.character.resources import SAMPLES
from talkback.character.text import PRINTABLE
from talkback.character.typed import plain
from talkback.emulator.install import jsbeeb_directory
from talkback.host.files import files_ending
from talkback.media.sides import MAX_IMAGE_SIZE

_ROMS = ("os.rom", "BASIC.ROM", "b/DFS-1.2.rom", "tube/6502Tube.rom")
_SYMBOLS = ("status", "changed", "kernel_start", "kernel_stamp", "bounds")
_LABELS = {
    "talkback": "Standard",
    "talkback-tube": "Second Processor",
    "talkback-library": "Library",
    "talkback-stories": "Stories",
}
# Latin letters, their accents, and general punctuation.
_TYPOGRAPHY = (range(0xA0, 0x370), range(0x1E00, 0x1F00), range(0x2000, 0x2070), b"\t")
NEW_NAME = "ROBOT"


def built_discs(
    characters: Iterable[Path], warn: Callable[[str], None], **options: Any
) -> list[dict[str, Any]]:
    """Every 80-track disc that `talkback build` makes with these options, the standard one first."""
    programs, built = build_images(characters, warn=warn, **options)
    images = {
        Path(name).stem: data for name, data in built.items() if name.endswith(".ssd") and "-40t" not in name
    }
    discs = []
    for stem in sorted(
        images, key=lambda stem: (not re.fullmatch(r"talkback(-\d+)?", stem), "tube" not in stem, stem)
    ):
        symbols = programs["tube" if "tube" in stem else "standard"].symbols
        kind, number = re.findall(r"^(.*?)(?:-(\d+))?$", stem)[0]
        discs.append(
            {
                "file": f"{stem}.ssd",
                "label": f"{_LABELS.get(kind, kind)} {number}".strip(),
                "tube": "tube" in stem,
                "image": images[stem],
                "symbols": {name: symbols[name] for name in _SYMBOLS},
            }
        )
    return discs


def play_contents(discs: list[dict[str, Any]]) -> dict[str, Any]:
    letters = (chr(code) for codes in _TYPOGRAPHY for code in codes)
    return {
        "discs": discs,
        "roms": {name: (jsbeeb_directory() / "public" / "roms" / name).read_bytes() for name in _ROMS},
        "plainer": {letter: plain(letter) for letter in letters if PRINTABLE.issuperset(plain(letter))},
        "layout": {
            "length": layout.AT_LENGTH,
            "switches": layout.AT_SWITCHES,
            "checksum": layout.AT_CHECKSUM,
            "pairs": layout.AT_PAIRS,
            "starters": layout.AT_STARTERS,
            "memories": layout.AT_MEMORIES,
            "name": layout.AT_NAME,
            "header": layout.HEADER_SIZE,
            "aboutBit": layout.ABOUT_BIT,
        },
        "limits": {
            "name": limits.MAX_NAME,
            "keyword": limits.MAX_KEYWORD,
            "response": limits.MAX_RESPONSE,
            "about": limits.MAX_ABOUT,
            "line": limits.MAX_LINE,
            "player": limits.MAX_PLAYER_NAME,
            "starters": limits.MAX_STARTERS,
            "pairs": limits.PAIRS_IN_BUILD,
            "file": MAX_IMAGE_SIZE,
            "book": MAX_FILE_SIZE,
        },
    }


def workshop_contents(samples: bool, helpline: str) -> dict[str, Any]:
    paths = sorted(files_ending(".toml", SAMPLES.rglob("*")), key=lambda path: path.name) if samples else []
    return {
        "samples": [_sample(path) for path in paths],
        "templates": {"plain": _template(), "scripted": _template(scripted=True)},
        "templateName": NEW_NAME,
        "helpline": helpline,
    }


def _template(**kind: bool) -> str:
    """Without its notes about commands, which a browser does not have."""
    return re.sub(r"(?m)^#.*THIS-FILE.*\n", "", new_character(NEW_NAME, **kind))


def _sample(path: Path) -> dict[str, str]:
    text = path.read_text(encoding="utf-8")
    table = tomllib.loads(text)
    return {
        "name": table["name"],
        "about": table.get("about", ""),
        "partner": table.get("partner", ""),
        "text": text,
    }
