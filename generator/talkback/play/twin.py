"""The player's copy of a built disc, which follows new builds without undoing the player's changes."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from talkback.build.books import books_read_by, contents_of
from talkback.host.errors import TalkbackError
from talkback.host.files import free_name, write_together
from talkback.host.ledger import fingerprint, ledger_bytes, read_ledger
from talkback.host.locks import locked
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import DiscFullError, add_files, read_image, remove_files
from talkback.media.merge import files_by_name

_PROGRAM = "program:"


@dataclass(frozen=True)
class Twin:
    """Its ledger has each file as the build last gave it, so any difference is the player's own."""

    path: Path
    built: bytes

    def first_files(self, image: bytes) -> dict[Path, bytes | None]:
        """What to write when the player first saves."""
        return {self.path: image, self._ledger: ledger_bytes(_prints(self._built_files))}

    def update(self, warn: Callable[[str], None]) -> bytes:
        """Takes in what the build has changed, and gives the image."""
        with locked(self.path):
            old = read_image(self.path)
            own = files_by_name(old, str(self.path))
            known = read_ledger(self._ledger)
            # With no ledger, the locked files are presumably the build's.
            given = dict(known) or _prints({name: file for name, file in own.items() if file.locked})
            image = self._with_new_program(old, own, given, warn)
            writes: dict[Path, bytes | None] = {}
            if image != old and not known:
                writes[aside := free_name(self.path, "changed")] = old
                warn(f"{self.path} gets the new program. In case you had changed the old, it is in {aside}")
            image = self._with_new_characters(image, own, given, warn)
            if image != old:
                writes[self.path] = image
            if given != known:
                writes[self._ledger] = ledger_bytes(given)
            write_together(writes)
        return image

    @property
    def _ledger(self) -> Path:
        return self.path.with_name(f".{self.path.name}.json")

    @property
    def _built_files(self) -> dict[str, BbcFile]:
        return files_by_name(self.built, "the built disc")

    def _with_new_program(
        self, image: bytes, own: dict[str, BbcFile], given: dict[str, str], warn: Callable[[str], None]
    ) -> bytes:
        """The program's files work only as a set, so all are replaced or none."""
        program = {name: file for name, file in self._built_files.items() if file.locked}
        new, old = _prints(program), {key: mark for key, mark in given.items() if key.startswith(_PROGRAM)}
        if new == old:
            return image
        present = [name for name in own if _PROGRAM + name in old | new]
        edited = [
            name
            for name in present
            if fingerprint(own[name].data) not in (old.get(_PROGRAM + name), new.get(_PROGRAM + name))
        ]
        if edited:
            warn(
                f"{self.path} keeps its old program, because you have changed {', '.join(edited)}. "
                "To play the new one, give that disc another name"
            )
            return image
        try:
            image = add_files(remove_files(image, present), program.values())
        except TalkbackError:
            warn(f"{self.path} has no room for the program as last built, so it is played as it is")
            return image
        for key in old:
            del given[key]
        given |= new
        return image

    def _with_new_characters(
        self, image: bytes, own: dict[str, BbcFile], given: dict[str, str], warn: Callable[[str], None]
    ) -> bytes:
        kept, held_back, left_out = [], [], []
        built = self._built_files
        shared = _books_in_dispute(own, built)
        for name, file in built.items():
            new, mine = fingerprint(file.data), fingerprint(own[name].data) if name in own else None
            if file.locked or new == given.get(name):
                continue
            if mine == new or (mine is None and name in given):
                given[name] = new
            elif shared & {name, *books_read_by(file)}:
                held_back.append(name)
            elif mine != given.get(name) or (name in own and own[name].locked):
                kept.append(name)
            else:
                try:
                    image, given[name] = add_files(image, [file], replace=True), new
                except DiscFullError:
                    left_out.append(name)
        if kept:
            warn(
                f"{self.path} keeps its own {', '.join(kept)}, unlike the built disc's. "
                "To replace a character there, use `talkback add --force`"
            )
        if held_back:
            warn(
                f"{self.path} does not get the new {', '.join(held_back)}, because a character of its own "
                f"reads a different {', '.join(sorted(shared))}. `talkback add --force` keeps both books"
            )
        if left_out:
            warn(f"{self.path} has no room for the new {', '.join(left_out)}. `talkback remove` makes room")
        return image


def _books_in_dispute(own: dict[str, BbcFile], built: dict[str, BbcFile]) -> set[str]:
    """Those that the build would change under a character that it does not have."""
    read = {book for name, file in own.items() if name not in built for book in books_read_by(file)}
    return {
        name
        for name in read & own.keys() & built.keys()
        if contents_of(own[name]) != contents_of(built[name])
    }


def _prints(files: dict[str, BbcFile]) -> dict[str, str]:
    return {_PROGRAM * file.locked + name: fingerprint(file.data) for name, file in files.items()}
