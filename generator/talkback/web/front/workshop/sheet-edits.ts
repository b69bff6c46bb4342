// Each gives the TOML with one change made. Notes, and keys that the table does not show, stay as they are.
import type { Cell, ListName, Range, Sheet } from "./sheet";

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
