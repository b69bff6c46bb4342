import errno
import os
from pathlib import Path

import pytest

from talkback.build.output import remove_images, replace_images

OLD = {
    "talkback.ssd": b"old",
    "talkback-2.ssd": b"old two",
    "talkback.uef": b"tape",
    "talkback.map.json": b"{}",
}
NEW = {"talkback.ssd": b"new", "talkback.uef": b"new tape", "talkback.map.json": b"[]"}


def contents(folder, pattern="[!.]*"):
    return {path.name: path.read_bytes() for path in folder.glob(pattern) if path.is_file()}


@pytest.fixture
def folder(tmp_path):
    replace_images(tmp_path, OLD, pytest.fail)
    return tmp_path


def test_the_new_set_takes_the_place_of_all_the_old(folder):
    replace_images(folder, NEW, pytest.fail)
    assert contents(folder) == NEW
    remove_images(folder, pytest.fail)
    assert not list(folder.iterdir())


@pytest.mark.parametrize("images", [OLD, NEW, {}], ids=["the same build", "a new build", "cleaning"])
@pytest.mark.parametrize("name", ["talkback.ssd", "talkback-2.ssd", "talkback.uef"])
def test_a_changed_image_is_moved_aside_each_time(folder, name, images):
    notes = []
    for saved in (b"first", b"second"):
        replace_images(folder, OLD, pytest.fail)
        (folder / name).write_bytes(saved)
        replace_images(folder, images, notes.append)
    assert contents(folder) == images | {f"changed-1-{name}": b"first", f"changed-2-{name}": b"second"}
    assert [note.rpartition(os.sep)[2] for note in notes] == [f"changed-1-{name}", f"changed-2-{name}"]


@pytest.mark.parametrize("ledger", [b"", b"[]", b"\xff", b'{"../talkback.ssd": "", "notes.txt": 1}'])
def test_with_no_sound_ledger_nothing_is_lost(folder, ledger):
    (folder / ".built.json").write_bytes(ledger)
    (folder / "notes.txt").write_bytes(b"mine")
    replace_images(folder, NEW | {"talkback.uef": b"tape"}, lambda _: None)
    assert {b"old", b"old two", b"mine", b"new"} < set(contents(folder).values())
    assert "changed-1-talkback.uef" not in contents(folder)


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
@pytest.mark.parametrize(("owner", "step", "calls"), [(os, "fsync", 5), (Path, "rename", 10)])
def test_failure_at_any_step_leaves_the_old_set(folder, monkeypatch, owner, step, calls, failure):
    (folder / "talkback.ssd").write_bytes(b"saved on")
    before, real = contents(folder, "*"), getattr(owner, step)
    for working in range(calls):
        fails = iter([False] * working + [True])

        def unreliable(*arguments, fails=fails):
            if next(fails, False):
                raise failure
            return real(*arguments)

        monkeypatch.setattr(owner, step, unreliable)
        with pytest.raises(type(failure)):
            replace_images(folder, NEW, pytest.fail)
        assert contents(folder, "*") == before


def test_a_folder_in_the_way_leaves_the_old_set(folder):
    (folder / "talkback.wav").mkdir()
    with pytest.raises(IsADirectoryError, match="talkback.wav"):
        replace_images(folder, NEW | {"talkback.wav": b"sound"}, pytest.fail)
    assert contents(folder) == OLD
