// Which rows gave a reply. They are known by their words, which a move does not change.
import type { Line } from "../python/protocol";
import { spotlight } from "../spotlight";
import { type Cell, isBlankRow, readSheet, type Sheet } from "./sheet";

const wordsOf = (row: Cell[]) => JSON.stringify(row.map(({ text }) => text));
const letters = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, "");

export const isLit = (row: Cell[]) => spotlight.value.includes(wordsOf(row));

export function rowsBehind(line: Line, sheet: Sheet | null): string[] {
    const pairs = sheet?.pairs.filter((row) => !isBlankRow(row)).filter((_, index) => line.pairs.includes(index));
    const starters = sheet?.starters.filter(
        (row) => line.starter && !isBlankRow(row) && letters(line.text).endsWith(letters(row[0]?.text ?? "")),
    );
    return [...(pairs ?? []), ...(starters ?? [])].map(wordsOf);
}

/** Where the lit rows are in the text. */
export function litPlaces(text: string): number[] {
    const sheet = readSheet(text);
    const lit = sheet ? [...sheet.starters, ...sheet.pairs].filter(isLit) : [];
    return lit.flatMap((row) => row.map(({ range }) => range[0]));
}
