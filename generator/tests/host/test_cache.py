from itertools import count

import pytest

from talkback.host.cache import remembered


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("TALKBACK_CACHE", str(tmp_path / "cache"))
    (tmp_path / "source").write_text("one")
    return tmp_path / "source"


def test_a_thing_is_made_again_only_for_another_name_a_changed_source_or_damage(source):
    make = count(1).__next__
    assert [remembered(name, [source], make) for name in "aab"] == [1, 1, 2]
    source.write_text("two")
    assert [remembered("a", [source], make) for _ in range(2)] == [3, 3]
    for entry in source.parent.glob("cache/made/*"):
        entry.write_bytes(entry.read_bytes()[:-1])
    assert remembered("a", [source], make) == 4


def test_a_cache_that_cannot_be_written_does_no_harm(source):
    (source.parent / "cache").write_text("a file")
    assert remembered("a", [source], lambda: 5) == 5
