"""Measures the generator on other people's programs.

    cd emulator_tests && python -m crunching.survey FOLDER PATH/TO/basictool

Every file in FOLDER's subfolders is a program. Each that builds is run crunched and uncrunched with the same
keys, and all that it sends to the VDU drivers is compared, as far as the slower of the two has got.
One that is refused is run as typed, to show whether the ROM stops it too.
"""

import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

from crunching.running import load
from talkback.basic import SourceError, compile_program
from talkback.basic.lines import PROMISES
from talkback.basic.listing import stored_lines
from talkback.emulator import Machine
from talkback.media.disc import make_disc

_KEYS = [" ", "3\r", "1\r", "Y\r", "2\r", "5\r", "A\r", "\r", "N\r", "4\r"] * 2
_SECONDS = 8
_ERROR_LINE = re.compile(rb" at line \d*")


def size(data):
    """Less anything after the last line, which basictool drops."""
    return len(data) - len(stored_lines(data)[1])


def packed_size(basictool, data):
    with tempfile.TemporaryDirectory() as folder:
        before, after = Path(folder, "before"), Path(folder, "after")
        before.write_bytes(data)
        command = [basictool, "-p", "-t", "--input-tokenised", before, after]
        with suppress(subprocess.SubprocessError, OSError, TypeError):
            subprocess.run(command, check=True, capture_output=True, timeout=30)
            return size(after.read_bytes())
    return None


def run(program, keys=_KEYS):
    """What it sent, and whether it took every key within the time."""
    model = "master" if program.basic == 4 else "b"
    with Machine(model, disc=make_disc([], "EMPTY", bootable=False), printer=True, allow_errors=True) as bbc:
        bbc.wait_for_input()
        load(bbc, program.data)
        bbc.watch_output()
        deadline, finished = bbc.seconds + _SECONDS, True
        for typed in ["RUN\r", *keys]:
            bbc.queue_keys(typed)
            if not (finished := bbc.seconds < deadline and bbc.try_wait_for_input(deadline - bbc.seconds)):
                break
        return _ERROR_LINE.sub(b"", bbc.output), bool(finished)


def compare(plain, crunched):
    """Where they first differ, or None, and how many bytes were compared."""
    (first, first_finished), (second, second_finished) = run(plain), run(crunched)
    length = (
        max(len(first), len(second)) if first_finished and second_finished else min(len(first), len(second))
    )
    at = next((at for at in range(length) if first[at : at + 1] != second[at : at + 1]), None)
    return None if at is None else f"{first[max(at - 30, 0) : at + 30]} and {second[at : at + 30]}", length


def main(folder, basictool):
    totals, seen = defaultdict(Counter), set()
    for path in sorted(Path(folder).glob("*/*")):
        total = totals[path.parent.name]
        plain = None
        try:
            plain = compile_program(path, crunch=False)
            crunched = compile_program(path)
        except SourceError as error:
            total["refused"] += 1
            outcome = f"As typed it sends {run(plain, keys=[])[0][-60:]}" if plain else "It cannot be typed"
            print(f"refused: {str(error).splitlines()[0]}. {outcome}", flush=True)
            continue
        if plain.data in seen:
            continue
        seen.add(plain.data)
        difference, compared = (None, 0) if plain.data == crunched.data else compare(plain, crunched)
        if difference:
            print(f"differs: {path.name}: {difference}", *crunched.notes, sep="\n    ", flush=True)
        total.update(
            built=1, differ=int(bool(difference)), compared=compared, whole=int(crunched.is_left_whole)
        )
        if (packed := packed_size(basictool, plain.data)) is None:
            print(f"basictool fails: {path.name}", flush=True)
        else:
            total.update(tokenised=size(plain.data), basictool=packed, crunched=size(crunched.data))
            total.update(promised=size(compile_program(path, promises=PROMISES).data))
    for name, total in [*totals.items(), ("all", sum(totals.values(), Counter()))]:
        print(name, dict(total))


if __name__ == "__main__":
    main(*sys.argv[1:])
