// What the build put in the page. contents.py writes it.
import { type Bytes, fromBase64, gunzip } from "./bytes";

export interface BuiltDisc {
    file: string;
    label: string;
    tube: boolean;
    image: Bytes;
    /** A byte at `status` for each character is `changed` until it is saved, so long as the kernel has its stamp.
     * Four bytes at `bounds` for each start with its address. */
    symbols: Record<"status" | "changed" | "kernel_start" | "kernel_stamp" | "bounds", number>;
}

export interface Site {
    discs: BuiltDisc[];
    roms: Record<string, Bytes>;
    /** What the BBC types for a character that it lacks. */
    plainer: Record<string, string>;
    /** Where things are in the header of a character's file. */
    layout: Record<
        "checksum" | "length" | "pairs" | "starters" | "switches" | "memories" | "name" | "header" | "aboutBit",
        number
    >;
    limits: Record<
        "name" | "keyword" | "response" | "about" | "line" | "player" | "starters" | "file" | "book",
        number
    > & {
        pairs: { standard: number; tube: number };
    };
    /** The offline page has none of the rest. */
    samples: Sample[];
    helpline: string;
    /** The Workshop's Python: the worker's script, and what it must fetch. */
    python: { worker: string } & Downloads;
    templates: Record<"plain" | "scripted", string>;
    /** What the templates' character is called. */
    templateName: string;
}

export interface Downloads {
    parts: Record<"wasm" | "library" | "ours", Part>;
    /** Libraries that are fetched only when one of their `imports` is first needed. */
    extras: (Part & { imports: string[] })[];
}

export interface Part {
    path: string;
    size: number;
}

export interface Sample {
    name: string;
    about: string;
    partner?: string;
    text: string;
}

/** pages.py describes the packing. */
function unpack(whole: Bytes): Site {
    const json = new TextDecoder().decode(whole.subarray(0, whole.indexOf(0)));
    let at = whole.indexOf(0) + 1;
    return JSON.parse(json, (_, value: { bytes?: unknown } | null) =>
        typeof value?.bytes === "number" ? whole.slice(at, (at += value.bytes)) : value,
    ) as Site;
}

export const site = unpack(await gunzip(fromBase64(document.getElementById("contents")?.textContent ?? "")));
