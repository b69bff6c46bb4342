"""Presses keys at random, leaning towards those that lead deeper into the page on the screen."""

import random
from collections import Counter

# Buffer codes: control keys other than ESCAPE and RETURN, function keys, COPY and the arrows.
ODD_KEYS = bytes(code for code in [*range(32), *range(0x80, 0xB0)] if code not in (13, 27))
PRINTABLE = bytes(range(32, 127))
COPY, LEFT, RIGHT, DOWN, UP, DELETE = (bytes([code]) for code in [*range(0x8B, 0x90), 0x7F])
ARROWS = LEFT + RIGHT + DOWN + UP

WORDS = ["I", "you", "are", "am", "my", "me", "I was", "can you", "boat", "hi", "like", "I'm", "?", ".", "`5"]
NAMES = ["AL", "BO", "Cy", "ASTRO", "TALKBAK", "x1", "9", "LONGEST"]
FILES = ["AL", "BO", "CY", "ASTRO", "bomb", "ELIZA", "INNKEEP", "CAVE", "DOCTOR", "HELEN", "PRINTCH"]
FULL_FILES = ["FULL", "FULLER"]
KEYWORD_MARKS = [">", "@start ", "@a ", "+b ", "-b ", "#g", "=g", "/", "&", "*", " ", "@any "]
RESPONSE_MARKS = ["!", "*", "@a", "@start", "+b", "-b", "-all", "=c", "=d", "$c", "$you", "&", "/", "#g"]

# The first of these to be on the screen decides. A key that is listed twice is twice as likely.
MENUS = {
    "Press SPACE BAR": b" ",
    "Print the dialogue?": b"NNny",
    "(Y/N)": b"YYyn",
    "A or B?": b"ABab",
    "Which Starter?": b"11234",
    "Who speaks first?": b"12",
    "Who is to talk?": b"11123",
    "Put it there": LEFT * 2 + RIGHT * 2 + b"\r",
    "Look through": b"1233333444556677LlUuT" + LEFT * 2 + RIGHT * 3,
    "an earlier Keyword hides": ARROWS + b"0123bi?\r\r\r\r",
    "Add a Starter": b"11223333455UT",
    "Plain or scripted": b"111222333333445555678",
    "Join in": b"3333311" + LEFT + RIGHT + UP * 2 + b"2",
    "End the program": b"1111122223445555556D",
}
# What to type, and the field's limit.
FIELDS = {
    "Type the Keyword": (WORDS + KEYWORD_MARKS, 32),
    "Type the Response": (WORDS + RESPONSE_MARKS, 72),
    "Type a line about it": (WORDS, 72),
    "Type the Starter": (WORDS + RESPONSE_MARKS, 72),
    "type a line": (WORDS + ["drink", "my favourite is", "gossip", "take", "north", "stupid"], 144),
    "Type your name": (WORDS, 12),
    "Type the name": (NAMES, 7),
    "Type the file name": (FILES + FULL_FILES * 3, 7),
}
ENDED = "rejoins with the characters"
RESCUE = b"OLD\rGOTO 100\r"
WHY = "SPACE goes on"
MORE = "Press a key"  # In a story's long reply, or after a care answer in Join in.


def is_saying_why(screen):
    """An explanation stays on the screen, so only the last thing there, with no cursor, is waiting."""
    body = " ".join(screen.lines[2:18]).split()
    return " ".join(body).endswith(WHY + ".") and not screen.cursor_visible


class Monkey:
    def __init__(self, bbc, seed, menus=MENUS, fields=FIELDS):
        self.bbc, self.chance = bbc, random.Random(seed)
        self.menus, self.fields = menus, fields
        self.keys = 0
        self.seen = Counter()
        self.history = []
        self.last_key = b""

    def goes_on(self, keys, wanted):
        """Any change to the program sends the keys another way, so it takes more if something is unseen."""
        return self.keys < keys * (1 if all(self.seen[each] for each in wanted) else 3)

    def act(self):
        """Answers with one key on a menu, or one line in a field. Gives the prompt that it answered."""
        words = " ".join(self.bbc.screen.text.split())
        prompt = next(
            (prompt for prompt in [ENDED, MORE, *self.fields, *self.menus] if prompt in words), None
        )
        prompt = WHY if is_saying_why(self.bbc.screen) else prompt
        assert prompt, "The screen asks for nothing that the monkey knows"
        self.seen[prompt] += 1
        roll = self.chance.random()
        if prompt == ENDED:
            self._feed(b"GOTO 100\r")
        elif roll < 0.004:
            self._break_and_rejoin()
        elif roll < 0.04:
            self._escape()
            assert "End the program" in self.bbc.screen, "ESCAPE did not lead to the Choice page"
        elif prompt == WHY:
            self._feed(self._menu_key(COPY * 3 + UP + b"  a1"))
        elif prompt == "type a line" and roll < 0.15:
            self._feed(b"so" + UP)
        elif prompt == "Join in" and roll < 0.6:
            self.history.append("next")
            self.bbc.skip_pause()
        else:
            if prompt in self.fields:
                keys = self._line(*self.fields[prompt])
            else:
                keys = self._menu_key(b" \r1" if prompt == MORE else self.menus[prompt])
            self.last_key = keys[-1:]
            # ESCAPE after the program has ended would only be BASIC's.
            if roll > 0.94 and keys != b"6":
                self._interrupt(keys)
            else:
                self._feed(keys)
        return prompt

    def _menu_key(self, likely):
        return bytes([self.chance.choice(likely if self.chance.random() < 0.9 else PRINTABLE + ODD_KEYS)])

    def _line(self, words, limit):
        chance = self.chance
        style = chance.choices(["words", "long", "noise", "rub out", "nothing", "mend"], [14, 1, 1, 2, 1, 3])[
            0
        ]
        if style in ("noise", "mend"):
            # Up, then COPY, would leave a dialogue, and the rest would be pressed on some other page.
            keys = PRINTABLE + ODD_KEYS if style == "noise" else b"ab c" + COPY + DOWN + LEFT * 6 + RIGHT * 2
            keys = (keys + DELETE * (len(keys) // 12)).replace(UP, b"" if limit == 144 else UP)
            return bytes(chance.choices(keys, k=chance.randrange(limit))) + b"\r"
        count = {"long": limit // 2, "nothing": 0}.get(style, 1 if limit == 7 else chance.randint(1, 4))
        line = " ".join(chance.choices(words, k=count)).encode()[: limit + 3]
        # A field that was refused is still there, so it has to be rubbed out sometimes.
        return (COPY + DELETE * min(limit, 40) if style == "rub out" else b"") + line + b"\r"

    def _feed(self, keys):
        self.history.append(keys)
        self.keys += len(keys)
        self.bbc.feed(keys)

    def _escape(self):
        self.history.append("ESCAPE")
        self.keys += 1
        self.bbc.press("ESCAPE", wait=False)
        self.bbc.wait_for_input()

    def _interrupt(self, keys):
        """ESCAPE while the last key is being acted on: from a few milliseconds to a disc's few seconds."""
        self._feed(keys[:-1])
        delay = 0.002 * 1000 ** self.chance.random()
        self.history.append(f"{keys[-1:]} for {delay:.4f} s")
        self.keys += 1
        self.bbc.queue_keys(keys[-1:])
        if not self.bbc.try_wait_for_input(delay):
            self.seen["ESCAPE while busy"] += 1
        self._escape()

    def _break_and_rejoin(self):
        self.history.append("BREAK")
        self.seen["BREAK"] += 1
        self.bbc.press_break()
        self._feed(RESCUE)
