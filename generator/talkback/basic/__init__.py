"""Turns BBC BASIC, in any of its forms, into a small tokenised program. See docs/generator.md."""

from talkback.basic.compiler import Program, compile_program
from talkback.basic.lines import SourceError
from talkback.basic.linker import Linker
from talkback.basic.source_map import SourceMap

__all__ = ["Linker", "Program", "SourceError", "SourceMap", "compile_program"]
