"""Times `talkback check A B` on the heaviest characters that we can construct."""

import tempfile
import time
from pathlib import Path

from support.heavy_characters import HEAVY
from talkback.character.check.report import check_file
from talkback.character.check.together import check_together
from talkback.character.formats.toml_form import to_toml

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for heavy in HEAVY:
            paths = [Path(folder, f"{name}.toml") for name in "AB"]
            for path in paths:
                path.write_text(to_toml(heavy(path.stem)), encoding="utf-8")
            started = time.process_time()
            together = check_together(*map(check_file, paths))
            seconds = time.process_time() - started
            print(f"{heavy.__name__:24}{seconds:5.1f} s {together.lines_rehearsed:6} lines rehearsed")
