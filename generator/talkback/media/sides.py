"""Finding the sides of a DFS disc in an image, which has no header to say how it is laid out.

An .ssd holds one side, or now and then two, one after the other. A .dsd holds two, a track of each
in turn. Either may stop after its last file or carry padding, so the catalogue gives the size.
"""

from dataclasses import dataclass, replace

from oaknut.dfs import DFS
from oaknut.discimage import DiscFormat, SurfaceSpec

from talkback.host.errors import TalkbackError
from talkback.media.geometry import SECTOR_SIZE as SECTOR_SIZE
from talkback.media.geometry import SECTORS_PER_TRACK as SECTORS_PER_TRACK
from talkback.media.geometry import TRACK_SIZE as TRACK_SIZE

CATALOGUE_SECTORS = 2
MAX_IMAGE_SIZE = 1024 * 1024
BOOT_OPTION_AND_SIZE = slice(SECTOR_SIZE + 6, SECTOR_SIZE + 8)
ACORN_CATALOGUE, _WATFORD_CATALOGUE = "acorn-dfs", "watford-dfs"

_FORTY_TRACKS, _EIGHTY_TRACKS = 40 * TRACK_SIZE, 80 * TRACK_SIZE
_MOST_SECTORS = 1023  # A catalogue counts them in ten bits.
_FILE_COUNT = SECTOR_SIZE + 5  # It holds eight times the number.
_UNUSED_OPTION_BITS = 0xC0
_WATFORD_MARK = b"\xaa" * 8
_FILLER = b"\0\xe5"  # What emulators and formatters leave in unused sectors.


@dataclass(frozen=True)
class Side:
    """Where one side's tracks lie in an image."""

    drive: int
    start: int
    stride: int
    sectors: int
    catalogue: str = ACORN_CATALOGUE
    sectors_in_use: int = CATALOGUE_SECTORS  # As far as the end of the last file.

    @property
    def tracks(self) -> int:
        return -(-self.sectors // SECTORS_PER_TRACK)

    @property
    def full_length(self) -> int:
        """The length of an image that holds all of this side."""
        return self.start - self.start % self.stride + self.tracks * self.stride

    def offset(self, position: int) -> int:
        """Where in the image the side's byte at `position` is."""
        track, within = divmod(position, TRACK_SIZE)
        return self.start + track * self.stride + within

    def take_from(self, image: bytes) -> bytearray:
        """The side's tracks, one after another."""
        whole = image.ljust(self.full_length, b"\0")
        starts = range(self.start, self.full_length, self.stride)
        return bytearray().join(whole[at : at + TRACK_SIZE] for at in starts)

    def put_into(self, image: bytes, tracks: bytearray) -> bytes:
        whole = bytearray(image.ljust(self.full_length, b"\0"))
        for position in range(0, len(tracks), TRACK_SIZE):
            at = self.offset(position)
            whole[at : at + TRACK_SIZE] = tracks[position : position + TRACK_SIZE]
        return bytes(whole)


def in_a_row(sectors: int) -> list[SurfaceSpec]:
    """One long track, because a catalogue may count any number of sectors."""
    return [SurfaceSpec(1, sectors, SECTOR_SIZE, 0, sectors * SECTOR_SIZE)]


def find_sides(image: bytes, source: str) -> list[Side]:
    """The formatted sides. `source` names the image in errors, and its ending tells .dsd from .ssd."""
    if len(image) > MAX_IMAGE_SIZE:
        raise TalkbackError(f"{source}: over 1 MB, so it is not a DFS disc image (.ssd or .dsd)")
    if len(image) < CATALOGUE_SECTORS * SECTOR_SIZE:
        raise TalkbackError(f"{source}: only {len(image)} bytes, too short to be a disc image")
    first = _side_at(image, drive=0, start=0, stride=TRACK_SIZE)
    if first is None:
        raise TalkbackError(f"{source}: not a DFS disc image (.ssd or .dsd), or its catalogue is damaged")

    following = _side_at(image, drive=2, start=first.full_length, stride=TRACK_SIZE)
    alternate = _side_at(image, drive=2, start=TRACK_SIZE, stride=2 * TRACK_SIZE)
    if source.lower().endswith(".dsd"):
        is_one_side = len(image) == first.full_length and not _is_blank(image[TRACK_SIZE : 2 * TRACK_SIZE])
        interleaved = bool(alternate) or not (following or is_one_side)
    else:
        interleaved = bool(alternate) and not following and _is_more_than_padded(image, first)
    sides = [replace(first, stride=2 * TRACK_SIZE), alternate] if interleaved else [first, following]
    return [side for side in sides if side]


def _is_more_than_padded(image: bytes, first: Side) -> bool:
    """A file's data can look like the second side's catalogue, so a misnamed .dsd must show more."""
    if len(image) < _EIGHTY_TRACKS + TRACK_SIZE or _is_blank(image[first.sectors_in_use * SECTOR_SIZE :]):
        return False
    return len(image) == 2 * first.full_length or not _is_blank(image[_EIGHTY_TRACKS:])


def _is_blank(data: bytes) -> bool:
    return not data.strip(_FILLER)


def _side_at(image: bytes, drive: int, start: int, stride: int) -> Side | None:
    """oaknut's DFS opens any bytes as a catalogue, so this first sees whether they make sense as one."""
    track = bytearray(image[start : start + TRACK_SIZE].ljust(TRACK_SIZE, b"\0"))
    if track[_FILE_COUNT] % 8 or track[BOOT_OPTION_AND_SIZE.start] & _UNUSED_OPTION_BITS:
        return None
    catalogue, spans = ACORN_CATALOGUE, _spans(track, ACORN_CATALOGUE)
    is_marked = track[CATALOGUE_SECTORS * SECTOR_SIZE :].startswith(_WATFORD_MARK)
    if is_marked and all(span.start != CATALOGUE_SECTORS for span in spans):
        catalogue, spans = _WATFORD_CATALOGUE, _spans(track, _WATFORD_CATALOGUE)
    sectors = int.from_bytes(track[BOOT_OPTION_AND_SIZE]) & _MOST_SECTORS
    # DFS does not mind a part of a track, and some tools write nonsense for the size.
    is_its_size = sectors % SECTORS_PER_TRACK == 0 or 0 <= len(image) - sectors * SECTOR_SIZE < TRACK_SIZE
    files_fit = all(span.start >= CATALOGUE_SECTORS and span.stop <= _MOST_SECTORS for span in spans)
    if not ((is_its_size and sectors >= SECTORS_PER_TRACK) or (spans and files_fit)):
        return None
    in_use = max((span.stop for span in spans), default=CATALOGUE_SECTORS)
    if sectors < max(in_use, SECTORS_PER_TRACK):
        sectors = (_FORTY_TRACKS if len(image) == _FORTY_TRACKS else _EIGHTY_TRACKS) // SECTOR_SIZE
    return Side(drive, start, stride, sectors, catalogue, in_use)


def _spans(track: bytearray, catalogue: str) -> list[range]:
    """The sectors of each file that has any."""
    files = DFS.from_buffer(memoryview(track), DiscFormat(in_a_row(SECTORS_PER_TRACK), catalogue)).files
    return [
        range(each.start_sector, each.start_sector + each.sectors_required) for each in files if each.length
    ]
