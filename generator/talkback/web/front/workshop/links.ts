// A character in a link. It is all in the fragment, which a browser never sends to a server.
import { fromBase64, gunzip, gzip, toBase64 } from "../shared/bytes";
import { tell } from "../shared/messages";
import { site } from "../shared/site";
import type { Draft } from "./draft";
import { openNew } from "./drafts";
import { python } from "./python/client";

export const LINK_START = "character=";
const FILE = "the link";

export async function linkTo(draft: Draft): Promise<string> {
    const { text } = await python("forFriend", draft.source);
    const packed = toBase64(await gzip(new TextEncoder().encode(text)));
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
    const text = await python("readFile", FILE, toBase64(await unpack(fragment)));
    const draft = openNew(await python("forFriend", { file: FILE, text }), true);
    tell("good", `${draft.name.value} has arrived by link. Your other characters are under Characters.`);
}
