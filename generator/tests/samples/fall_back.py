"""Reports how often the samples fall back on a Starter or a catch-all, with every reply.

    .venv/bin/python generator/tests/samples/fall_back.py LINES.txt [FOLDER]

LINES.txt has a heading such as [ASTRO], then that character's lines. FOLDER holds the characters.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from talkback.character.engine.dialogue import Dialogue
from talkback.character.engine.hearing import Ears
from talkback.character.engine.script import Script
from talkback.character.engine.speaker import Line
from talkback.character.engine.spelling import respelt
from talkback.character.formats.toml_form import read_toml
from talkback.character.model import Character

SAMPLES = Path(__file__).parents[3] / "characters"
TUNING_LINES = Path(__file__).with_name("lines") / "tuned_on.txt"
CATCH_ALL_SHARE = 1 / 7  # Strict enough to take in the words "I" and "you".


def read_lines(path: Path) -> dict[str, list[str]]:
    """Each character's lines, under its name in lower case."""
    lines: dict[str, list[str]] = {}
    for line in filter(None, map(str.strip, path.read_text("utf-8").splitlines())):
        if line.startswith("["):
            under_heading = lines.setdefault(line.strip("[]").lower(), [])
        else:
            under_heading.append(line)
    return lines


def catch_alls(character: Character) -> set[int]:
    """The pairs whose words, if any, are found in over a seventh of all six samples' tuning lines.

    A remark is left out, since an answer follows it.
    """
    script = Script(character)
    matchers = [
        script.matcher(respelt(line), Ears.PLURALS) if character.forgiving else script.matcher(line)
        for lines in read_lines(TUNING_LINES).values()
        for line in lines
    ]
    return {
        index
        for index, rule in script.rules.items()
        if not rule.action.remark
        and sum(bool(matcher.match(rule.trigger)) for matcher in matchers) > CATCH_ALL_SHARE * len(matchers)
    }


def answers(character: Character, lines: list[str]) -> Iterator[tuple[str, Line, bool]]:
    """Each line that the character hears, its reply and whether that fell back.

    Each line opens a dialogue, so that no line before it can help.
    """
    broad = catch_alls(character)
    for line in lines:
        reply = Dialogue(character, seed=1).reply_to(line)
        if not reply.care:
            yield line, reply, reply.starter or not broad.isdisjoint(reply.pairs)


def report(lines_file: Path, folder: Path = SAMPLES) -> None:
    totals = {}
    for name, lines in read_lines(lines_file).items():
        character = read_toml(folder / f"{name}.toml", warn=print)
        keywords = dict.fromkeys(character.pairs[index].keyword for index in sorted(catch_alls(character)))
        print(f"\n{character.name}, whose catch-alls are {list(keywords)}")
        results = list(answers(character, lines))
        for line, reply, fell_back in results:
            print(f"{'FELL' if fell_back else '':4} {line} -> {reply.text}")
        totals[character.name] = sum(fell_back for _, _, fell_back in results), len(results)
    totals["all"] = sum(fell for fell, _ in totals.values()), sum(count for _, count in totals.values())
    print()
    for name, (fell, count) in totals.items():
        print(f"{name:8} {fell:3} of {count:3} fell back: {fell / count:.0%}")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    report(*map(Path, sys.argv[1:]))
