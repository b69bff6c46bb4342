// The table's view of a character's TOML. It finds where things are in the text, and Python judges them.
import { type AST, parseTOML } from "toml-eslint-parser";

export type ListName = "starters" | "pairs";
export type Range = [number, number];

export interface Cell {
    text: string;
    range: Range;
}

export interface Sheet {
    text: string;
    keys: Map<string, AST.TOMLKeyValue>;
    /** The `[tables]` below the keys. */
    tables: { name: string; range: Range }[];
    name: Cell | null;
    /** A Starter is a row of one cell, and a pair a row of two. */
    starters: Cell[][];
    pairs: Cell[][];
}

export const SWITCHES = ["scripted", "more_marks", "forgiving", "forgetful"];

// Any more would be slow to draw, and far more than a character can have.
const MOST_ROWS = 300;
const LONGEST_TEXT = 200_000;
const MOST_REMEMBERED = 100;
const sheets = new Map<string, Sheet | null>();

const keyOf = ({ key }: AST.TOMLKeyValue | AST.TOMLTable) =>
    key.keys.map((part) => (part.type === "TOMLBare" ? part.name : part.value).toLowerCase()).join(".");

function cellOf(node: AST.TOMLContentNode): Cell {
    if (node.type !== "TOMLValue" || node.kind !== "string") throw new TypeError("not text");
    return { text: node.value, range: node.range };
}

function elementsOf(node: AST.TOMLContentNode | undefined, fewest = 0, most = MOST_ROWS): AST.TOMLContentNode[] {
    if (!node) return [];
    if (node.type !== "TOMLArray" || node.elements.length < fewest || node.elements.length > most)
        throw new TypeError("no list");
    return node.elements;
}

/** Null if the text is not TOML in the shape of a character. */
export function readSheet(text: string): Sheet | null {
    if (sheets.size > MOST_REMEMBERED) sheets.clear();
    if (!sheets.has(text)) sheets.set(text, parse(text));
    return sheets.get(text) ?? null;
}

function parse(text: string): Sheet | null {
    if (text.length > LONGEST_TEXT) return null;
    try {
        const { body } = parseTOML(text, { tomlVersion: "1.0" }).body[0];
        const keys = new Map(body.filter((node) => node.type === "TOMLKeyValue").map((node) => [keyOf(node), node]));
        const name = keys.get("name");
        const tables = body
            .filter((node) => node.type === "TOMLTable")
            .map((node) => ({ name: keyOf(node).split(".")[0] ?? "", range: node.range }));
        if (tables.some((table) => ["name", "starters", "pairs"].includes(table.name))) return null;
        return {
            text,
            keys,
            tables,
            name: name ? cellOf(name.value) : null,
            starters: elementsOf(keys.get("starters")?.value).map((node) => [cellOf(node)]),
            pairs: elementsOf(keys.get("pairs")?.value).map((node) => elementsOf(node, 2, 2).map(cellOf)),
        };
    } catch {
        return null;
    }
}

export const isBlankRow = (row: Cell[]) => row.every(({ text }) => !text.trim());

export function textOf(sheet: Sheet, key: string): string {
    const value = sheet.keys.get(key)?.value;
    return value?.type === "TOMLValue" && value.kind === "string" ? value.value : "";
}

export function isOn(sheet: Sheet, key: string): boolean {
    const value = sheet.keys.get(key)?.value;
    return value?.type === "TOMLValue" && value.value === true;
}
