"""The two builds, and the constants that each gives to both BASIC and the kernel."""

from talkback.build import parts, relocation
from talkback.build.care_tables import care_symbols
from talkback.build.messages import FIRST_CODE, MOST_SHOWN
from talkback.character import limits
from talkback.character.books import layout as book_layout
from talkback.character.books.limits import MAX_CELL
from talkback.character.formats import layout
from talkback.host.errors import TalkbackError
from talkback.story import keys as story_keys
from talkback.story.compiler import layout as story_layout
from talkback.story.limits import MOST_MISSES

BUILDS = tuple(limits.PAIRS_IN_BUILD)


def base_symbols(build: str, tape: bool = False) -> dict[str, int]:
    if build not in BUILDS:
        raise TalkbackError(f"There is no build called {build!r}. The builds are {' and '.join(BUILDS)}.")
    tube = build == "tube"
    max_pairs = limits.PAIRS_IN_BUILD[build]
    shared = {
        name.lower(): value
        for module in (limits, layout, book_layout, story_layout, story_keys)
        for name, value in vars(module).items()
        if name.isupper() and isinstance(value, int)
    }
    return shared | {
        **care_symbols(),
        "signature": int.from_bytes(layout.SIGNATURE, "little"),
        "book_signature": int.from_bytes(book_layout.BOOK_SIGNATURE, "little"),
        "story_signature": int.from_bytes(story_layout.STORY_SIGNATURE, "little"),
        "progress_signature": int.from_bytes(story_layout.PROGRESS_SIGNATURE, "little"),
        **{f"cell_{name}": place for name, place in story_layout.CELLS.items()},
        "most_misses": MOST_MISSES,
        "max_cell": MAX_CELL,
        "first_packed": FIRST_CODE,
        **{f"{part}_part": number for number, part in enumerate(parts.PARTS, 1)},
        "skip_distance": relocation.SKIP,
        "at_routines": parts.AT_ROUTINES,
        "part_header_size": parts.HEADER_SIZE,
        "most_shown": MOST_SHOWN,
        "tape": int(tape),
        "comforts": int(not tape),
        "tube": int(tube),
        "max_pairs": max_pairs,
        "full_size": layout.full_size(max_pairs),
        "memory_top": 0x8000 if tube else 0x7C00,
    }
