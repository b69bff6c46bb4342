"""Talkback's own programs, kernel, budget, cast and images."""

from talkback.build.directory import write_images
from talkback.build.programs import BuiltProgram, build_program
from talkback.build.symbols import BUILDS

__all__ = ["BUILDS", "BuiltProgram", "build_program", "write_images"]
