// The discs to choose from, each as it was last saved: the site's, and the player's own.
import { signal } from "@preact/signals";
import { type Bytes, fromBase64, sameBytes, toBase64 } from "../shared/bytes";
import { tell } from "../shared/messages";
import { site } from "../shared/site";
import * as storage from "../shared/storage";
import {
    filesOn,
    firstSide,
    isDoubleSided,
    type Manifest,
    manifestOf,
    requireSound,
    titleOf,
    withFiles,
} from "./catalogue";
import { mergeTabs, renew, withProgram } from "./merging";

const KEY = "disc:";
const BLANK = "my-disc";

/** An image is stored without the zeros that end it. `built` is the site's disc that it grew from. */
interface Stored {
    image: string;
    length: number;
    tube: boolean;
    built: Manifest | null;
}

export class Disc {
    /** With every change that this tab has made. */
    image: Bytes;
    /** True while the browser has refused to keep the latest change. */
    isAtRisk = false;
    private agreed: Bytes;

    constructor(
        readonly file: string,
        readonly label: string,
        public tube: boolean,
        readonly built: Bytes | null,
    ) {
        this.image = this.agreed = built ?? new Uint8Array();
    }

    /** Stores a change from `before` to `changed`, with what other tabs have saved. The result is in `image`. */
    keep(changed: Bytes = this.image, before: Bytes = this.image): void {
        const old = this.image;
        const mine = this.join(before, changed, this.image);
        const theirs = this.stored() ?? this.agreed;
        this.image = this.join(this.agreed, mine, theirs);
        this.agreed = theirs;
        this.isAtRisk = !sameBytes(this.image, theirs) && !this.store(this.image);
        if (!sameBytes(old, this.image)) discs.value = [...discs.peek()]; // So that the page shows who is on it now.
    }

    private join(ancestor: Bytes, mine: Bytes, theirs: Bytes): Bytes {
        if (sameBytes(mine, ancestor)) return theirs;
        if (sameBytes(theirs, ancestor)) return mine;
        const merged = isDoubleSided(this.file) ? null : mergeTabs(ancestor, mine, theirs);
        if (merged) return merged;
        const copy = shelve(this.file, mine, this.tube);
        tell("problem", `Another tab changed this disc too. What you saved here is on the disc ${copy.label}.`);
        return theirs;
    }

    store(image: Bytes): boolean {
        const stored: Stored = {
            image: toBase64(image.subarray(0, image.findLastIndex((byte) => byte !== 0) + 1)),
            length: image.length,
            tube: this.tube,
            built: this.built && manifestOf(filesOn(this.built)),
        };
        if (!storage.write(KEY + this.file, stored)) return false;
        this.agreed = image;
        storage.askToLast();
        return true;
    }

    private stored(): Bytes | null {
        const stored = storage.read(KEY + this.file) as Stored | null;
        if (!stored) return null;
        const image = new Uint8Array(stored.length);
        image.set(fromBase64(stored.image));
        if (!this.built || JSON.stringify(stored.built) === JSON.stringify(manifestOf(filesOn(this.built))))
            return image;
        const renewed = renew(stored.built ?? {}, image, this.built);
        if (!renewed.isWhole) {
            const copy = shelve(this.file, image, this.tube);
            if (copy.isAtRisk) return image;
            this.store(renewed.image);
            tell("problem", `Talkback is newer now. Your old disc, with everything on it, is ${copy.label}.`);
        }
        return renewed.image;
    }
}

export const discs = signal(site.discs.map((disc) => new Disc(disc.file, disc.label, disc.tube, disc.image)));

export function builtDisc(tube: boolean): Disc {
    const disc = discs.value.find((each) => each.built && each.tube === tube);
    if (!disc) throw new Error("This site has no disc for that machine.");
    return disc;
}

function findStoredDiscs(): void {
    for (const file of storage.keysStarting(KEY).map((key) => key.slice(KEY.length))) {
        const tube = (storage.read(KEY + file) as Stored | null)?.tube ?? false;
        if (!discs.value.some((disc) => disc.file === file))
            discs.value = [...discs.value, new Disc(file, file, tube, null)];
    }
}

/** Keeps an image as another of the player's discs, under a name that no other has. */
export function shelve(name: string, image: Bytes, tube: boolean): Disc {
    findStoredDiscs();
    let file = name;
    for (let number = 2; discs.value.some((disc) => disc.file === file); number++)
        file = name.replace(/(\.\w+)?$/, `-${number}$1`);
    const disc = new Disc(file, file, tube, null);
    disc.keep(image);
    discs.value = [...discs.value, disc];
    return disc;
}

export function takeIn(name: string, image: Bytes): Disc {
    requireSound(image, name);
    const [standard, tube] = [builtDisc(false).built, builtDisc(true).built];
    const needsTube = /tube/i.test(name) || (tube !== null && titleOf(firstSide(image, name)) === titleOf(tube));
    const program = needsTube ? tube : standard;
    return shelve(name, program && !isDoubleSided(name) ? withProgram(image, program) : image, needsTube);
}

/** It has the program and nothing else, because Talkback fetches its parts from the disc as it needs them. */
export function blankImage(tube: boolean): Bytes {
    const built = builtDisc(tube).built ?? new Uint8Array();
    const program = filesOn(built).filter((file) => file.locked);
    return withFiles(built, program) ?? built;
}

export const isBlankDisc = (disc: Disc) => disc.file.startsWith(BLANK);

/** One that is still empty will do. */
export function takeBlank(tube: boolean): Disc {
    const image = blankImage(tube);
    const unused = discs.value.find((disc) => isBlankDisc(disc) && sameBytes(disc.image, image));
    return unused ?? shelve(`${BLANK}.ssd`, image, tube);
}

export function throwAway(disc: Disc): void {
    storage.remove(KEY + disc.file);
    discs.value = discs.value.filter((other) => other !== disc);
}

/** Reads what is stored of every disc, which until then is taken to be as it was built. */
export function readShelf(): void {
    discs.value.forEach((disc) => disc.keep());
}

export function followOtherTabs(): void {
    storage.onChangeByAnotherTab(KEY, () => {
        findStoredDiscs();
        readShelf();
    });
}

findStoredDiscs();
