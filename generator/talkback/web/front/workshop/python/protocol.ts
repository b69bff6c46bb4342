// What the page may ask of the Workshop's Python, in web/desk, and what comes back.
import type { Part } from "../../shared/site";

/** CSV by name. */
export type Books = Record<string, string>;

export interface Source {
    file: string;
    text: string;
    books: Books;
}

export interface Finding {
    severity: "error" | "warning";
    kind: string;
    message: string;
    /** Counting from 1. */
    pair: number | null;
    line: number | null;
}

export interface Verdict {
    findings: Finding[];
    fits: ("standard" | "tube")[];
    books: { name: string; rows: number; columns: string[] }[];
}

export interface Line {
    speaker: string;
    text: string;
    /** Counting from 0. */
    pairs: number[];
    starter: boolean;
    care: boolean;
    reasons: string[];
}

export interface WrittenLine {
    place: string;
    text: string;
    why?: string;
}

export interface Side {
    name: string;
    keywords: { keyword: string; occurs: number; responses: number }[];
    trigger_nothing: WrittenLine[];
    never_reached: WrittenLine[];
    starter_share: number;
    keywords_left_out: number;
}

export interface Lead extends WrittenLine {
    keyword: string | null;
    times: number;
}

export interface Together {
    sides: [Side, Side];
    loops: { lines: string[]; seeds: number[] }[];
    lines_rehearsed: number;
    cut_short: boolean;
    warnings: [string[], string[]];
    leads: [Lead[], Lead[]];
}

/** Bytes travel as base64. */
export interface Requests {
    check(draft: Source): Verdict;
    readFile(name: string, data: string): string;
    readBook(name: string, data: string): Books;
    bookForSpreadsheet(draft: Source, name: string): string;
    forFriend(draft: Source): Source;
    charactersOn(disc: string, image: string): string[];
    takeFromDisc(name: string, disc: string, image: string): { text: string; books: Books; files: string[] };
    putOnDisc(
        draft: Source,
        disc: string,
        image: string,
    ): { name: string; files: string[]; image: string } | { full: string };
    begin(place: string, drafts: Source[], player: string, helpline: string): null;
    nextLine(place: string): Line;
    careFor(typed: string, helpline: string): Line | null;
    joinIn(place: string, typed: string): Line;
    together(first: Source, second: Source): Together;
}

export type Parts = Record<"wasm" | "library" | "ours", Part>;
export type ToWorker = { parts: Parts } | { id: number; name: string; json: string };
export type Progress =
    { stage: "fetching"; share: number } | { stage: "starting" | "ready" } | { stage: "failed"; cause: string };
export type FromWorker = Progress | { id: number; json: string };
