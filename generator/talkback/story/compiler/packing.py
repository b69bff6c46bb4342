"""Packs a story's text, so that a room takes fewer reads of the disc."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from talkback.story.compiler import layout

_SAMPLE_SIZE = 20_000
_DEEPEST = 6  # Pairs within pairs. The BBC keeps its place in each on the stack.
_END = "\0"


def packed(texts: Sequence[str]) -> tuple[bytes, list[bytes]]:
    """The dictionary, and each text with its ending. The commonest pair becomes a code, again and again."""
    whole = "".join(text.replace("£", "`") + _END for text in texts)
    sample = _END.join(whole.split(_END)[:: 1 + len(whole) // _SAMPLE_SIZE])[: 2 * _SAMPLE_SIZE]
    depths = Counter({_END: _DEEPEST})
    pairs = []
    for code in map(chr, range(layout.FIRST_PAIR, 256)):
        counts = Counter(pairwise(sample))
        usable = (pair for pair, _ in counts.most_common() if max(depths[each] for each in pair) < _DEEPEST)
        pairs.append("".join(next(usable, "\x7f\x7f")))  # No text has that pair.
        depths[code] = 1 + max(depths[each] for each in pairs[-1])
        sample, whole = sample.replace(pairs[-1], code), whole.replace(pairs[-1], code)
    dictionary = "".join(pair[half] for half in (0, 1) for pair in pairs)
    return dictionary.encode("latin-1"), [each + b"\0" for each in whole.encode("latin-1").split(b"\0")[:-1]]
