// jsbeeb holds a disc as flux pulses, which are slow to make and slower to decode,
// so a track is made when the head first reaches it, and decoded only if it was written.
import { Disc, DiscConfig } from "../jsbeeb.mjs";

const SECTOR = 256;
const ignoreAll = new Proxy({}, { get: () => () => ignoreAll });

export class LazyDisc extends Disc {
    constructor(image, { load, sides, sectors }) {
        super(true, new DiscConfig(), "disc");
        this.image = image;
        this.load = load;
        this.sides = sides;
        this.sectors = sectors;
        this.made = new Set();
        this.written = new Set();
        this.setWriteTrackCallback((_side, _number, track) => this.written.add(track));
    }

    getTrack(isUpper, number) {
        const track = super.getTrack(isUpper, number);
        if (track === this.latest) return track;
        this.latest = track;
        if (!this.made.has(track)) {
            this.made.add(track);
            // jsbeeb's loaders build a whole disc, so every other track is given a builder that does nothing.
            const buildTrack = (side, at) =>
                side === isUpper && at === number ? this.buildTrack(side, at) : ignoreAll;
            this.load({ buildTrack }, this.image, this.sides === 2);
        }
        return track;
    }

    readBack() {
        if (this.isDirty) this.written.add(this.getTrack(this.dirtySide, this.dirtyTrack));
        for (const track of this.written)
            for (const { sectorNumber, sectorData } of track.findSectors()) {
                const at = ((track.trackNum * this.sides + track.upper) * this.sectors + sectorNumber) * SECTOR;
                if (sectorData?.length !== SECTOR || sectorNumber >= this.sectors) continue;
                if (at + SECTOR > this.image.length) this.image = Buffer.concat([this.image], at + SECTOR);
                this.image.set(sectorData, at);
            }
        this.written.clear();
        return this.image;
    }
}
