"""Makes a disc boot as its author means it to."""

import codecs
import re
from collections.abc import Sequence
from dataclasses import replace

from talkback.basic.charset import split_lines, to_bbc
from talkback.basic.entries import Entry
from talkback.basic.lines import Place, blame
from talkback.basic.listing import raw_codes
from talkback.basic.reading import text_lines
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile

BOOT = "!BOOT"
_NOT_TEXT = re.compile(rb"[\0-\x08]")
_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def settle_boot(
    entries: Sequence[Entry], asked: str | None, old_file: BbcFile | None, old_option: str | None
) -> tuple[list[BbcFile], str, list[str]]:
    """The files to write, the boot option, and any warnings. `old_option` is None for a new disc."""
    given = next((entry for entry in entries if entry.file.name.upper() == BOOT), None)
    first = next((entry.file.name for entry in entries if entry.program and entry is not given), None)
    is_code = given is not None and _is_code(given)
    suited = "run" if is_code else "exec" if given or first else "none"
    option = asked or old_option or suited
    files = [_as_typed(entry) if entry is given and not is_code else entry.file for entry in entries]
    warnings = []
    if given and given.program and option == "exec":
        warnings.append(f"{given.path}: !BOOT is typed at the prompt, so as a BASIC program it will not boot")
    elif given and option != suited and not asked:
        warnings.append(f"{given.path}: the disc's boot option is {option}. Add --boot {suited} to change it")
    if not (given or old_file) and option != "none" and (asked or not old_option):
        if option != "exec" or not first:
            raise TalkbackError(f"--boot {option} needs a file called !BOOT")
        files.insert(0, BbcFile(BOOT, f'*BASIC\rCHAIN "{first}"\r'.encode()))
    return files, option, warnings


def _is_code(entry: Entry) -> bool:
    """Machine code has an address to run at, and bytes that nobody could type."""
    data = entry.file.data
    is_text = not _NOT_TEXT.search(data) and (data.isascii() or not entry.file.exec_address)
    return not (entry.program or is_text or data.startswith(_UTF_16_MARKS)) and bool(entry.file.exec_address)


def _as_typed(entry: Entry) -> BbcFile:
    """The BBC acts on a line only at a carriage return, and shows a line feed as part of the next."""
    data = entry.file.data
    is_the_bbc_s_own = data.endswith(b"\r") and b"\n" not in data and not data.startswith(codecs.BOM_UTF8)
    has_codes = _NOT_TEXT.search(data) and not data.startswith(_UTF_16_MARKS)
    if entry.program or is_the_bbc_s_own or (has_codes and b"\r" in data):
        return entry.file
    text = "\n".join(text_lines(data, str(entry.path), [])).removesuffix("\n")
    typed = ""
    for number, line in enumerate(split_lines(text), start=1):
        with blame(Place(str(entry.path), number, number)):
            typed += to_bbc(raw_codes(line)) + "\r"
    return replace(entry.file, data=typed.encode("latin-1"))
