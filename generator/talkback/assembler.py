"""Runs the Ophis assembler in this process."""

import io
import os
from contextlib import redirect_stderr
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

import Ophis.Frontend
import Ophis.IR
import Ophis.Macro
import Ophis.Main

from talkback.host.errors import TalkbackError


def assemble(prelude: str, source: Path) -> tuple[bytes, dict[str, int]]:
    """The bytes, and every label and alias that does not start with an underscore."""
    with TemporaryDirectory() as folder:
        prelude_file, output, label_map = (Path(folder, name) for name in ("prelude", "output", "map"))
        prelude_file.write_text(prelude, encoding="ascii")
        _forget_last_run()
        Ophis.Frontend.pragma_modules.append(SimpleNamespace(pragmaSpace=_parse_space))
        arguments = ["-q", "--no-warn", "-o", output, "-m", label_map, prelude_file, source.resolve()]
        with redirect_stderr(io.StringIO()) as messages:
            try:
                failed = Ophis.Main.run_ophis([str(argument) for argument in arguments])
            except UnicodeDecodeError as error:
                raise TalkbackError(f"{source.name}, or a file it includes, is not text: {error}") from None
        if failed:
            report = messages.getvalue()
            for prefix in (source.resolve().parent, folder):
                report = report.replace(f"{prefix}{os.sep}", "")
            raise TalkbackError("\n".join(dict.fromkeys(report.splitlines()[:-1])))  # The last is a count.
        rows = (row.split("|") for row in label_map.read_text().splitlines())
        labels = {name.strip(): int(value.strip("$ "), 16) for value, name, *_ in rows}
        return output.read_bytes(), {name: value for name, value in labels.items() if name[0] not in "_*"}


def _forget_last_run() -> None:
    """Ophis keeps these in module variables, and does not expect to be run twice."""
    Ophis.Macro.macros.clear()
    Ophis.Macro.currentname = None
    Ophis.Frontend.pragma_modules.clear()
    Ophis.Frontend.context_directory = None


def _parse_space(place: str, line: Any, nodes: list[Any]) -> None:
    """`.space label size`, where the size may be an expression. Ophis's own takes only a number."""
    ir = Ophis.IR
    label, size = line.expect("LABEL").value, Ophis.Frontend.parse_expr(line)
    line.expect("EOL")
    nodes.append(ir.Node(place, "Label", label, ir.PCExpr()))
    nodes.append(ir.Node(place, "SetPC", ir.SequenceExpr([ir.PCExpr(), "+", size])))
