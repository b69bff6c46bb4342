// Puts a draft on a disc, with the code that `talkback add` runs.
import { filesOn, firstSide } from "../play/catalogue";
import { chosen, latest, mayRestart, talkTo } from "../play/controls";
import { builtDisc, type Disc } from "../play/shelf";
import { type Bytes, fingerprint, fromBase64, toBase64 } from "../shared/bytes";
import { download } from "../shared/files";
import { ask } from "../shared/messages";
import { show } from "../shared/view";
import type { Draft } from "./draft";
import { python } from "./python/client";

export function fingerprintOn(image: Bytes, disc: string, name: string): string | undefined {
    const file = filesOn(firstSide(image, disc)).find((each) => each.name.toUpperCase() === name.toUpperCase());
    return file && fingerprint(file.data);
}

export async function requireSound(draft: Draft) {
    const verdict = await draft.check();
    const mistake = verdict.findings.find(({ severity }) => severity === "error");
    if (mistake)
        throw new Error(
            `Mend ${draft.name.value} first: ${mistake.pair ? `in pair ${mistake.pair}, ` : ""}${mistake.message}`,
        );
    return verdict;
}

/** The disc in the drive, unless only the Second Processor has room for the character. */
async function discFor(draft: Draft): Promise<Disc> {
    const { fits } = await requireSound(draft);
    return chosen.value.tube || fits.includes("standard") ? chosen.value : builtDisc(true);
}

async function withDraft(draft: Draft, disc: Disc) {
    const before = latest(disc);
    const { name, image } = await python("putOnDisc", draft.source, disc.file, toBase64(before));
    return { name, before, after: fromBase64(image) };
}

export async function talkOnBbc(draft: Draft): Promise<void> {
    const disc = await discFor(draft);
    const { name, before, after } = await withDraft(draft, disc);
    const [old, fresh] = [fingerprintOn(before, disc.file, name), fingerprintOn(after, disc.file, name)];
    if (old && old !== fresh && old !== draft.onDisc) {
        const text = `There is already a different ${name} on the disc. To keep both, give yours another name.`;
        if (!(await ask({ title: `Replace ${name} on the disc?`, text, yes: "Replace it", no: "Go back" }))) return;
    }
    if (!(await mayRestart())) return;
    disc.keep(after, before);
    draft.onDisc = fresh;
    if (draft.isKept) draft.store();
    show("play");
    await talkTo(name, disc);
}

export async function downloadDisc(draft: Draft): Promise<void> {
    const disc = await discFor(draft);
    const { name, after } = await withDraft(draft, disc);
    download(`${name.toLowerCase()}-${disc.file}`, after);
}
