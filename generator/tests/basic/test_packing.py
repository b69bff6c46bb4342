import re

from talkback.basic.crunch.packing import DICTIONARY_OFFSET, FIRST_CODE

TEXTS = [
    f"Press {word} to choose character {n}, then press RETURN" for n in range(3) for word in ("A", "SPACE")
]
SOURCE = "".join(f'A$=~"{text}"|' for text in TEXTS) + 'A$="Press RETURN"'


def test_marked_strings_unpack_to_what_was_written(compile_text):
    data = compile_text(SOURCE).data
    line_end = data[3]
    dictionary = data[DICTIONARY_OFFSET:line_end]

    def unpack(codes):
        return "".join(
            chr(code) if code < FIRST_CODE else unpack(dictionary[2 * (code - FIRST_CODE) :][:2])
            for code in codes
        )

    *packed, plain = re.findall(b'="([^"]*)"', data[line_end:])
    assert [unpack(codes) for codes in packed] == TEXTS
    assert plain == b"Press RETURN"
    assert len(dictionary) + sum(map(len, packed)) < sum(map(len, TEXTS)) / 2
    assert 0x8B not in data


def test_no_crunch_leaves_them_as_written(listing):
    assert listing(SOURCE, crunch=False).startswith(f'1A$="{TEXTS[0]}"|')


def test_a_program_that_reads_its_dictionary_from_page_is_still_crunched(compile_text):
    program = compile_text(f"{SOURCE}|dictionary=PAGE+{DICTIONARY_OFFSET}|PRINT ?dictionary;A$")
    assert program.notes == () and b"dictionary" not in program.data
    assert program.data[:DICTIONARY_OFFSET] == compile_text(SOURCE).data[:DICTIONARY_OFFSET]
