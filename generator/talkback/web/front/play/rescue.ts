// A tablet closes a page without asking. So a copy of each unsaved character is kept, and the next visit finds it.
import { type Bytes, fromBase64, toBase64 } from "../shared/bytes";
import * as storage from "../shared/storage";
import { filesOn, newFile, withFiles } from "./catalogue";
import { nameIn } from "./character-file";
import { blankImage, type Disc, discs, shelve } from "./shelf";

const KEY = "unsaved:";
const DISC = "rescued.ssd";
const ANSWER_MILLISECONDS = 500;

interface Copies {
    tube: boolean;
    files: string[];
}

const mine = KEY + Math.random().toString(36).slice(2);
const tabs = new BroadcastChannel("talkback-unsaved");
const stillOpen = new Set([mine]);
tabs.onmessage = ({ data }: MessageEvent<string>) => (data === "?" ? tabs.postMessage(mine) : stillOpen.add(data));

export function keepCopies(files: Bytes[], tube: boolean): void {
    if (files.length) storage.write(mine, { tube, files: files.map(toBase64) } satisfies Copies);
    else storage.remove(mine);
}

/** On the disc of rescued characters if that has room for the name, or else on another. */
function putAway(data: Bytes, tube: boolean): Disc {
    const file = newFile(nameIn(data), data);
    for (const disc of discs.value.filter((each) => each.file.startsWith("rescued") && each.tube === tube)) {
        disc.keep();
        const files = filesOn(disc.image);
        const image = files.some(({ name }) => name === file.name) ? null : withFiles(disc.image, [...files, file]);
        if (!image) continue;
        disc.keep(image);
        return disc;
    }
    const blank = blankImage(tube);
    return shelve(DISC, withFiles(blank, [...filesOn(blank), file]) ?? blank, tube);
}

/** Puts on a disc whatever was left unsaved in a page that has closed. */
export async function rescue(): Promise<{ name: string; disc: Disc }[]> {
    if (!storage.keysStarting(KEY).length) return [];
    tabs.postMessage("?");
    await new Promise((resume) => setTimeout(resume, ANSWER_MILLISECONDS));
    return storage
        .keysStarting(KEY)
        .filter((key) => !stillOpen.has(key))
        .flatMap((key) => {
            const { tube = false, files = [] } = (storage.read(key) as Copies | null) ?? {};
            const found = files.map(fromBase64).map((data) => ({ name: nameIn(data), disc: putAway(data, tube) }));
            if (!found.some(({ disc }) => disc.isAtRisk)) storage.remove(key);
            return found;
        });
}
