// What the page may ask of the Workshop's Python, in web/desk, and what comes back.
import type { Downloads } from "../../shared/site";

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
    /** Talkback's answer to a sad line, which may still be sent. */
    maySend?: boolean;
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

/** Whose memories go on a disc: nobody's, the draft's, or else those of its earlier version there. */
export type Memories = "none" | "draft" | "disc";

/** What the package desk/KIND answers, for every kind of draft. Bytes travel as base64. */
export interface KindRequests {
    "writing.check"(draft: Source): Verdict;
    "writing.read_file"(name: string, data: string): { text: string; doubt: string | null };
    "writing.for_friend"(draft: Source): Source;
    "writing.begin"(place: string, drafts: Source[], player: string, helpline: string): null;
    "discs.names_on"(disc: string, image: string): string[];
    "discs.take_from_disc"(name: string, disc: string, image: string): { text: string; books: Books; files: string[] };
    "discs.put_on_disc"(
        draft: Source,
        disc: string,
        image: string,
        memories: Memories,
    ): { name: string; image: string; warnings: string[] } | { full: string };
}

/** Each is a function in desk/, by its module and name. Another file may add to these, with `declare module`. */
export interface Requests {
    "drafts.read_table"(name: string, data: string): { name: string; csv: string; warnings: string[] };
    "drafts.book_for_spreadsheet"(draft: Source, name: string): string;
    "talking.next_line"(place: string): Line;
    "talking.care_for"(typed: string, helpline: string): Line | null;
    "talking.join_in"(place: string, typed: string): Line;
    "talking.end"(place: string): null;
    "character.pairing.together"(first: Source, second: Source): Together;
}

export type ToWorker = (Downloads & { page: string }) | { id: number; name: string; json: string };
export type Progress =
    { stage: "fetching"; share: number } | { stage: "starting" | "ready" } | { stage: "failed"; cause: string };
export type FromWorker = Progress | { id: number; json: string };
