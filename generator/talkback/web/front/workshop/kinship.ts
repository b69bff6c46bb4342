// Tells another version of somebody's work from a different work with the same name.
import { type Kept, kindOf } from "./draft";
import type { Kind } from "./kinds";

export type Kinship = "same" | "version" | "different";

const stockLines = new Map<Kind, Set<string>>();

/** Without the name, which the templates also say. */
function linesOf(kind: Kind, text: string): string[] {
    const name = kind.nameIn(text);
    return kind.linesIn(text).map((line) => (name ? line.replaceAll(name, "") : line));
}

/** A whole class starts from the templates and samples, so sharing those lines shows nothing. */
function ownLines(kept: Kept): Set<string> {
    const kind = kindOf(kept);
    const texts = () => [...kind.newOnes.map(({ text }) => text()), ...kind.samples.map(({ text }) => text)];
    const stock = stockLines.get(kind) ?? new Set(texts().flatMap((text) => linesOf(kind, text)));
    stockLines.set(kind, stock);
    const lines = linesOf(kind, kept.text);
    return new Set(lines.filter((line) => !stock.has(line)));
}

/** Of two with one name. They are the same if only notes and layout differ. */
export function kinship(first: Kept, second: Kept): Kinship {
    const kind = kindOf(first);
    if (kind !== kindOf(second)) return "different";
    const meaning = ({ text, books = {} }: Kept) => JSON.stringify([kind.linesIn(text), Object.entries(books).sort()]);
    if (meaning(first) === meaning(second)) return "same";
    const [mine, theirs] = [ownLines(first), ownLines(second)];
    const shared = [...mine].filter((line) => theirs.has(line)).length;
    return shared > Math.min(mine.size, theirs.size) / 2 ? "version" : "different";
}
