// What the build put in the page. contents.py writes it.
import { fromBase64, gunzip } from "./bytes";

export interface BuiltDisc {
    file: string;
    label: string;
    tube: boolean;
    image: string;
    /** A byte at `status` for each character is `changed` until it is saved, so long as the kernel has its stamp. */
    symbols: Record<"status" | "changed" | "kernel_start" | "kernel_stamp", number>;
}

interface Site {
    discs: BuiltDisc[];
    roms: Record<string, string>;
    /** What the BBC types for a character that it lacks. */
    plainer: Record<string, string>;
    limits: Record<"name" | "keyword" | "response" | "line" | "player" | "starters" | "file" | "book", number> & {
        pairs: { standard: number; tube: number };
    };
    /** The offline page has none of the rest. */
    samples: Sample[];
    helpline: string;
    /** The Workshop's Python: the worker's script, and what it must fetch. */
    python: { worker: string; parts: Record<"wasm" | "library" | "ours", Part> };
    templates: Record<"plain" | "scripted" | "moreMarks", string>;
}

export interface Part {
    path: string;
    size: number;
}

export interface Sample {
    name: string;
    about: string;
    text: string;
}

const packed = fromBase64(document.getElementById("contents")?.textContent ?? "");
export const site = JSON.parse(new TextDecoder().decode(await gunzip(packed))) as Site;
