// Which rows gave the reply that is being looked at. They are known by their words, which a move does not change.
import { signal } from "@preact/signals";
import type { Line } from "./python/protocol";
import type { Cell, Sheet } from "./sheet";

export const spotlight = signal<string[]>([]);

const wordsOf = (row: Cell[]) => JSON.stringify(row.map(({ text }) => text));
const letters = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, "");

export const isLit = (row: Cell[]) => spotlight.value.includes(wordsOf(row));

export function rowsBehind(line: Line, sheet: Sheet | null): string[] {
    const pairs = sheet?.pairs.filter((_, index) => line.pairs.includes(index)) ?? [];
    const starters = sheet?.starters.filter(
        ([cell]) => line.starter && letters(line.text).endsWith(letters(cell?.text ?? "")),
    );
    return [...pairs, ...(starters ?? [])].map(wordsOf);
}
