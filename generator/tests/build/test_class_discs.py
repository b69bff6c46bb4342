import re

import pytest
from click.testing import CliRunner

from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import to_toml
from talkback.character.model import Character, Pair
from talkback.cli import main
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, read_disc

PUPILS = [f"KID{number}" for number in range(30)]


@pytest.mark.parametrize("pairs", [1, 42])
def test_thirty_characters_are_each_on_one_disc_of_each_kind(tmp_path, monkeypatch, pairs):
    monkeypatch.setattr("talkback.build.images.make_wav", lambda _: b"")  # Half an hour of sound.
    for name in PUPILS:
        character = Character(name, ["Hi"], [Pair(f"{n:k>32}", "r" * 72) for n in range(pairs)])
        (tmp_path / f"{name}.toml").write_text(to_toml(character))
    files = [str(tmp_path / f"{name}.toml") for name in PUPILS]
    result = CliRunner().invoke(
        main, ["build", "--out", str(tmp_path), "--no-samples", "--character", *files]
    )
    assert result.exit_code == 0, result.output
    said = dict(re.findall(r"^(\S+\.ssd): (.*)", result.stdout, re.MULTILINE))
    assert set(said) == {path.name for path in tmp_path.glob("*.ssd")}

    for kind in ("talkback", "talkback-40t", "talkback-tube", "talkback-tube-40t"):
        discs = [name for name in said if re.fullmatch(rf"{kind}(-\d)?\.ssd", name)]
        assert len(discs) > 1
        assert ", ".join(said[name] for name in discs).split(", ") == PUPILS
        for name in discs:
            image = (tmp_path / name).read_bytes()
            characters = [file for file in read_disc(image) if bbc_form.is_character(file.data)]
            assert ", ".join(file.name for file in characters) == said[name]
            assert {"!BOOT", "TALKBAK"} < {file.name for file in read_disc(image) if file.locked}
            spare = BbcFile("SPARE", characters[-1].data)
            assert spare in read_disc(add_files(image, [spare]))
    assert all(f"*{name}\0".encode() in (tmp_path / "talkback.uef").read_bytes() for name in PUPILS)
