import pytest

KERNEL = """
.org core_code
.include "core.asm"
core_end:
once_end:
.org setup_code
.include "setup.asm"
setup_end:
.org editor_code
.include "editor.asm"
editor_end:
.org list_code
.include "list.asm"
list_end:
.org talk_code
.include "talk.asm"
talk_end:
.org ears_code
ears_end:
.org marks_code
marks_end:
.org books_code
books_end:
.data
.org core_end
.space buffer max_line+1
workspace_end:
"""
TALKBACK = """
#const string_room = 100
#const first_strings_room = 0
#const stack_room = 300
name$=""
VDU program_room;working_room;entry;
"""


@pytest.fixture
def sources(tmp_path):
    """A tiny stand-in for basic_src."""
    folder = tmp_path / "basic_src"
    (folder / "kernel").mkdir(parents=True)
    (folder / "kernel/kernel.asm").write_text(KERNEL)
    (folder / "kernel/core.asm").write_text("entry: lda buffer\n_hidden: rts\n")
    (folder / "kernel/setup.asm").write_text("")
    (folder / "kernel/list.asm").write_text("")
    (folder / "kernel/editor.asm").write_text("")
    (folder / "kernel/talk.asm").write_text("speak: jmp entry\n")
    for part in ("ears", "marks", "books"):
        (folder / f"kernel/{part}.asm").write_text("")
    (folder / "talkback.bas").write_text(TALKBACK)
    (folder / "printch.bas").write_text("PRINT kernel_stamp")
    return folder


@pytest.fixture
def character_file(tmp_path):
    def write(name, pairs=1, file=None):
        path = tmp_path / (file or f"{name.lower()}.toml")
        rows = ", ".join(f'["word{n} ", "Mine"]' for n in range(pairs))
        path.write_text(f'name = "{name}"\nstarters = ["Hello"]\npairs = [{rows}]\n')
        return path

    return write
