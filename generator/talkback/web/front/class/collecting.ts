// Takes in whatever a class has handed in: files, discs, links, zips of those, and the class's own file.
import { signal } from "@preact/signals";
import { unzipSync } from "fflate";
import { filesOn, manifestOf } from "../play/catalogue";
import type { Bytes } from "../shared/bytes";
import { bytesOf } from "../shared/files";
import { site } from "../shared/site";
import { listOf, messageOf } from "../shared/words";
import { type Kept, kindOf } from "../workshop/draft";
import { takeFromDisc } from "../workshop/from-disc";
import { listDisc, readFiles } from "../workshop/intake";
import { kinship } from "../workshop/kinship";
import { linksIn, readLink } from "../workshop/links";
import type { Books } from "../workshop/python/protocol";
import { fingerprintsOn } from "../workshop/to-disc";
import { cards, keep, loadCards, type Outcome, ownName, takeIn } from "./cards";
import { isClassFile, openClass } from "./class-file";

const MOST_FILES = 500;
const LARGEST_ZIP_MEGABYTES = 50;

export interface Receipt {
    outcomes: Outcome[];
    problems: string[];
    hadMemories: boolean;
}

/** What became of the last things that were brought. */
export const receipt = signal<Receipt | null>(null);
export const isCollecting = signal(false);
let turn = Promise.resolve();

/** One lot at a time, in the order in which they came. */
function collect(work: (notes: Receipt) => Promise<void>): Promise<void> {
    return (turn = turn.then(async () => {
        const notes: Receipt = { outcomes: [], problems: [], hadMemories: false };
        [isCollecting.value, receipt.value] = [true, null];
        await noting(notes, () => work(notes));
        [isCollecting.value, receipt.value] = [false, notes];
    }));
}

async function noting({ problems }: Receipt, work: () => Promise<unknown>, place = ""): Promise<void> {
    await work().catch((failure: unknown) => problems.push(place + messageOf(failure)));
}

function add(notes: Receipt, kept: Kept, from: string, when: number, hasNotes: boolean): void {
    const kind = kindOf(kept);
    const text = kind.withoutMemories?.(kept.text) ?? kept.text;
    notes.hadMemories ||= text !== kept.text;
    notes.outcomes.push(takeIn({ kind: kind.name, text, books: kept.books ?? {}, from, when, hasNotes }));
}

export function collectDraft(kept: Kept): Promise<void> {
    loadCards();
    return collect((notes) => Promise.resolve(add(notes, kept, "the Workshop", Date.now(), true)));
}

export function collectLinks(text: string): Promise<void> {
    return collect(async (notes) => {
        const links = linksIn(text);
        if (!links.length) throw new Error("There is no Talkback link in that. A link has #character= in it.");
        if (links.length > MOST_FILES) throw new Error(`That is over ${MOST_FILES} links.`);
        for (const [index, link] of links.entries())
            await noting(
                notes,
                async () => add(notes, await readLink(link), "a link", Date.now(), false),
                `Link ${index + 1}: `,
            );
    });
}

export function collectFiles(files: File[]): Promise<void> {
    return collect(async (notes) => {
        if (files.length > MOST_FILES) throw new Error(`That is over ${MOST_FILES} files.`);
        const zips = files.filter(({ name }) => /\.zip$/i.test(name));
        await collectFolder(
            notes,
            files.filter((file) => !zips.includes(file)),
            "",
        );
        for (const zip of zips)
            await noting(notes, async () => {
                for (const [folder, inside] of await foldersIn(zip)) await collectFolder(notes, inside, folder);
            });
    });
}

/** A learning platform gives a folder for each pupil, which says whose spreadsheet is whose. */
async function foldersIn(zip: File): Promise<Map<string, File[]>> {
    const largest = LARGEST_ZIP_MEGABYTES << 20;
    const tooBig = new RangeError(`${zip.name} holds over ${MOST_FILES} files or ${LARGEST_ZIP_MEGABYTES} MB.`);
    if (zip.size > largest) throw tooBig;
    let [count, size, members] = [0, 0, {} as Record<string, Uint8Array>];
    try {
        members = unzipSync(await bytesOf(zip, largest), {
            filter({ name, originalSize }) {
                if (/(^|\/)(\.|__MACOSX|Thumbs\.db$|desktop\.ini$|$)/.test(name)) return false;
                if (++count > MOST_FILES || (size += originalSize) > largest) throw tooBig;
                return true;
            },
        });
    } catch (failure) {
        throw failure === tooBig ? tooBig : new Error(`${zip.name} is damaged, or has a password.`);
    }
    const folders = new Map<string, File[]>();
    for (const [path, data] of Object.entries(members)) {
        const folder = path.slice(0, path.lastIndexOf("/") + 1);
        const file = new File([data.slice()], path.slice(folder.length), { lastModified: zip.lastModified });
        folders.set(folder, [...(folders.get(folder) ?? []), file]);
    }
    return folders;
}

const uses = ({ text }: Kept, book: string) => new RegExp(`\\b${book}\\b`, "i").test(text);

async function collectFolder(notes: Receipt, files: File[], folder: string): Promise<void> {
    for (const file of files.filter(isClassFile))
        await noting(notes, async () => notes.outcomes.push(...(await openClass(file))));
    const { works, discs, books, problems } = await readFiles(files.filter((file) => !isClassFile(file)));
    notes.problems.push(...problems.map((problem) => folder + problem));
    const written = works.filter(({ kept }) => !kept.books); // A link brings its own.
    for (const [book, csv] of Object.entries(books)) {
        const readers = written.map(({ kept }) => kept).filter((kept) => uses(kept, book));
        for (const kept of readers) kept.books = { ...kept.books, [book]: csv };
        const names = readers.length ? [...new Set(readers.map(ownName))] : giveToCards(book, csv);
        if (!names.length) notes.problems.push(`Nobody here needs the book ${book}.`);
        if (names.length > 1)
            notes.problems.push(`${listOf(names)} were given the same book, ${book}. Check that it is right for each.`);
    }
    for (const work of works)
        add(notes, work.kept, folder + work.file.name, work.file.lastModified, written.includes(work));
    for (const { file, image } of discs) await noting(notes, () => collectDisc(notes, file, image, folder), folder);
}

/** A spreadsheet that comes late goes to the cards that are waiting for it. Gives their names. */
function giveToCards(book: string, csv: string): string[] {
    const waiting = cards.value.filter(({ versions: [first] }) => uses(first, book) && !first.books?.[book]);
    for (const card of waiting) giveBooks(card.id, { [book]: csv });
    return waiting.map(({ name }) => name);
}

/** The version that had other books stays, as an older one. */
export function giveBooks(id: string, books: Books): void {
    const card = cards.value.find((each) => each.id === id);
    if (!card) return;
    const [first, ...older] = card.versions;
    const replaces = Object.entries(books).some(([name, csv]) => (first.books?.[name] ?? csv) !== csv);
    const given = { ...first, books: { ...first.books, ...books } };
    keep(id, { ...card, versions: [given, ...(replaces ? [first] : []), ...older] });
}

const siteFiles = new Set(site.discs.flatMap(({ image }) => Object.values(manifestOf(filesOn(image)))));

/** The samples that came on the pupil's disc are not their work. */
async function collectDisc(notes: Receipt, file: File, image: Bytes, folder: string): Promise<void> {
    const before = notes.outcomes.length + notes.problems.length;
    for (const found of await listDisc(file.name, image)) {
        if (fingerprintsOn(image, file.name, [found.name]).some((print) => siteFiles.has(print))) continue;
        await noting(
            notes,
            async () => {
                const kept = await takeFromDisc(found, file.name, image, true);
                const sample = found.kind.samples.find(({ name }) => name === ownName(kept));
                if (!sample || kinship({ kind: kept.kind, text: sample.text }, kept) !== "same")
                    add(notes, kept, folder + file.name, file.lastModified, false);
            },
            folder,
        );
    }
    if (notes.outcomes.length + notes.problems.length === before)
        notes.problems.push(`${folder}${file.name} has no work of anybody's on it.`);
}
