// Each gives the TOML with one change made. Notes, and keys that the table does not show, stay as they are.
import { type Cell, isBlankRow, type ListName, type Range, readSheet, type Sheet, SWITCHES } from "./sheet";

/** One element of a list, with the notes above it and beside it. */
interface Item {
    above: string[];
    source: string;
    beside: string;
}

const splice = (text: string, [from, to]: Range, insert: string) => text.slice(0, from) + insert + text.slice(to);
const noteIn = (line: string) => /#.*/.exec(line)?.[0] ?? "";

export const quoted = (text: string) => JSON.stringify(text.replace(/[\p{Cc}\p{Cs}]/gu, " "));

export function withCell(sheet: Sheet, cell: Cell, text: string): string {
    return splice(sheet.text, cell.range, quoted(text));
}

/** A new list goes below the other keys, and any other new key just below the name. */
export function withKey({ text, keys }: Sheet, key: string, source: string): string {
    const present = keys.get(key);
    if (present) return splice(text, present.value.range, source);
    const above = source.startsWith("[") ? [...keys.values()].at(-1) : keys.get("name");
    if (!above) return `${key} = ${source}\n${text}`;
    const end = (text + "\n").indexOf("\n", above.range[1]);
    return splice(text, [end, end], `\n${key} = ${source}`);
}

function withList(sheet: Sheet, list: ListName, change: (items: Item[], footer: string[]) => void): string {
    const node = sheet.keys.get(list)?.value;
    const elements = node?.type === "TOMLArray" ? node.elements : [];
    const edges = node ? [node.range[0] + 1, ...elements.flatMap(({ range }) => range), node.range[1] - 1] : [0, 0];
    // Only spaces, commas and notes lie between the elements.
    const gap = (index: number) =>
        sheet.text
            .slice(edges[2 * index], edges[2 * index + 1])
            .split("\n")
            .map(noteIn);
    const items = elements.map(({ range }, index) => ({
        above: gap(index).slice(1, -1),
        source: sheet.text.slice(...range),
        beside: gap(index + 1)[0] ?? "",
    }));
    const footer = gap(items.length).slice(1, -1);
    change(items, footer);
    const lines = [...items.flatMap(({ above, source, beside }) => [...above, `${source}, ${beside}`]), ...footer];
    const body = lines.map((line) => `  ${line}`.trimEnd());
    return withKey(sheet, list, [`[ ${gap(0)[0] ?? ""}`.trimEnd(), ...body, "]"].join("\n"));
}

export function withNewRow(sheet: Sheet, list: ListName, index: number): string {
    const source = list === "pairs" ? '["", ""]' : '""';
    return withList(sheet, list, (items) => items.splice(index, 0, { above: [], source, beside: "" }));
}

/** A note above the row may be about the rows after it too, so it stays. */
export function withoutRow(sheet: Sheet, list: ListName, index: number): string {
    return withList(sheet, list, (items, footer) => {
        const [gone] = items.splice(index, 1);
        (items[index]?.above ?? footer).unshift(...(gone?.above ?? []));
    });
}

export function withRowMoved(sheet: Sheet, list: ListName, from: number, to: number): string {
    return withList(sheet, list, (items) => items.splice(to, 0, ...items.splice(from, 1)));
}

/** Each range goes, with the end of its line if nothing else is there. */
function without(text: string, ranges: Range[]): string {
    const lastFirst = [...ranges].sort(([first], [second]) => second - first);
    const cut = (rest: string, [from, to]: Range) => splice(rest, [from, to + Number(rest[to] === "\n")], "");
    return lastFirst.reduce(cut, text);
}

export function withoutKey({ text, keys }: Sheet, key: string): string {
    const present = keys.get(key);
    return present ? without(text, [present.range]) : text;
}

function memoriesIn({ keys, tables }: Sheet): Range[] {
    const inline = [...keys].filter(([key]) => /^memories(\.|$)/.test(key)).map(([, node]) => node);
    return [...inline, ...tables.filter(({ name }) => name === "memories")].map(({ range }) => range);
}

export function withoutMemories(text: string): string {
    const sheet = readSheet(text);
    // In broken TOML, each table of memories is taken to run to the next key or table that is not one.
    if (!sheet) return text.replace(/^[ \t]*\[memories\b.*(\n(?![ \t]*(\[|name\b|starters\b|pairs\b)).*)*/gim, "");
    const ranges = memoriesIn(sheet);
    return ranges.length ? `${without(text, ranges).trimEnd()}\n` : text;
}

/** A row with nothing in it is still to be written, and stops nothing. Every line keeps its number. */
export function withoutBlankRows(text: string): string {
    const sheet = readSheet(text);
    if (!sheet) return text;
    const ranges = (["starters", "pairs"] as const).flatMap((list) => {
        const node = sheet.keys.get(list)?.value;
        const elements = node?.type === "TOMLArray" ? node.elements : [];
        return elements.filter((_, index) => isBlankRow(sheet[list][index] ?? [])).map(({ range }) => range);
    });
    return ranges
        .sort(([first], [second]) => second - first)
        .reduce((rest, [from, to]) => {
            const after = rest.slice(to).replace(/^((?:\s|#.*\n)*),/, "$1");
            return rest.slice(0, from) + rest.slice(from, to).replace(/.+/g, "") + after;
        }, text);
}

/** Each row keeps the notes of the old one that is most like it. The notes of a row that has gone stay too. */
function withRows(sheet: Sheet, list: ListName, rows: Cell[][]): string {
    const alike = (first?: Cell, second?: Cell) => first?.text.toLowerCase() === second?.text.toLowerCase();
    const isEqual = (old: Cell[], row: Cell[]) => alike(old[0], row[0]) && old.at(-1)?.text === row.at(-1)?.text;
    const isLike = (old: Cell[], row: Cell[]) => alike(old[0], row[0]) || alike(old.at(-1), row.at(-1));
    const olds = sheet[list];
    if (olds.length === rows.length && rows.every((row, index) => isEqual(olds[index] ?? [], row))) return sheet.text;
    const origins = rows.map(() => -1);
    for (const matches of [isEqual, isLike])
        rows.forEach((row, index) => {
            if (origins[index] === -1)
                origins[index] = olds.findIndex((old, at) => !origins.includes(at) && matches(old, row));
        });
    return withList(sheet, list, (items, footer) => {
        for (const [at, { above, beside }] of [...items.entries()].reverse()) {
            const next = items.find((_, later) => later > at && origins.includes(later));
            if (!origins.includes(at)) (next?.above ?? footer).unshift(...above, ...(beside ? [beside] : []));
        }
        const fresh = rows.map((row, index) => {
            const origin = origins[index] ?? -1;
            const item = items[origin] ?? { above: [], source: "", beside: "" };
            const cells = row.map(({ text }) => quoted(text)).join(", ");
            const source = list === "pairs" ? `[${cells}]` : cells;
            return origin >= 0 && isEqual(olds[origin] ?? [], row) ? item : { ...item, source };
        });
        items.splice(0, items.length, ...fresh);
    });
}

/** `text` with its notes, changed to mean what `other` means. It keeps its own memories if `other` has none. */
export function merged(text: string, other: string): string | null {
    const theirs = readSheet(other);
    if (!theirs) return null;
    const memories = memoriesIn(theirs).map((range) => `\n${other.slice(...range)}\n`);
    const edits = [
        ...[...SWITCHES, "about", "partner"].map((key) => (sheet: Sheet) => {
            const value = theirs.keys.get(key)?.value;
            return value ? withKey(sheet, key, other.slice(...value.range)) : withoutKey(sheet, key);
        }),
        (sheet: Sheet) => withRows(sheet, "starters", theirs.starters),
        (sheet: Sheet) => withRows(sheet, "pairs", theirs.pairs),
        (sheet: Sheet) => (memories.length ? withoutMemories(sheet.text) + memories.join("") : sheet.text),
    ];
    return edits.reduce<string | null>((rest, edit) => {
        const sheet = rest === null ? null : readSheet(rest);
        return sheet && edit(sheet);
    }, text);
}
