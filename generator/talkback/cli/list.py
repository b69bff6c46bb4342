"""`talkback list`: show what is on a disc."""

from pathlib import Path

import click

from talkback.build.discs import is_spare, read_files
from talkback.character.books.book_file import decode_book, is_book
from talkback.character.formats import bbc_form
from talkback.character.text import count_of
from talkback.cli import console
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import read_image
from talkback.story.compiler.files import books_named_in, is_progress, is_story, progress_label, story_label


@click.command("list")
@click.argument("disc", type=click.Path(path_type=Path))
@click.pass_context
def command(context: click.Context, disc: Path) -> None:
    """Show the files and characters on a disc image.

    DISC is an .ssd or .dsd. Each line gives a file's name, its length, and what it holds. A file in
    directory W is shown as W.NAME, and one on the second side as :2.NAME. If any file is damaged
    the rest are still listed, and the exit status is 1.
    """
    damage: list[str] = []
    files = read_files(read_image(disc), str(disc), on_damage=lambda _, message: damage.append(message))
    width = max((len(file.name) for file in files), default=0)
    for file in files:
        notes = ["locked"] if file.locked else []
        try:
            notes += _describe(file, disc)
        except TalkbackError as failure:
            notes.append(f"unreadable {_kind_of(file.data)}")
            damage.append(str(failure))
        click.echo(f"{file.name:<{width}} {len(file.data):>6} bytes  {', '.join(notes)}".rstrip())
    if not files and not damage:
        console.warn(f"{disc} has no files")
    for message in damage:
        console.error(message)
    context.exit(1 if damage else 0)


def _kind_of(data: bytes) -> str:
    kinds = {"book": is_book, "story": is_story, "progress": is_progress}
    return next((kind for kind, is_that in kinds.items() if is_that(data)), "character")


def _describe(file: BbcFile, disc: Path) -> list[str]:
    if is_spare(file):
        return ["left by a save that was cut short"]
    if is_book(file.data):
        book = decode_book(file.data, f"{file.name} on {disc}")
        return [f"book {book.name}.csv", count_of(book.row_count, "row"), f"columns {' '.join(book.columns)}"]
    if is_story(file.data):
        story = story_label(file.data, f"{file.name} on {disc}")
        uses = (f"uses {book}.csv" for book in sorted(books_named_in(file.data)))
        return [f"story {story.name}", *uses, *([f'"{story.about}"'] if story.about else [])]
    if is_progress(file.data):
        progress = progress_label(file.data, f"{file.name} on {disc}")
        return [f"the progress of {progress.person} in {progress.story}"]
    if not bbc_form.is_character(file.data):
        return []
    character = bbc_form.decode(file.data, f"{file.name} on {disc}")
    kind = "scripted character" if character.scripted else "character"
    return [
        f"{kind} {character.name}",
        count_of(len(character.pairs), "pair"),
        count_of(len(character.starters), "Starter"),
        *dict.fromkeys(f"uses {group.book}.csv" for group in character.book_groups.values()),
        *([f"goes with {character.partner}"] if character.partner else []),
        *([f'"{character.about}"'] if character.about else []),
    ]
