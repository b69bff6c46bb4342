"""The part of a machine that has a disc drive, a cassette recorder, a printer and a bell."""

import re
import zlib
from pathlib import Path

from talkback.emulator.errors import EmulatorError
from talkback.emulator.keys import POUND
from talkback.emulator.running import Running
from talkback.host.files import read_just_past
from talkback.media.sides import SECTOR_SIZE

Image = bytes | Path

_DISC_SIZES = {"ssd": 204_800, "dsd": 409_600, "adf": 327_680, "adl": 655_360}
_ADFS_MARK = slice(0x201, 0x205)
_LONGEST_TAPE = 4_000_000
_LONGEST_SPIN_SECONDS = 6


class Devices(Running):
    """Images are copied into the machine, so a file is never changed."""

    _disc_format: str | None = None
    disc_protected = False
    _printer_attached = False
    _printed = b""

    def insert_disc(self, disc: Image, *, protected: bool = False, suffix: str = "") -> None:
        """Puts an .ssd, .dsd, .adf or .adl image in drive 0, once the drive has stopped.

        A short image is taken as single-sided, unless its file name or `suffix` says otherwise.
        """
        image = _read(disc, max(_DISC_SIZES.values()))
        single, double = ("adf", "adl") if image[_ADFS_MARK] == b"Hugo" else ("ssd", "dsd")
        suffix = (disc.suffix if isinstance(disc, Path) else suffix).lower()
        is_double = suffix == f".{double}" or (len(image) > _DISC_SIZES[single] and suffix != f".{single}")
        self._insert_disc(image, double if is_double else single, protected)

    def eject_disc(self) -> None:
        self._let_drive_stop()
        self._bridge.call("insertDisc", None, None)
        self._disc_format = None

    def protect_disc(self, protected: bool = True) -> None:
        self._need_disc()
        self._bridge.call("protectDisc", protected)
        self.disc_protected = protected

    def read_disc(self) -> bytes:
        """The image of the disc as it now is."""
        self._need_disc()
        return self._bridge.call_for_bytes("readDisc")

    @property
    def disc_has_changed(self) -> bool:
        """Whether the drive has stopped after writing something that `read_disc` has not yet given."""
        return bool(self._bridge.call("discHasChanged"))

    @property
    def drive_is_spinning(self) -> bool:
        return bool(self._bridge.call("driveIsSpinning"))

    def insert_tape(self, tape: Image | None = None) -> None:
        """Puts in a UEF, or else a blank tape, and presses PLAY. The machine works the motor."""
        self._bridge.call("playTape", b"" if tape is None else _unpack_tape(_read(tape, _LONGEST_TAPE)))

    def rewind_tape(self) -> None:
        """Rewinds, and presses PLAY."""
        self._bridge.call("playTape", None)

    def record_tape(self) -> None:
        """Winds past all that is on the tape, and presses RECORD. Without this, a save is lost."""
        self._bridge.call("recordTape")

    def read_tape(self) -> bytes:
        return self._bridge.call_for_bytes("readTape")

    def attach_printer(self, attached: bool = True) -> None:
        self._bridge.call("attachPrinter", attached)
        self._printer_attached = attached

    @property
    def printed(self) -> bytes:
        """Every byte that the printer has taken."""
        self._printed += self._bridge.call_for_bytes("tearOff")
        return self._printed

    @property
    def printout(self) -> str:
        return printed_text(self.printed)

    @property
    def beeps(self) -> int:
        """How many times VDU 7 has rung the bell since power on. The OS rings it itself at a reset."""
        return int(self._bridge.call("beeps"))

    def _insert_disc(self, image: bytes, disc_format: str, protected: bool) -> None:
        size = _DISC_SIZES[disc_format]
        if len(image) > size:
            raise EmulatorError(f"This disc image has {len(image)} bytes, and an .{disc_format} holds {size}")
        self._let_drive_stop()
        self._bridge.call("insertDisc", image + bytes(-len(image) % SECTOR_SIZE), disc_format)
        self._disc_format = disc_format
        self.protect_disc(protected)

    def _let_drive_stop(self) -> None:
        """While the drive spins, DFS trusts the catalogue that it last read. An empty drive never stops."""
        for _ in range(_LONGEST_SPIN_SECONDS):
            if self.drive_is_spinning:
                self.run_for(1)

    def _need_disc(self) -> None:
        if self._disc_format is None:
            raise EmulatorError("There is no disc in the drive")


def printed_text(printed: bytes) -> str:
    """What a printer took, as lines of text. Any other control code shows as, say, `<&81>`."""
    text = re.sub(r"\n\r|\r\n|\r", "\n", printed.decode("latin-1"))
    return re.sub(r"[^ -~\n]", lambda code: f"<&{ord(code[0]):02X}>", text).replace(chr(POUND), "£")


def _read(image: Image, most: int) -> bytes:
    if isinstance(image, bytes):
        return image
    data = read_just_past(most, image)
    if len(data) > most:
        raise EmulatorError(f"{image} is too big: the limit is {most} bytes")
    return data


def _unpack_tape(image: bytes) -> bytes:
    if image.startswith(b"\x1f\x8b"):
        try:
            image = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(image, _LONGEST_TAPE)
        except zlib.error as error:
            raise EmulatorError(f"This tape image is damaged: {error}") from None
    if not image.startswith(b"UEF File!\0"):
        raise EmulatorError("This tape image is not a UEF file")
    return image
