"""Times look-ups in the library's books, on the library disc's own layout, and a plain search of its rows."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from bench.engines import SEED
from bench.stopwatch import Timing
from support import workloads
from support.running_program import MODEL_FOR, disc_of
from talkback.basic import compile_program
from talkback.build.cast import library_cast
from talkback.build.sharing import files_for
from talkback.character.engine.dialogue import Dialogue
from talkback.character.model import Pair
from talkback.emulator import Machine
from talkback.media.bbc_file import BbcFile

_UNTIL_THE_DRIVE_STOPS = 10
_WORDS_ASKED_ABOUT = 12
SENTENCES = ["i like my hamster", "my dad can juggle", "yesterday after school we all went to see the otters"]

_TOPICS = ("capital", "people", "area", "big", "where", "flag")
# Six pairs that each name the book first, in each way that a Keyword can be written.
_SIX_PAIRS = {
    "#land&word": [f"#land&{topic}" for topic in _TOPICS],
    "#land * word": [f"#land * {topic}" for topic in _TOPICS],
    "two columns": [f"#land{column}&{topic}" for topic in _TOPICS[::2] for column in (".capital", "")],
}
LAND_SENTENCES = [
    "please can you tell me what colours are on the Peru flag",
    "I would like to know about France and what its flag is",
    "my aunt went to South Africa but I forget where it is",
    "do you know if Japan has more people than we have here",
    "we learned that Kenya has a capital with a very long name",
    "what is the capital of the place that my best friend likes",
    "yesterday after school we all went to see the otters at feeding",
    "is Lima a big city or is it only a small capital",
]


def asked_about(book):
    """Evenly spread through the table."""
    rows = [row for (column, key), row in book.index.items() if (column, (key,)) == ("word", row["word"])]
    return rows[:: len(rows) // _WORDS_ASKED_ABOUT]


def look_ups(game):
    """By title, each a list of timings."""
    words = workloads.sample("library/words")
    rows = asked_about(words.books[0])
    what = [f"what is a {row['word'][0]}" for row in rows]
    whether = [f"is a {row['word'][0]} a {kind}" for row in rows for kind in (row["kind"][0], "dog")]
    dialogue = Dialogue(words, seed=SEED)
    with game.start() as (stage, stopwatch):
        stage.bbc.insert_disc(disc_of(*files_for(stage.program_files, library_cast(print))))
        stage.load("A", "WORDS")
        stage.talk_to("A", SEED)

        def timed(line, rest=0):
            stage.bbc.run_for(rest)
            timing = stopwatch.time_reply(line)
            assert stage.bbc.printout.splitlines()[-1] == str(dialogue.reply_to(line)), line
            return timing

        return {
            "first look-up, from rest": [timed(what[0], _UNTIL_THE_DRIVE_STOPS)],
            "what is a ..., spinning": [timed(line) for line in what],
            "is a ... a ..., spinning": [timed(line) for line in whether],
            "a sentence, spinning": [timed(line) for line in SENTENCES],
            "what is a ..., from rest": [timed(line, _UNTIL_THE_DRIVE_STOPS) for line in what],
            "is a ... a ..., from rest": [timed(line, _UNTIL_THE_DRIVE_STOPS) for line in whether[:8]],
        }


def six_pairs(game):
    """By title, the timings of the sentences, with the book open and the drive spinning."""
    atlas = workloads.sample("library/atlas")
    lands = tuple(book for book in atlas.books if book.name == "lands")
    for title, keywords in _SIX_PAIRS.items():
        pairs = [Pair("=land", "<lands"), *(Pair(keyword, "$1.country: $1.capital") for keyword in keywords)]
        character = replace(atlas, pairs=pairs, books=lands)
        yield (
            f"six pairs, {title}",
            game.time_replies(character, ["Chad: flag, capital", *LAND_SENTENCES])[1:],
        )


def plain_search(build):
    """For the word in the middle of the file."""
    (book,) = workloads.sample("library/words").books
    rows = book.source.splitlines()
    data = b"".join(bytes([0, len(row)]) + row.encode()[::-1] for row in rows)
    program = compile_program(Path(__file__).with_name("plain_search.bas"))
    wanted = next(row for row in rows[len(rows) // 2 :] if ";" not in row.partition(",")[0])
    with Machine(MODEL_FOR[build], disc=disc_of(BbcFile("FIND", program.data), BbcFile("ROWS", data))) as bbc:
        bbc.feed('CHAIN "FIND"\r' + wanted.partition(",")[0])
        start = bbc.cycles
        bbc.feed("\r", limit=600)
        assert wanted[:30] in bbc.screen
        return Timing(bbc.cycles - start, Counter())
