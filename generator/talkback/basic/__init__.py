"""Turns BBC BASIC, in any of its forms, into a small tokenised program. See docs/generator.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from talkback.basic.compiler import Program, compile_program
    from talkback.basic.lines import SourceError
    from talkback.basic.linker import Linker
    from talkback.basic.source_map import SourceMap

__all__ = ["Linker", "Program", "SourceError", "SourceMap", "compile_program"]
_MODULES = {"Linker": "linker", "SourceError": "lines", "SourceMap": "source_map"}


def __getattr__(name: str) -> Any:
    """The reply engine needs only `chance`, and a browser takes seconds to import the whole compiler."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'compiler')}"), name)
