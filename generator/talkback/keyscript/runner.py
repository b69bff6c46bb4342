"""Runs one script on one machine."""

from dataclasses import dataclass, field
from pathlib import Path

from talkback.emulator.machine import Machine
from talkback.host.errors import TalkbackError
from talkback.keyscript.media_steps import insert
from talkback.keyscript.parser import Script, Step
from talkback.keyscript.report import report_failure
from talkback.keyscript.runs import Run
from talkback.keyscript.session import CheckError, Seen, Session
from talkback.keyscript.workbench import Images

FAILURES = Path("test_failures")


@dataclass
class Result:
    run: Run
    failure: str | None = None
    """The whole report, if a step failed."""
    seen: list[tuple[Step, Seen]] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    last_picture: bytes = b""


def run_script(
    script: Script,
    run: Run,
    images: Images,
    *,
    accept: bool = False,
    pictures: bool = False,
    last_line: int | None = None,
    failures: Path = FAILURES,
) -> Result:
    """With `accept`, an expected block that differs is no failure; `update_blocks` can then rewrite it."""
    result = Result(run)
    with Machine(run.machine) as machine:
        session = Session(machine, images, run.medium, take_pictures=pictures, pictures=result.pictures)
        insert(session, run.medium)
        machine.wait_for_input()
        session.beeps_checked = machine.beeps
        for step in script.steps_for(run):
            if last_line is not None and step.script_line > last_line:
                break
            try:
                if seen := _perform(session, step, accept):
                    result.seen.append((step, seen))
            except (TalkbackError, OSError) as error:
                result.failure = report_failure(script, run, step, session, error, failures)
                break
        if pictures:
            result.last_picture = machine.png()
    return result


def _perform(session: Session, step: Step, accept: bool) -> Seen | None:
    block = () if step.verb.block == "none" else (step.block,)
    seen = step.verb.action(session, *step.arguments, *block)
    if seen and not seen.matches and not accept:
        raise CheckError(f"The {seen.what} is not as expected", "\n".join(step.block), "\n".join(seen.lines))
    return seen
