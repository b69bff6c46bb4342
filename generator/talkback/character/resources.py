"""Where the BBC sources and the sample characters are, in a checkout or in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

BASIC_SOURCE = _ROOT / "basic_src"
SAMPLES = _ROOT / "characters"
LIBRARY = SAMPLES / "library"
STORIES = SAMPLES / "stories"
DATA_NOTICE = LIBRARY / "NOTICE.txt"
