"""Gathers the characters that go on the discs and the tape: the samples, and the user's own."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from talkback.build.books import with_books_apart
from talkback.build.talkers import Talker, read_talker
from talkback.character import limits
from talkback.character.care.privacy import without_memories
from talkback.character.check.books import book_findings
from talkback.character.engine.script import Script
from talkback.character.fields import reserved
from talkback.character.findings import CharacterFileError
from talkback.character.model import Character
from talkback.character.resources import LIBRARY, SAMPLES, STORIES
from talkback.host.errors import TalkbackError
from talkback.host.files import files_ending
from talkback.story import SUFFIX, Story, run_examples


def read_characters(paths: Iterable[Path], warn: Callable[[str], None]) -> dict[Path, Talker]:
    """Characters and stories that can share a disc with the program. A file counts once."""
    characters: dict[Path, Talker] = {}
    origins: dict[str, Path] = {}
    for path in paths:
        character = read_talker(path, warn)
        name = character.name
        if name in limits.RESERVED_NAMES:
            raise TalkbackError(f"{path}: {reserved(name)}")
        if name not in origins:
            _check(character, path, warn)
            characters[path], origins[name] = character, path
        elif not origins[name].samefile(path):
            raise TalkbackError(
                f"{origins[name]} and {path} are both called {name}, and a disc holds only one"
            )
    return characters


def _check(talker: Talker, path: Path, warn: Callable[[str], None]) -> None:
    if isinstance(talker, Story):
        for failure in run_examples(talker):
            warn(str(failure))
        return
    _check_books(talker, path, warn)
    if not talker.starters:
        warn(f"{path}: {talker.name} has no Starter, and needs at least one to talk")


def _check_books(character: Character, path: Path, warn: Callable[[str], None]) -> None:
    """What `check` says of a book is said here too, since the BBC would only stay silent."""
    findings = book_findings(character, Script(character)) if character.books else ()
    placed = [replace(finding, file=str(path)) for finding in findings]
    if errors := [finding for finding in placed if finding.severity == "error"]:
        raise CharacterFileError(*errors)
    for finding in placed:
        warn(str(finding))


def library_cast(warn: Callable[[str], None]) -> list[Talker]:
    for_simple = [SAMPLES / "helen.toml", SAMPLES / "ron.toml"]
    return list(read_characters([*files_ending(".toml", LIBRARY.iterdir()), *for_simple], warn).values())


def story_cast(warn: Callable[[str], None]) -> list[Talker]:
    demonstrators = [SAMPLES / "astro.toml", SAMPLES / "bomb.toml"]  # For D on the Choice page.
    return list(read_characters([*files_ending(SUFFIX, STORIES.iterdir()), *demonstrators], warn).values())


def gather_cast(
    paths: Iterable[Path], warn: Callable[[str], None], samples: bool = True, keep_memories: bool = False
) -> list[Talker]:
    """The user's characters come first, where a tape reaches them soonest. They displace their namesakes."""
    own = read_characters(paths, warn)
    for path, character in own.items():
        if isinstance(character, Story):
            warn(f"{path}: {character.name} is left off the tape, because a story needs a disc")
            continue
        if character.memories and not keep_memories:
            warn(
                f"{path}: {character.name}'s memories are left out, because people told it those. "
                "--keep-memories hands them out too"
            )
        if character.books:
            warn(f"{path}: {character.name} is left off the tape, because books need a disc")
        if len(character.pairs) > limits.STANDARD_PAIRS:
            warn(
                f"{path}: {character.name} goes on the Second Processor discs only. It has "
                f"{len(character.pairs)} pairs, and the standard discs and the tape take "
                f"{limits.STANDARD_PAIRS}"
            )

    cast = [
        each if keep_memories or isinstance(each, Story) else without_memories(each) for each in own.values()
    ]
    cast = with_books_apart(cast, warn)
    if not samples:
        return cast
    origins = {character.name: path for path, character in own.items()}
    for sample in read_characters(files_ending(".toml", SAMPLES.iterdir()), warn).values():
        if sample.name in origins:
            warn(f"{origins[sample.name]} takes the place of the sample {sample.name}")
        else:
            cast.append(sample)
    return cast
