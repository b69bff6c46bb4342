"""What must be true whenever the program waits for a key."""

from endurance.monkey import is_saying_why
from talkback.keyscript.story_examples import MORE

TITLES = {
    "Talkback Choice page",
    "Create/alter",
    "Keywords/Responses",
    "Starters",
    "Load a character",
    "Drop a character",
    "Save a character",
    "Save",
    "Dialogue",
    "Please wait",
    "Demonstration",
    "Problem",
}
RULE = "⠒" * 39


def check_screen(screen):
    """Nothing has scrolled, spilt or been left behind in the frame that every page has."""
    lines = [line.strip() for line in screen.lines]
    assert screen.is_mode_7
    assert lines[0] in TITLES and lines[1] == lines[0] and screen.lower_halves == {1}, "The title is broken"
    rules = [row for row, line in enumerate(lines) if "⠒" in line]
    assert rules == [18] and lines[rules[0]] == RULE, "The rule is broken"
    assert any(lines[rules[0] + 1 : 24]), "The foot is empty"
    last = "Press 1 to 6, or D" if "Choice" in lines[0] else "Press ESCAPE for Choice page"
    assert lines[24] in (last, last + " ^ Why?" * (lines[0] == "Dialogue")), "The bottom row is broken"
    typing = lines[rules[0] + 1].endswith(", then RETURN") and not is_saying_why(screen)
    is_pausing = MORE in screen  # The prompt stays, below a long reply.
    assert screen.cursor_visible == (typing and not is_pausing), "The cursor is wrong"
    if screen.cursor_visible:
        assert rules[0] < screen.cursor[1] < 24, "The cursor has left the foot"


def check_budget(program):
    """The heap and the stack keep to what the build has allowed for each."""
    symbols = program.symbols
    assert program.string_space <= symbols["string_room"]
    assert program.heap_top <= program.himem - symbols["stack_room"]
    assert program.deepest_stack <= symbols["stack_room"]
