// Sorts out the files that somebody has brought. One that cannot be read does not stop the rest.
import { type Bytes, toBase64 } from "../shared/bytes";
import { bytesOf, isDiscName } from "../shared/files";
import { site } from "../shared/site";
import { messageOf } from "../shared/words";
import { type Kept, kindOf } from "./draft";
import { type Kind, kinds } from "./kinds";
import { linksIn, readLink } from "./links";
import { python, pythonOf } from "./python/client";
import type { Books } from "./python/protocol";

export interface Intake {
    works: { file: File; kept: Kept }[];
    discs: { file: File; image: Bytes }[];
    books: Books;
    /** What could not be read, and what was read with some doubt. */
    problems: string[];
}

export interface OnDisc {
    kind: Kind;
    name: string;
}

/** Any spreadsheet counts, so that one which cannot be read is answered with how to save it. */
const isBookName = (name: string) => /\.(csv|xlsx?|ods)$/i.test(name);

export async function readFiles(files: File[]): Promise<Intake> {
    const intake: Intake = { works: [], discs: [], books: {}, problems: [] };
    const names: string[] = [];
    for (const file of files) {
        try {
            if (isDiscName(file.name)) intake.discs.push({ file, image: await bytesOf(file) });
            else if (isBookName(file.name)) await readBook(file, intake, names);
            else await readWork(file, intake);
        } catch (failure) {
            intake.problems.push(messageOf(failure));
        }
    }
    return { ...intake, works: withIncluded(intake.works) };
}

/** A work that includes others comes first. They stay as works of their own too. */
function withIncluded(works: Intake["works"]): Intake["works"] {
    const whole = works.map((work) => {
        const others = works.filter((other) => other !== work && other.kept.kind === work.kept.kind);
        const files = others.map(({ file, kept }) => ({ name: file.name, text: kept.text }));
        const text = kindOf(work.kept).withIncluded?.(work.kept.text, files) ?? work.kept.text;
        return text === work.kept.text ? work : { ...work, kept: { ...work.kept, text } };
    });
    return whole.sort((first, second) => Number(works.includes(first)) - Number(works.includes(second)));
}

/** `names` are those that have been read so far. Of two different books with one name, neither is taken. */
async function readBook(file: File, { books, problems }: Intake, names: string[]): Promise<void> {
    const data = toBase64(await bytesOf(file, site.limits.book));
    const { name, csv, warnings } = await python("drafts.read_table", file.name, data);
    if (names.includes(name) && books[name] !== csv) {
        delete books[name];
        throw new Error(`${file.name}: two of these files are the book ${name}. Give each to its own character.`);
    }
    names.push(name);
    books[name] = csv;
    problems.push(...warnings);
}

/** A file with some other ending, such as .txt, is known by what it holds: a draft's text, or links to drafts. */
async function readWork(file: File, { works, problems }: Intake): Promise<void> {
    const named = kinds().find(({ ending }) => file.name.toLowerCase().endsWith(ending));
    const reader = named ?? kindOf({ text: "" });
    const { text, doubt } = await pythonOf(reader, "writing.read_file", file.name, toBase64(await bytesOf(file)));
    const kind = named?.isOne(text) ? named : kinds().find((each) => each.isOne(text));
    const links = kind ? [] : linksIn(text);
    if (kind) works.push({ file, kept: { kind: kind.name, text } });
    else if (!links.length) {
        const wanted = kinds().map(({ name }) => `a ${name}`);
        throw new Error(`${file.name} is not ${wanted.join(" or ")}, and has no link to one.`);
    }
    if (doubt) problems.push(`${file.name}: ${doubt}`);
    for (const [index, link] of links.entries())
        await readLink(link).then(
            (kept) => works.push({ file, kept }),
            (failure: unknown) => problems.push(`${file.name}, link ${index + 1}: ${messageOf(failure)}`),
        );
}

/** Everything on a disc that can be opened. */
export async function listDisc(disc: string, image: Bytes): Promise<OnDisc[]> {
    const found: OnDisc[] = [];
    for (const kind of kinds()) {
        const names = await pythonOf(kind, "discs.names_on", disc, toBase64(image));
        found.push(
            ...names.filter((name) => !found.some((each) => each.name === name)).map((name) => ({ kind, name })),
        );
    }
    return found;
}
