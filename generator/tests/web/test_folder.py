"""Writing the site into a folder, and serving it. The site itself is tried in emulator_tests/browser."""

import pytest

from talkback.host.errors import TalkbackError
from talkback.web.folder import write_site
from talkback.web.server import open_server

OLD = {"assets/old.js": b"old", "index.html": b"first"}
NEW = {"assets/new.js": b"new", "index.html": b"second"}


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("[!.]*.*")}


def test_a_newer_site_replaces_the_old_and_leaves_other_files(tmp_path):
    write_site(tmp_path, OLD)
    (tmp_path / "assets/class.png").write_bytes(b"ours")
    write_site(tmp_path, NEW)
    assert files_in(tmp_path) == NEW | {"assets/class.png": b"ours"}


@pytest.mark.parametrize("was_built", [True, False])
def test_somebody_elses_page_is_not_overwritten(tmp_path, was_built):
    if was_built:
        write_site(tmp_path, OLD)
    (tmp_path / "index.html").write_bytes(b"Our school")
    before = files_in(tmp_path)
    with pytest.raises(TalkbackError, match="index.html is not as `talkback web` left it"):
        write_site(tmp_path, NEW)
    assert files_in(tmp_path) == before


def test_the_server_is_for_this_computer_and_a_busy_port_is_explained(tmp_path):
    with open_server(tmp_path, 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"
        with pytest.raises(TalkbackError, match="Choose another with --port"):
            open_server(tmp_path, server.server_port)
