// What Play must know of a character's file without Python. talkback.character.formats.layout describes the bytes,
// and the browser tests hold what is written here to that package's.
import type { Bytes } from "../shared/bytes";
import { site } from "../shared/site";
import { type DiscFile, filesOn, firstSide } from "./catalogue";

const { layout } = site;
const [CHARACTER, STORY, PROGRESS] = ["TKBK", "TKBS", "TKBP"];
const [FIELD_MARK, END_MARK] = [0x80, 0xff];

const textIn = (bytes: Bytes) => String.fromCharCode(...bytes).replaceAll("`", "£");
const signatureOf = (data: Bytes) => textIn(data.slice(0, CHARACTER.length));
const hasAbout = (data: Bytes) => Boolean((data[layout.switches] ?? 0) & layout.aboutBit);

export const isCharacter = (data: Bytes) => signatureOf(data) === CHARACTER;
/** One person's place in a story, with what they told it. */
export const isProgress = (data: Bytes) => signatureOf(data) === PROGRESS;
export const hasMemories = (data: Bytes) => isCharacter(data) && Boolean(data[layout.memories]);
export const nameIn = (data: Bytes) => textIn(data.slice(layout.name, layout.header)).trim();

/** Where the next field starts, after this many. */
function afterFields(data: Bytes, count: number): number {
    let at = layout.header;
    while (count-- > 0 && at < data.length) at += 1 + ((data[at] ?? 0) % FIELD_MARK);
    return at;
}

export function withoutMemories(data: Bytes): Bytes {
    const records = Number(hasAbout(data)) + (data[layout.pairs] ?? 0) + (data[layout.starters] ?? 0);
    const file = Uint8Array.of(...data.slice(0, afterFields(data, 2 * records)), END_MARK);
    file[layout.memories] = 0;
    file.set([file.length & 0xff, file.length >> 8], layout.length);
    let [sum, sumOfSums] = [0, 0];
    for (const byte of file.slice(layout.length)) sumOfSums += sum += byte;
    file.set([sum & 0xff, sumOfSums % 0x100], layout.checksum);
    return file;
}

export interface Member {
    name: string;
    isStory: boolean;
    about: string;
    partner: string;
}

export function memberIn({ name, data }: DiscFile): Member | null {
    if (![CHARACTER, STORY].includes(signatureOf(data))) return null;
    const field = (index: number) =>
        hasAbout(data) ? textIn(data.slice(afterFields(data, index) + 1, afterFields(data, index + 1))) : "";
    return { name, isStory: signatureOf(data) === STORY, partner: field(0), about: field(1) };
}

/** Who is on a disc. */
export function castOn(image: Bytes, disc: string): Member[] {
    const cast = filesOn(firstSide(image, disc)).flatMap((file) => memberIn(file) ?? []);
    return cast.sort((first, second) => first.name.localeCompare(second.name));
}
