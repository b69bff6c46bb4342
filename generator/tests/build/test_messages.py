import random

import pytest

from talkback.basic import Linker, SourceError, compile_program
from talkback.build.messages import COLUMNS, pack_messages, unpacked

TYPABLE = bytes(range(32, 136))  # The colours too.


def random_messages(seed, count):
    chance = random.Random(seed)
    words = ["".join(chance.choices('aeiost "\x83', k=chance.randint(1, 12))) for _ in range(count)]
    return tuple(" ".join(chance.choices(words, k=chance.randint(0, 8))) for _ in range(count))


@pytest.mark.parametrize("texts", [(), ("",), ("a" * 190,), *(random_messages(n, n) for n in (3, 40, 150))])
def test_messages_unpack_to_what_was_written_and_nothing_else_is_a_code(texts):
    packed, columns = pack_messages(texts, ("ui/file.bas",) * len(texts))
    codes = [text.encode("latin-1") for text in packed]
    assert [unpacked(each, columns).decode("latin-1") for each in codes] == list(texts)
    assert unpacked(TYPABLE, columns) == TYPABLE
    assert not set(b"".join(codes)) & set(b"\0\r\x8b")
    assert [text.count('"') for text in packed] == [text.count('"') for text in texts]
    assert len(columns) == COLUMNS and len(columns[0]) == len(columns[1])
    assert sum(map(len, (*codes, *columns))) <= 0.8 * sum(map(len, texts))


def test_a_control_code_in_a_message_is_refused():
    with pytest.raises(SourceError, match="control code"):
        pack_messages(("Beep\7",), ("ui/file.bas",))


def test_a_line_that_list_shows_is_not_packed(tmp_path):
    text = '~"again and again and again"'
    (tmp_path / "main.bas").write_text(f"A$={text}+FNmore(1)\nEND\nDEF FNmore(n)={text}")
    program = compile_program(tmp_path / "main.bas", linker=Linker(pack_messages))
    assert program.data.count(b"again and again and again") == 1
    assert program.data[:3] == b"\r\0\1" and any(program.dictionary)
