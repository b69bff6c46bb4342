"""What the benchmark measures. Each function yields rows for one build."""

from dataclasses import dataclass

from bench import stories as story_times
from bench import worst_cases
from bench.books import look_ups, plain_search, six_pairs
from bench.engines import SEED, time_baseline
from bench.stopwatch import Timing
from support import workloads
from support.long_characters import fullest_character
from talkback.character import limits
from talkback.character.care import needs_care
from talkback.character.engine.dialogue import Dialogue

_GLANCE_SECONDS = 0.001
_COPY, _LEFT_ARROW, _RIGHT_ARROW = b"\x8b", b"\x8c", b"\x8d"
_LEAST_GAIN = 25
_SAMPLES = (
    "astro",
    "bomb",
    "eliza",
    "doctor",
    "cave",
    "innkeep",
    *(f"library/{name}" for name in ("sums", "quiz", "shop", "pal")),
)
# Each page, from the one before it. None is ESCAPE.
_PAGES = (
    ("Create/alter", "1"), ("Keywords/Responses", "3"), ("the list", "L"), ("", "\r"), ("Starters", "1"),
    ("Choice, by ESCAPE", None), ("Load", "2"), ("", None), ("Drop", "3"), ("", None),
    ("Save", "4"), ("", None), ("Dialogue", "5"),
)  # fmt: skip


@dataclass(frozen=True)
class Row:
    title: str
    timing: Timing
    target: int | None = None  # In milliseconds.
    baseline: Timing | None = None
    least_gain: int = 0
    note: str = ""

    @property
    def gain(self):
        return self.baseline.cycles / self.timing.cycles

    @property
    def is_missed(self):
        too_slow = self.target is not None and self.timing.milliseconds > self.target
        return too_slow or (self.least_gain > 0 and self.gain < self.least_gain)


def replies(game):
    """The last line of each is the one timed."""
    pairs = game.max_pairs
    usual, stem = workloads.everyday(pairs), workloads.STEM_LINE
    for title, character, lines, target, least_gain in (
        ("stem last in a full list", usual, [stem], 20, _LEAST_GAIN),
        ("nothing matches either line", usual, workloads.UNKNOWN_LINES, 25, 0),
        (
            "long Keywords that nearly match",
            workloads.near_misses(pairs),
            [workloads.NEAR_MISS_LINE] * 2,
            250,
            0,
        ),
        (
            "the same, all wrong next to last",
            workloads.near_misses(pairs, wrong_at=[limits.MAX_KEYWORD - 2]),
            [workloads.NEAR_MISS_LINE] * 2,
            150,
            0,
        ),
        ("42 Responses to one stem", workloads.one_stem(42), [workloads.LONG_STEM_LINE] * 2, 250, 0),
        ("plain: rows of dots", workloads.rows_of_dots(pairs), [workloads.DOTS] * 2, 1000, 0),
    ):
        ours, baseline = game.time_replies(character, lines), time_baseline(game.build, character, lines)
        yield Row(title, ours[-1], target, baseline[-1], least_gain)


def worst(game):
    pairs, character = game.max_pairs, workloads.endless_groups(game.max_pairs)
    dots, swapped, you = worst_cases.DOTS_AND_LETTERS, worst_cases.SWAPPED_WORDS, worst_cases.YOU_AND_YOU
    for title, worst_case, lines, target in (
        ("plain: a near miss at every place", worst_cases.restless_guard(pairs), [dots] * 2, 1000),
        ("plain: every stem repeats the last reply", worst_cases.stale_stems(pairs), [swapped] * 2, 1000),
        ("scripted: one group against dots", character, [workloads.DOTS], 5000),
        ("scripted: a list full of groups", worst_cases.many_groups(pairs), [dots], 5000),
        ("scripted: remarks full of tails", worst_cases.all_tails(pairs), [you], 5000),
        ("scripted: remarks full of memories", worst_cases.all_memories(pairs), [you], 5000),
        ("more marks: sums, passed on eight times", worst_cases.endless_passing(pairs), [you], None),
        ("more marks: one Keyword's retries", worst_cases.retried_groups(), [dots], None),
    ):
        yield Row(title, game.time_replies(worst_case, lines)[-1], target)
    with game.start() as (stage, stopwatch):
        stage.cast(character)
        stage.talk_to("A", SEED, printing=False)
        stage.bbc.feed(workloads.DOTS)
        stage.bbc.queue_keys("\r")
        stage.bbc.run_for(0.5)
        yield Row("ESCAPE from the group against dots", stopwatch.time(lambda: _escape(stage.bbc)))


def samples(game):
    for name in _SAMPLES:
        character = workloads.sample(name)
        if len(character.pairs) > game.max_pairs:
            continue
        character, lines = workloads.with_full_memories(character), workloads.long_lines_for(character)
        lines += workloads.with_slips(lines[::3]) * character.forgiving
        lines = [line for line in lines if not needs_care(line)]  # No character hears those.
        dialogue = Dialogue(character, seed=SEED)
        slips = ["forgiving a slip" in str(dialogue.reply_to(line).reasons) for line in lines]
        timed = list(zip(game.time_replies(character, lines), lines, slips, strict=True))
        for kind, slipped, target in (("reply", False, 100), ("slip", True, 200)):
            if alike := [(timing, line) for timing, line, slip in timed if slip == slipped]:
                timing, line = max(alike, key=lambda each: each[0].cycles)
                yield Row(
                    f"slowest {kind} of {character.name}", timing, target, note=f"of {len(alike)}, to: {line}"
                )


def screen(game):
    character = workloads.everyday(game.max_pairs)
    reply = str(Dialogue(character, seed=SEED).reply_to(workloads.STEM_LINE))
    with game.start() as (stage, stopwatch):
        bbc = stage.bbc
        stage.cast(character, workloads.sample("bomb"))
        # These two have pushed the editor and the list out, so that they could talk with the disc out.
        yield Row("the first Create/alter, with its fetch", stopwatch.time(lambda: bbc.feed("1")))
        bbc.feed("3")
        yield Row("the first list, with its fetch", stopwatch.time(lambda: bbc.feed("L")))
        stage.escape()
        for title, key in _PAGES:
            timing = stopwatch.time(lambda key=key: bbc.feed(key) if key else _escape(bbc))
            if title:
                yield Row(f"a key to a page: {title}", timing, 300)
        bbc.press("ESCAPE")
        stage.talk_to("A", SEED, printing=False)
        bbc.feed(workloads.STEM_LINE)
        bbc.queue_keys("\r")
        yield Row(
            "RETURN to the reply's last letter", stopwatch.time(lambda: _run_until_shown(bbc, reply)), 200
        )


def editing(game):
    with game.start() as (stage, stopwatch):
        bbc = stage.bbc
        stage.cast(workloads.one_short_of_full(game.max_pairs))
        bbc.feed("136" + "k" * limits.MAX_KEYWORD + "\r" + "R" * limits.MAX_RESPONSE)
        bbc.queue_keys("\r")
        drawn = stopwatch.time(lambda: bbc.run_until_address(stage.symbols["seal"]))
        sealed = stopwatch.time(bbc.wait_for_input)
        assert f"Pair 1 of {game.max_pairs}" in bbc.screen
        yield Row("inserting at the top: page finished", drawn, 200)
        total = Timing(drawn.cycles + sealed.cycles, drawn.by_routine + sealed.by_routine)
        yield Row("inserting at the top: next key read", total)
        steps = [stopwatch.time(lambda: bbc.feed(_RIGHT_ARROW)) for _ in range(game.max_pairs - 1)]
        assert f"Pair {game.max_pairs} of" in bbc.screen
        yield Row("an arrow to the next pair, slowest", max(steps, key=lambda step: step.cycles), 100)
        listing = stopwatch.time(lambda: bbc.feed("L"))
        if "too full for the list" in bbc.screen:
            bbc.feed(" ")
        else:
            yield Row("L to the last page of that list", listing)
            bbc.feed("\r")
        bbc.feed(b"4\r" + _COPY + _LEFT_ARROW * 36)
        assert "then RETURN" in bbc.screen
        yield Row("a key in the middle of a full field", stopwatch.time(lambda: bbc.feed(b"\x7f")), 50)
        bbc.feed("\r")
        yield Row("deleting the last pair", stopwatch.time(lambda: bbc.feed("5")))
        assert f"of {game.max_pairs - 1}" in bbc.screen
        yield Row("U to bring it back", stopwatch.time(lambda: bbc.feed("U")))
        assert f"of {game.max_pairs}" in bbc.screen


def disc(game):
    with game.start() as (stage, stopwatch):
        bbc = stage.bbc
        bbc.power_cycle()
        bbc.wait_for_input()
        drawn = stopwatch.time(lambda: _boot_until_drawn(bbc))
        rest = stopwatch.time(bbc.wait_for_input)
        yield Row("SHIFT+BREAK to the Choice page", drawn, 6000 if game.build == "tube" else 4500)
        total = Timing(drawn.cycles + rest.cycles, drawn.by_routine + rest.by_routine)
        yield Row("the same, until a key is read", total)
        bbc.feed("2AASTRO")
        yield Row("loading ASTRO, drive spinning", stopwatch.time(lambda: bbc.feed("\r")), 2000)
        assert "A: ASTRO" in bbc.screen
        stage.cast(*(fullest_character(name, game.max_pairs) for name in ("FIRST", "SECOND")))
        bbc.feed("521\r")
        yield Row("full characters: fetching talk", stopwatch.time(lambda: bbc.feed("N")), 2000)
        assert "editor" not in stage.parts_in_memory
        stage.escape()
        yield Row("the same: fetching setup and the editor", stopwatch.time(lambda: bbc.feed("1")), 2000)


def books(game):
    plain = plain_search(game.build)
    for title, timings in (*look_ups(game).items(), *six_pairs(game)):
        in_order = sorted(timings, key=lambda timing: timing.cycles)
        target = 3000 if "from rest" in title else 1500 if "..." in title else 2000
        if len(in_order) > 1:
            yield Row(f"{title}: median", in_order[len(in_order) // 2], target, plain)
        yield Row(f"{title}: slowest", in_order[-1], target, plain)


def _boot_until_drawn(bbc):
    """The talk part is loaded after the page's last line has been drawn."""
    bbc.press_break("SHIFT")
    _run_until_shown(bbc, "Character B: (nobody)", glance=0.01)


def stories(game):
    for kind, play in (("room", story_times.in_an_adventure), ("topic", story_times.with_a_companion)):
        small, big = (play(game, size) for size in story_times.SIZES)
        for size, (within, spinning, resting) in zip(story_times.SIZES, (small, big), strict=True):
            title = f"{size} {kind}s"
            yield Row(f"{title}: slowest reply within one", story_times.slowest(within), 100)
            yield Row(f"{title}: of that, the disc", story_times.disc_time(within), 0)
            yield Row(f"{title}: slowest change, spinning", story_times.slowest(spinning), 1500)
            yield Row(f"{title}: slowest change, from rest", story_times.slowest(resting), 2500)
        usual = story_times.mean(small[1])
        yield Row(f"{story_times.SIZES[0]} {kind}s: mean change", usual)
        yield Row(f"{title}: mean change", story_times.mean(big[1]), round(1.25 * usual.milliseconds))
    for name in ("tuesday", "buddy"):
        replies, turns = story_times.playing(game, name)
        yield Row(f"{name.upper()}: slowest of {len(replies)}, no disc", story_times.slowest(replies), 100)
        yield Row(f"{name.upper()}: mean of {len(turns)} with the disc", story_times.mean(turns), 1500)
        yield Row(f"{name.upper()}: slowest of those", story_times.slowest(turns))
    yield Row("compiling 250 rooms, on this computer", story_times.compiling(), 3000)


def _escape(bbc):
    bbc.hold("ESCAPE")
    bbc.release("ESCAPE")
    bbc.wait_for_input()


def _run_until_shown(bbc, text, glance=_GLANCE_SECONDS):
    deadline = bbc.seconds + bbc.limit
    while text not in bbc.screen:
        assert bbc.seconds < deadline, f"{text!r} never appeared"
        bbc.run_for(glance)


GROUPS = {group.__name__: group for group in (replies, worst, samples, screen, editing, disc, books, stories)}
