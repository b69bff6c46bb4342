// A draft in a link. It is all in the fragment, which a browser never sends to a server.
// After the kind's name and = come its text, then the name and text of each book, with zeros between,
// gzipped and in base64.
import { fromBase64, gunzip, gzip, toBase64 } from "../shared/bytes";
import { tell } from "../shared/messages";
import { site } from "../shared/site";
import type { Draft, Kept } from "./draft";
import { openNew } from "./drafts";
import { kindCalled, kinds } from "./kinds";
import { pythonOf } from "./python/client";

const FILE = "the link";
const MOST_BOOKS = 30;
const DAMAGED = "This link is damaged, or has been cut short. Ask your friend to send all of it again.";

export async function linkTo(draft: Draft): Promise<string> {
    const { text, books } = await pythonOf(draft.kind, "writing.for_friend", draft.source);
    const whole = new TextEncoder().encode([text, ...Object.entries(books).flat()].join("\0"));
    if (whole.length > site.limits.file) throw new Error("Its books are too big for a link. Send the files instead.");
    const packed = toBase64(await gzip(whole));
    const safe = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return `${location.origin}${location.pathname}#${draft.kind.name}=${safe}`;
}

/** The fragment of each link in a message, from this site or any other copy of it. */
export function linksIn(text: string): string[] {
    const names = kinds().map(({ name }) => name);
    return text.match(new RegExp(`(?<=#)(${names.join("|")})=[\\w-]+`, "g")) ?? [];
}

async function unpack(packed: string) {
    try {
        const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
        return (await gunzip(bytes, site.limits.file)).slice(0, site.limits.file + 1);
    } catch {
        throw new Error(DAMAGED);
    }
}

export async function readLink(fragment: string): Promise<Kept> {
    const [name, packed = ""] = fragment.split("=");
    const kind = kindCalled(name);
    if (!kind) throw new Error(DAMAGED);
    const whole = await unpack(packed);
    // One that is too big goes to the reader whole, to be refused as a file would be.
    const end = whole.length > site.limits.file || !whole.includes(0) ? whole.length : whole.indexOf(0);
    const { text } = await pythonOf(kind, "writing.read_file", FILE, toBase64(whole.slice(0, end)));
    const tables = new TextDecoder().decode(whole.slice(end)).matchAll(/\0([a-z][a-z0-9]*)\0([^\0]*)/g);
    const books = Object.fromEntries([...tables].slice(0, MOST_BOOKS).map(([, book = "", csv = ""]) => [book, csv]));
    const friendly = await pythonOf(kind, "writing.for_friend", { file: FILE, text, books });
    return { kind: kind.name, text: friendly.text, books: friendly.books };
}

export async function openLink(fragment: string): Promise<void> {
    const draft = openNew(await readLink(fragment), true);
    tell("good", `${draft.name.value} has arrived by link. Your other characters are under Characters.`);
}
