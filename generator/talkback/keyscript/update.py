"""Rewrites expected blocks in place, leaving every other byte of the script as it was."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from talkback.host.files import write_atomically
from talkback.keyscript.parser import Step
from talkback.keyscript.runner import Result
from talkback.keyscript.runs import Run
from talkback.keyscript.session import Seen
from talkback.keyscript.source import Place, ScriptError, Source


def update_blocks(results: Iterable[Result]) -> tuple[list[Place], list[ScriptError]]:
    """Gives the blocks rewritten, and the reasons for those left alone because their runs disagree."""
    sightings: dict[tuple[Path, int], list[tuple[Run, Step, Seen]]] = defaultdict(list)
    for result in results:
        for step, seen in result.seen:
            sightings[step.place.path.resolve(), step.place.line].append((result.run, step, seen))

    sources: dict[Path, Source] = {}
    updated, conflicts = [], []
    # From the foot of each file upwards, so that line numbers stay true.
    for (path, _), found in sorted(sightings.items(), reverse=True):
        run, step, seen = found[0]
        if other := next((each for each in found if each[2].lines != seen.lines), None):
            conflicts.append(_conflict(step, run, seen, other[0], other[2]))
        elif not seen.matches:
            if path not in sources:
                sources[path] = Source.read(path)
            _rewrite(sources[path], step, seen.lines)
            updated.append(step.place)
    for path, source in sources.items():
        write_atomically(path, source.to_bytes())
    return updated[::-1], conflicts[::-1]


def _rewrite(source: Source, step: Step, block: tuple[str, ...]) -> None:
    start = step.place.line
    heading = source.lines[start - 1]
    ending = re.search(r"\r\n|\r|\n", heading + source.lines[0] + "\n")
    assert ending
    model = source.lines[start] if step.block else heading
    indent = model[: len(model) - len(model.lstrip())]
    lines = [heading.rstrip("\r\n"), *(f"{indent}|{line}" for line in block)]
    source.lines[start - 1 : start + len(step.block)] = [line + ending[0] for line in lines]


def _conflict(step: Step, run: Run, seen: Seen, other_run: Run, other: Seen) -> ScriptError:
    differences = difflib.unified_diff(seen.lines, other.lines, str(run), str(other_run), n=0, lineterm="")
    return ScriptError(
        step.place,
        f"the {seen.what} is not the same each time that this step is done, so it was not updated. "
        "If that is right, write the step once for each, with a condition such as [standard] or [tube].\n"
        + "\n".join(differences),
    )
