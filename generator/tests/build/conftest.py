import pytest

from talkback.build.parts import PARTS

KERNEL = "".join(
    [
        '.org core_code\n.include "core.asm"\ncore_end:\nonce_end:\n',
        *(f'.org {part}_code\n.include "{part}.asm"\n{part}_end:\n' for part in PARTS),
        ".org sweep_code\nsweep_end:\n.org title_code\ntitle_end:\n",
        ".data\n.org core_end\n.space buffer max_line+1\nworkspace_end:\n",
    ]
)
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
    for part in PARTS:
        (folder / f"kernel/{part}.asm").write_text("speak: jmp entry\n" if part == "talk" else "")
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
