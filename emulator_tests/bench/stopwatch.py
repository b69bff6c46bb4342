"""Times a running program in emulated cycles, and says which routines took them."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass

from talkback.emulator import CYCLES_PER_SECOND

_BASIC_PAGE = 0x18
_LONGEST_SECONDS = 600


@dataclass(frozen=True)
class Timing:
    cycles: int
    by_routine: Counter

    @property
    def milliseconds(self):
        return 1000 * self.cycles / CYCLES_PER_SECOND


def page_of(bbc):
    return bbc.peek(_BASIC_PAGE)[0] << 8


class Stopwatch:
    def __init__(self, bbc, source_maps, kernel_labels=None):
        """`source_maps` are by the address that their offsets count from."""
        self.bbc = bbc
        self._routines = {
            name: range(start + routine.offset, start + routine.end)
            for start, source_map in source_maps.items()
            for name, routine in source_map.routines.items()
        }
        names = {0: "OS and filing system", page_of(bbc): "main program"}
        names |= {text.stop: names[0] for text in self._routines.values()}
        names |= {text.start: name for name, text in self._routines.items()}
        if kernel_labels:
            names |= {address: name for name, address in kernel_labels.items()}
            names[kernel_labels["kernel_end"]] = names[0]
        self._starts, self._names = zip(*sorted(names.items()), strict=True)

    def time(self, action):
        self.bbc.start_profile()
        action()
        by_routine = Counter()
        for address, cycles in self.bbc.stop_profile().items():
            by_routine[self._names[bisect_right(self._starts, address) - 1]] += cycles
        return Timing(by_routine.total(), by_routine)

    def run_to(self, name):
        self.bbc.run_until_statement(self._routines[name], _LONGEST_SECONDS)

    def time_reply(self, line):
        """From the first statement of PROCchoose_reply until it has returned."""
        self.bbc.feed(line)
        self.bbc.queue_keys("\r")
        self.run_to("PROCchoose_reply")
        timing = self.time(lambda: self.run_to("PROCcharacter_speaks"))
        self.bbc.wait_for_input()
        return timing
