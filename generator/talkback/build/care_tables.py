"""Turns the care check's words, phrases and helpline into the tables that kernel/talk/care/care.asm reads."""

from collections.abc import Iterable
from itertools import accumulate

from talkback.character.care import answer, listening
from talkback.host.errors import TalkbackError

# Each kind that a phrase names takes a byte: its number, and these flags.
_KIND_BITS = 0x1F
_AFTER_GAP = 0x20
_OR_NEXT = 0x40
_ENDS_PHRASE = 0x80
_LONGEST_TABLE = 254

# For BASIC, which can pack it.
CARE_TEXT = {
    "serious_answer": f"{answer.SPEAKER}: {answer.BEFORE_HELPLINE}",
    "sad_answer": f"{answer.SPEAKER}: {answer.SAD_ANSWER}",
}


def care_symbols() -> dict[str, int]:
    return {
        "sad_concern": listening.Concern.SAD.value,
        "serious_concern": listening.Concern.SERIOUS.value,
        "care_word_count": len(listening.WORDS),
        "play_size": len(_encode(listening.PLAY)),
        "phrases_size": len(_encode(listening.PLAY + listening.SERIOUS)),
        "kind_bits": _KIND_BITS,
        "filler_kind": listening.FILLER,
        "first_stop_kind": listening.FIRST_STOP,
        "end_kind": listening.END,
        "crc_seed": listening.CRC_SEED,
        "stem_length": listening.STEM_LENGTH,
        "ending_letter_count": len(listening.ENDING_LETTERS),
        "longest_phrase": listening.LONGEST_PHRASE,
    }


def care_tables(helpline: str) -> dict[str, bytes]:
    codes = [listening.word_code(word) for word in listening.WORDS]
    kinds = list(listening.WORDS.values())
    tables = {
        "care_codes_low": bytes(code & 0xFF for code in codes),
        "care_codes_high": bytes(code >> 8 for code in codes),
        "care_kind_ends": bytes(accumulate(map(kinds.count, range(listening.FILLER, listening.END)))),
        "care_phrases": _encode(listening.PLAY + listening.SERIOUS),
        "care_ending_letters": listening.ENDING_LETTERS.encode("ascii"),
        "care_helpline": f"{answer.checked_helpline(helpline)}.\r".encode("ascii"),
    }
    if listening.END > _KIND_BITS or max(map(len, tables.values())) > _LONGEST_TABLE:
        raise TalkbackError("care/phrases.py has more kinds, words or phrases than the kernel can count.")
    return tables


def _encode(phrases: Iterable[listening.Phrase]) -> bytes:
    table = bytearray()
    for phrase in phrases:
        for part in phrase:
            table.extend(kind | _OR_NEXT for kind in part.kinds[:-1])
            table.append(part.kinds[-1] | _AFTER_GAP * part.after_gap)
        table[-1] |= _ENDS_PHRASE
    return bytes(table)
