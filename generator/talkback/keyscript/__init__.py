"""Keypress scripts: reading them, running them, and reporting or accepting what they see."""

from talkback.keyscript.parser import Script, read_script
from talkback.keyscript.runner import Result, run_script
from talkback.keyscript.runs import Run
from talkback.keyscript.source import ScriptError
from talkback.keyscript.update import update_blocks

__all__ = ["Result", "Run", "Script", "ScriptError", "read_script", "run_script", "update_blocks"]
