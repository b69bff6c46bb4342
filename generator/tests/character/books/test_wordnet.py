"""`talkback wordnet`, on a small database of our own in WordNet's format."""

import pytest
from click.testing import CliRunner

from talkback.character.books.reader import read_book
from talkback.cli import main

# Each sense: its word, its lexicographer's file, its pointers and its gloss.
SENSES = {
    "noun": [
        ("entity", "03", [], "anything"),
        ("animal", "03", [("@", "entity")], "a living thing that moves"),
        ("dog", "05", [("@", "animal")], 'a beast that barks; "the dog ran off"'),
        ("collie", "05", [("@", "dog")], "=a dog, which herds sheep"),
        ("obscenity", "10", [], "a rude word"),
        ("fiddlesticks", "10", [(";u", "obscenity")], "nonsense"),
    ],
    "verb": [("dog", "38", [], "follow closely")],
    "adj": [("woolly(a)", "00", [], "like wool")],
}
LINE = 100


@pytest.fixture
def wordnet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dict").mkdir()
    for part, senses in SENSES.items():
        offsets = {word: f"{LINE * (place + 1):08}" for place, (word, *_) in enumerate(senses)}
        data, index = ["  1 WordNet 9.9 Copyright 2099 by A University."], ["  1 A licence"]
        for word, file, pointers, gloss in senses:
            links = "".join(f"{symbol} {offsets[to]} n 0000 " for symbol, to in pointers)
            data.append(f"{offsets[word]} {file} n 01 {word} 0 {len(pointers):03} {links}| {gloss}")
            met = 5 if (word, part) == ("dog", "noun") else 0
            index.append(f"{word.partition('(')[0]} n 1 1 @ 1 {met} {offsets[word]}")
        (tmp_path / f"dict/data.{part}").write_text("".join(f"{line:{LINE - 1}}\n" for line in data))
        (tmp_path / f"dict/index.{part}").write_text("\n".join(index))
    return tmp_path


def derive(*arguments):
    return CliRunner().invoke(main, ["wordnet", ".", "--out", "mine.csv", *arguments], catch_exceptions=False)


def test_the_words_asked_for_get_their_class_kinds_and_meaning(wordnet):
    (wordnet / "list.txt").write_bytes(
        "Collie\r\n\r\ndog\r\nwoolly\r\nfiddlesticks\r\nzzz\r\ndog\r\n".encode("utf-8-sig")
    )
    result = derive("--words", "list.txt")
    assert '"fiddlesticks" is left out: WordNet marks it as rude' in result.stderr
    assert '"zzz" is left out: WordNet does not have it' in result.stderr

    book = read_book(wordnet / "mine.csv")
    assert book.row_count == 3 and "WordNet 9.9 Copyright 2099 by A University." in book.source
    assert book.row_at("collie", 0)[0] == {
        "word": ("collie",),
        "class": ("noun",),
        "kind": ("dog", "animal"),
        "meaning": ("=a dog, which herds sheep",),
    }
    assert "\"'=a dog" in book.source
    assert book.row_at("dog", 0)[0]["class"] == ("noun", "verb")
    assert book.row_at("dog", 0)[0]["meaning"] == ("a beast that barks",)


def test_without_a_list_the_commonest_are_taken_and_no_file_is_replaced(wordnet):
    assert derive("--most", "1").exit_code == 0
    assert "already exists" in derive().stderr
    assert {key for column, key in read_book(wordnet / "mine.csv").index if column == "word"} == {"dog"}


@pytest.mark.parametrize(("name", "cause"), [("data.verb", "has no data.verb"), ("index.noun", "damaged")])
def test_a_missing_or_damaged_file_is_named(wordnet, name, cause):
    path = wordnet / "dict" / name
    path.unlink() if "no" in cause else path.write_text("dog n x\n")
    assert cause in derive().stderr and not (wordnet / "mine.csv").exists()
