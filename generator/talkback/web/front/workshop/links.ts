// A character in a link. It is all in the fragment, which a browser never sends to a server.
// It is the TOML, then each book's name and CSV, with zeros between, gzipped and in base64.
import { fromBase64, gunzip, gzip, toBase64 } from "../shared/bytes";
import { tell } from "../shared/messages";
import { site } from "../shared/site";
import type { Draft } from "./draft";
import { openNew } from "./drafts";
import { python } from "./python/client";

export const LINK_START = "character=";
const FILE = "the link";
const MOST_BOOKS = 10;

export async function linkTo(draft: Draft): Promise<string> {
    const { text, books } = await python("forFriend", draft.source);
    const whole = new TextEncoder().encode([text, ...Object.entries(books).flat()].join("\0"));
    if (whole.length > site.limits.file) throw new Error("Its books are too big for a link. Send the files instead.");
    const packed = toBase64(await gzip(whole));
    const safe = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return `${location.origin}${location.pathname}#${LINK_START}${safe}`;
}

async function unpack(fragment: string) {
    try {
        const packed = fragment.slice(LINK_START.length).replaceAll("-", "+").replaceAll("_", "/");
        return (await gunzip(fromBase64(packed), site.limits.file)).slice(0, site.limits.file + 1);
    } catch {
        throw new Error("This link is damaged, or has been cut short. Ask your friend to send all of it again.");
    }
}

export async function openLink(fragment: string): Promise<void> {
    const whole = await unpack(fragment);
    // One that is too big goes to the reader whole, to be refused as a file would be.
    const end = whole.length > site.limits.file || !whole.includes(0) ? whole.length : whole.indexOf(0);
    const text = await python("readFile", FILE, toBase64(whole.slice(0, end)));
    const tables = new TextDecoder().decode(whole.slice(end)).matchAll(/\0([a-z][a-z0-9]*)\0([^\0]*)/g);
    const books = Object.fromEntries([...tables].slice(0, MOST_BOOKS).map(([, name = "", csv = ""]) => [name, csv]));
    const draft = openNew(await python("forFriend", { file: FILE, text, books }), true);
    tell("good", `${draft.name.value} has arrived by link. Your other characters are under Characters.`);
}
