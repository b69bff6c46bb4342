"""A view into the heap and the stacks of whatever BASIC is running."""

# BASIC's own workspace, which is the same in versions I, II and IV.
_LOMEM, _HEAP_TOP, _STACK, _HIMEM = 0x00, 0x02, 0x04, 0x06
_LOOP_DEPTHS = 0x24  # REPEAT, GOSUB and FOR, a byte each.
_VARIABLE_LISTS = 0x400


class RunningBasic:
    def __init__(self, bbc):
        self.bbc = bbc

    @property
    def himem(self):
        return self.bbc.peek_word(_HIMEM)

    @property
    def heap_top(self):
        return self.bbc.peek_word(_HEAP_TOP)

    @property
    def heap_used(self):
        return self.heap_top - self.bbc.peek_word(_LOMEM)

    @property
    def deepest_stack(self):
        """Since `bbc.watch_stack()`."""
        return self.himem - self.bbc.lowest_stack

    @property
    def stack_used(self):
        """Each PROC call copies the 6502's stack on to BASIC's, so a leak in either shows here."""
        return self.himem - self.bbc.peek_word(_STACK)

    @property
    def open_loops(self):
        return dict(zip(("REPEAT", "GOSUB", "FOR"), self.bbc.peek(_LOOP_DEPTHS, 3), strict=True))

    @property
    def basic_state(self):
        return {"heap": self.heap_used, "stack": self.stack_used, **self.open_loops}

    @property
    def string_space(self):
        """The bytes that BASIC has set aside for the text of all its string variables."""
        total = 0
        for initial in range(ord("A"), ord("z") + 1):
            entry = self.bbc.peek_word(_VARIABLE_LISTS + 2 * initial)
            while entry > 0xFF:
                name, _, value = self.bbc.peek(entry + 2, 40).partition(b"\0")
                total += value[2] if name.endswith(b"$") else 0
                entry = self.bbc.peek_word(entry)
        return total
