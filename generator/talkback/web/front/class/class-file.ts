// The whole class as one file: JSON, with every card's name and versions.
import { bytesOf, download } from "../shared/files";
import { tidyName } from "../workshop/draft";
import { addCard, cards, isEntry, keep, type Outcome, type Version } from "./cards";

const FORMAT = { talkback: "class", version: 1 };
const LARGEST_MEGABYTES = 20;
const MOST_CARDS = 500;

export const isClassFile = ({ name }: File) => /\.json$/i.test(name);

export function saveClass(): void {
    const entries = cards.value.map(({ name, versions }) => ({ name, versions }));
    download("talkback-class.json", JSON.stringify({ ...FORMAT, entries }, null, 1));
}

async function read(file: File) {
    if (file.size > LARGEST_MEGABYTES << 20)
        throw new Error(`${file.name}: over ${LARGEST_MEGABYTES} MB, so it is not a class's file`);
    const text = new TextDecoder().decode(await bytesOf(file, file.size));
    const notOne = new Error(`${file.name} is not a file from Save the class, or it is damaged.`);
    let whole: Partial<typeof FORMAT & { entries: unknown[] }> | null;
    try {
        whole = JSON.parse(text) as typeof whole;
    } catch {
        throw notOne;
    }
    if (whole?.talkback === FORMAT.talkback && Number(whole.version) > FORMAT.version)
        throw new Error(`${file.name} is from a newer Talkback than this one.`);
    const entries = whole?.talkback === FORMAT.talkback ? whole.entries : null;
    if (!Array.isArray(entries) || !entries.every(isEntry)) throw notOne;
    if (entries.length > MOST_CARDS) throw new Error(`${file.name} has over ${MOST_CARDS} cards.`);
    return entries;
}

/** Its cards keep their names and versions as the teacher left them, and join any that are here. */
export async function openClass(file: File): Promise<Outcome[]> {
    const entries = await read(file);
    const here = cards.value.map(({ id }) => id);
    const contents = ({ text, books }: Version) => JSON.stringify([text, books]);
    return entries.map(({ name, versions }) => {
        const isNewTo = (others: Version[]) => (version: Version) => !others.map(contents).includes(contents(version));
        const card = cards.value.find((each) => here.includes(each.id) && !versions.every(isNewTo(each.versions)));
        if (!card) return addCard({ name: tidyName(name), versions }).name === name ? "new" : "renamed";
        const fresh = versions.filter(isNewTo(card.versions));
        if (!fresh.length) return "repeat";
        const [first, ...older] = [...card.versions, ...fresh].sort((one, other) => other.when - one.when);
        if (first) keep(card.id, { ...card, versions: [first, ...older] });
        return "version";
    });
}
