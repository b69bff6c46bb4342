import errno
import os

import pytest

from talkback.host.files import TextFileError, read_just_past, read_text, write_atomically


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "mine.ssd"
    path.write_bytes(b"old")
    return path


def test_link_and_permissions_are_kept(old):
    old.chmod(0o640)
    link = old.with_name("link.ssd")
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (old.read_bytes(), old.stat().st_mode & 0o777) == (b"new", 0o640)


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_failed_write_leaves_the_old_file_and_nothing_else(old, monkeypatch, failure):
    def fail(_):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(failure)):
        write_atomically(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


def test_write_protected_file_is_refused(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # chmod would not stop root.
    with pytest.raises(PermissionError):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old"


def test_error_names_the_file_asked_for(tmp_path):
    path = tmp_path / "nowhere" / "mine.ssd"
    with pytest.raises(FileNotFoundError) as caught:
        write_atomically(path, b"new")
    assert caught.value.filename == str(path)


def test_pipe_is_written_to(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert reader.read() == b"new"


def test_reading_stops_one_byte_past_the_limit(old):
    assert [read_just_past(limit, old) for limit in (1, 3)] == [b"ol", b"old"]


@pytest.mark.parametrize("start", [b"{\\rtf1", b"PK\x03\x04\0", b"\xd0\xcf\x11\xe0\0", b"%PDF-1.7"])
def test_a_document_is_told_from_text(old, start):
    old.write_bytes(start + b" boot")
    with pytest.raises(TextFileError, match="save it as plain text"):
        read_text(old, "a script")


def test_utf_16_with_no_byte_order_mark_is_named(old):
    old.write_bytes("boot".encode("utf-16-le"))
    with pytest.raises(TextFileError, match="UTF-16 with no byte order mark, save it as UTF-8"):
        read_text(old, "a script")
