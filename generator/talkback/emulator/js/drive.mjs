// Drive 0.
import { loadAdf, loadSsd } from "./jsbeeb.mjs";
import { LazyDisc } from "./patches/lazy_disc.mjs";

const FORMATS = {
    ssd: { load: loadSsd, sides: 1, sectors: 10 },
    dsd: { load: loadSsd, sides: 2, sectors: 10 },
    adf: { load: loadAdf, sides: 1, sectors: 16 },
    adl: { load: loadAdf, sides: 2, sectors: 16 },
};

export class Drive {
    constructor(host) {
        this.fdc = host.fdc;
        this.disc = null;
    }

    insert(image, format) {
        this.disc = image && new LazyDisc(image, FORMATS[format]);
        this.fdc.loadDisc(0, this.disc ?? undefined);
    }

    get isSpinning() {
        return this.fdc.drives[0].spinning;
    }

    get hasChanged() {
        return this.disc !== null && this.disc.written.size > 0 && !this.isSpinning;
    }
}
