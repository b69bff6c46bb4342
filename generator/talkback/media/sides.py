"""Finding the sides of a DFS disc in an image, which has no header to say how it is laid out.

An .ssd holds one side, or now and then two, one after the other. A .dsd holds two, a track of each
in turn. Either may stop after its last file or carry padding, so the catalogue gives the size.
"""

from dataclasses import dataclass

from oaknut.dfs.acorn_dfs_catalogue import AcornDFSCatalogue
from oaknut.dfs.catalogue import Catalogue
from oaknut.dfs.catalogued_surface import CataloguedSurface
from oaknut.dfs.watford_dfs_catalogue import WatfordDFSCatalogue
from oaknut.discimage.surface import DiscImage, Surface, SurfaceSpec

from talkback.host.errors import TalkbackError

SECTOR_SIZE = 256
SECTORS_PER_TRACK = 10
TRACK_SIZE = SECTORS_PER_TRACK * SECTOR_SIZE
CATALOGUE_SECTORS = 2
MAX_IMAGE_SIZE = 1024 * 1024

_USUAL_TRACKS = 80
_MOST_TRACKS = 102  # A catalogue counts sectors in ten bits.


@dataclass(frozen=True)
class Side:
    """Where one side's tracks lie in an image."""

    drive: int
    start: int
    stride: int
    tracks: int
    catalogue: type[Catalogue] = AcornDFSCatalogue

    @property
    def sectors(self) -> int:
        return self.tracks * SECTORS_PER_TRACK

    @property
    def full_length(self) -> int:
        """The length of an image that holds all of this side."""
        return self.start - self.start % self.stride + self.tracks * self.stride

    def offset(self, position: int) -> int:
        """Where in the image the side's byte at `position` is."""
        track, within = divmod(position, TRACK_SIZE)
        return self.start + track * self.stride + within

    def surface(self, image: bytearray) -> Surface:
        """The side's sectors, as a view of `image`, which must be of full length."""
        spec = SurfaceSpec(self.tracks, SECTORS_PER_TRACK, SECTOR_SIZE, self.start, self.stride)
        return DiscImage(memoryview(image), [spec]).surface(0)

    def open(self, image: bytearray) -> CataloguedSurface:
        return CataloguedSurface(self.surface(image), self.catalogue)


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
    named_double = source.lower().endswith(".dsd")
    if following and not (named_double and alternate):
        return [first, following]
    if named_double or (alternate and len(image) > _USUAL_TRACKS * TRACK_SIZE):
        first = Side(0, 0, 2 * TRACK_SIZE, first.tracks, first.catalogue)
        return [first, alternate] if alternate else [first]
    return [first]


def _side_at(image: bytes, drive: int, start: int, stride: int) -> Side | None:
    probe = Side(drive, 0, TRACK_SIZE, _MOST_TRACKS)
    copy = bytearray(image[start : start + TRACK_SIZE].ljust(probe.full_length, b"\0"))
    # Owners put colour codes in titles. DFS does not mind, but oaknut takes them for damage.
    copy[:10] = bytes(10)
    copy[SECTOR_SIZE : SECTOR_SIZE + 4] = bytes(4)
    surface = probe.surface(copy)
    for catalogue in (WatfordDFSCatalogue, AcornDFSCatalogue):
        if catalogue.matches(surface):
            tracks = catalogue(surface).get_disc_info().total_sectors // SECTORS_PER_TRACK
            # oaknut answers with the size of the probe when the catalogue's own count makes no sense.
            return Side(
                drive, start, stride, tracks if 0 < tracks < _MOST_TRACKS else _USUAL_TRACKS, catalogue
            )
    return None
