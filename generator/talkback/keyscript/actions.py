"""Steps that press keys and let time pass."""

import re

from talkback.keyscript.session import Session
from talkback.keyscript.verbs import verb


@verb("boot")
def _boot(session: Session) -> None:
    if session.medium.is_tape:
        session.machine.rewind_tape()
        _break(session)
        session.machine.feed('*TAPE\rCHAIN ""\r')
    else:
        _break(session, "SHIFT")


@verb("break")
def _break(session: Session, holding: str | None = None) -> None:
    session.machine.press_break(holding)
    _settle_after_reset(session)


@verb("ctrl+break")
def _control_break(session: Session) -> None:
    _break(session, "CTRL")


@verb("power cycle")
def _power_cycle(session: Session) -> None:
    session.machine.power_cycle()
    _settle_after_reset(session)


def _settle_after_reset(session: Session) -> None:
    session.machine.wait_for_input()
    session.beeps_checked = session.machine.beeps


@verb("press KEYS")
@verb("press KEYS N times")
def _press(session: Session, keys: list[str], times: int = 1) -> None:
    session.machine.press(*keys * times)


@verb("tap KEYS")
def _tap(session: Session, keys: list[str]) -> None:
    session.machine.press(*keys, wait=False)


@verb("hold KEY")
def _hold(session: Session, key: str) -> None:
    session.machine.hold(key)


@verb("release KEY")
def _release(session: Session, key: str) -> None:
    session.machine.release(key)


@verb("type CHARACTERS")
def _type(session: Session, text: str) -> None:
    session.machine.type(text)


@verb("enter")
@verb("enter CHARACTERS")
def _enter(session: Session, text: str = "") -> None:
    session.machine.type(text + "\r")


@verb("feed CHARACTERS")
def _feed(session: Session, text: str) -> None:
    session.machine.feed(text + "\r")


@verb("feed", block="given")
def _feed_lines(session: Session, lines: tuple[str, ...]) -> None:
    _feed(session, "\r".join(lines))


@verb("burst RATE CHARACTERS")
def _burst(session: Session, keys_per_second: int, text: str) -> None:
    session.machine.type_at(text, keys_per_second)


@verb("wait")
def _wait(session: Session) -> None:
    session.machine.wait_for_input()


@verb("wait TIME seconds")
def _wait_seconds(session: Session, seconds: float) -> None:
    session.machine.run_for(seconds)


@verb("wait for TEXT")
def _wait_for(session: Session, text: str) -> None:
    session.machine.wait_for_text(text)


@verb("next")
@verb("next N")
def _next(session: Session, pauses: int = 1) -> None:
    for _ in range(pauses):
        session.machine.skip_pause()


@verb("limit TIME seconds")
def _limit(session: Session, seconds: float) -> None:
    session.machine.limit = seconds


@verb("seed SEED")
def _seed(session: Session, seed: int) -> None:
    session.machine.set_seed(seed)


@verb("printer on|off")
def _printer(session: Session, attached: bool) -> None:
    session.machine.attach_printer(attached)


@verb("allow errors")
def _allow_errors(session: Session) -> None:
    session.machine.allow_errors = True


@verb("forbid errors")
def _forbid_errors(session: Session) -> None:
    session.machine.allow_errors = False


@verb("picture NAME")
def _picture(session: Session, name: str) -> None:
    session.require(re.fullmatch(r"\w[\w.-]*", name), "A picture's name is letters, digits, _ and -")
    if session.take_pictures:
        session.pictures[name.removesuffix(".png")] = session.machine.png()
