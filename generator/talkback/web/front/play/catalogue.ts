// The list of files on a DFS disc. Play must check and merge discs without Python, which is ten times its size.
// The browser tests hold its verdicts and its discs to those of talkback.media.
import { type Bytes, fingerprint } from "../shared/bytes";

const SECTOR = 256;
const TRACK = 10 * SECTOR;
const ENTRY = 8;
const CATALOGUE_SECTORS = 2;
export const MOST_FILES = 31;
const USUAL_SECTORS = 800;
const LARGEST_IMAGE = 1024 * 1024;
// In the second sector: the size of the list, and the size of the disc. Then, in each entry there:
const [LIST_SIZE, SECTORS_HIGH, SECTORS_LOW] = [SECTOR + 5, SECTOR + 6, SECTOR + 7];
const [LENGTH, HIGH_BITS, START] = [4, 6, 7];
const WATFORD_MARK = 0xaa;

export interface DiscFile {
    name: string;
    locked: boolean;
    data: Bytes;
    /** The file's entry in each of the catalogue's sectors. */
    entry: [Bytes, Bytes];
    start: number;
    length: number;
}

export const isDoubleSided = (name: string) => /\.dsd$/i.test(name);
const at = (bytes: Bytes, index: number) => bytes[index] ?? 0;
const sectorsFor = (length: number) => Math.ceil(length / SECTOR);
const letters = (bytes: Bytes) => String.fromCharCode(...bytes.map((byte) => byte & 0x7f));

function sectorsOn(image: Bytes): number {
    const stated = ((at(image, SECTORS_HIGH) & 3) << 8) | at(image, SECTORS_LOW);
    return stated >= 10 && stated < 1020 ? stated - (stated % 10) : USUAL_SECTORS;
}

export function titleOf(image: Bytes): string {
    return (letters(image.slice(0, 8)) + letters(image.slice(SECTOR, SECTOR + 4))).replaceAll("\0", "").trim();
}

/** The files on a single side, in the order in which they lie. */
export function filesOn(image: Bytes): DiscFile[] {
    const files = Array.from({ length: at(image, LIST_SIZE) >> 3 }, (_, index): DiscFile => {
        const place = ENTRY * (index + 1);
        const [named, sized] = [image.slice(place, place + ENTRY), image.slice(SECTOR + place, SECTOR + place + ENTRY)];
        const start = ((at(sized, HIGH_BITS) & 3) << 8) | at(sized, START);
        const length = ((at(sized, HIGH_BITS) & 0x30) << 12) | (at(sized, LENGTH + 1) << 8) | at(sized, LENGTH);
        const path = `${letters(named.slice(7))}.${letters(named.slice(0, 7))}`;
        const name = path.replace(/^\$\.|[ \0]+$/g, "").replace(/[^ -~]/g, "?");
        const data = image.slice(start * SECTOR, start * SECTOR + length);
        return { name, locked: at(named, 7) >= 0x80, data, entry: [named, sized], start, length };
    });
    return files.sort((first, second) => first.start - second.start || first.length - second.length);
}

/** A file for `withFiles`. It has a name in the usual directory, or else the name and addresses of another. */
export function newFile(like: string | DiscFile, data: Bytes): DiscFile {
    const isNew = typeof like === "string";
    const named = isNew ? new TextEncoder().encode(`${like.padEnd(ENTRY - 1)}$`) : like.entry[0];
    const sized = isNew ? new Uint8Array(ENTRY) : like.entry[1].slice();
    sized.set([data.length & 0xff, data.length >> 8], LENGTH);
    const { name, locked } = isNew ? { name: like, locked: false } : like;
    return { name, locked, data, entry: [named, sized], start: 0, length: data.length };
}

/** What each file holds, in brief, by its name in capitals. */
export type Manifest = Record<string, string>;

export function manifestOf(files: DiscFile[]): Manifest {
    const brief = ({ data, locked }: DiscFile) => fingerprint(data) + (locked ? " locked" : "");
    return Object.fromEntries(files.map((file) => [file.name.toUpperCase(), brief(file)]));
}

/** The same disc with only these files on it, or null if it cannot take them. */
export function withFiles(disc: Bytes, files: DiscFile[]): Bytes | null {
    const isWatford = disc.slice(2 * SECTOR, 2 * SECTOR + ENTRY).every((byte) => byte === WATFORD_MARK);
    const needed = files.reduce((sum, file) => sum + sectorsFor(file.length), CATALOGUE_SECTORS);
    if (isWatford || files.length > MOST_FILES || needed > sectorsOn(disc)) return null;
    const image = new Uint8Array(Math.max(disc.length, sectorsOn(disc) * SECTOR));
    image.set(disc);
    image.fill(0, ENTRY, SECTOR).fill(0, SECTOR + ENTRY, sectorsOn(disc) * SECTOR);
    image[LIST_SIZE] = files.length * ENTRY;
    let start = CATALOGUE_SECTORS;
    files.forEach(({ entry: [named, sized], data }, index) => {
        // DFS expects the last file on the disc to be the first in the list.
        const place = ENTRY * (files.length - index);
        image.set(named, place);
        image.set(sized, SECTOR + place);
        image[SECTOR + place + HIGH_BITS] = (at(sized, HIGH_BITS) & ~3) | (start >> 8);
        image[SECTOR + place + START] = start & 0xff;
        image.set(data, start * SECTOR);
        start += sectorsFor(data.length);
    });
    return image;
}

export function firstSide(image: Bytes, name: string): Bytes {
    return isDoubleSided(name) ? image.filter((_, index) => Math.floor(index / TRACK) % 2 === 0) : image;
}

/** Throws what `talkback list` says of a file that is no disc, or a damaged one. */
export function requireSound(image: Bytes, name: string): void {
    if (image.length > LARGEST_IMAGE)
        throw new Error(`${name}: over 1 MB, so it is not a DFS disc image (.ssd or .dsd)`);
    if (image.length < CATALOGUE_SECTORS * SECTOR)
        throw new Error(`${name}: only ${image.length} bytes, too short to be a disc image`);
    const side = firstSide(image, name);
    const isCatalogue = at(side, LIST_SIZE) % ENTRY === 0 && (at(side, SECTORS_HIGH) & 0xcc) === 0;
    if (!isCatalogue || side.slice(0, CATALOGUE_SECTORS * SECTOR).every((byte) => byte === 0))
        throw new Error(`${name}: not a DFS disc image (.ssd or .dsd), or its catalogue is damaged`);
    const files = filesOn(side).filter((file) => file.length);
    for (const file of files) {
        const end = file.start + sectorsFor(file.length);
        const other = files.find((each) => each !== file && each.start >= file.start && each.start < end);
        const damage = (fault: string) => new Error(`${name} is damaged: ${file.name} ${fault}`);
        if (file.start < CATALOGUE_SECTORS || end > sectorsOn(side)) throw damage("lies outside the disc's file space");
        if (file.data.length < file.length) throw damage("runs past the end of the image, which has been cut short");
        if (other) throw damage(`overlaps ${other.name}`);
    }
}
