// Puts a draft on a disc, with the code that `talkback add` runs.
import { filesOn, firstSide } from "../play/catalogue";
import { chosen, latest, mayRestart, talkTo } from "../play/controls";
import { discs } from "../play/shelf";
import { type Bytes, fingerprint, fromBase64, toBase64 } from "../shared/bytes";
import { download } from "../shared/files";
import { ask } from "../shared/messages";
import { show } from "../shared/view";
import type { Draft } from "./draft";
import { python } from "./python/client";

export function fingerprintsOn(image: Bytes, disc: string, names: string[]): string[] {
    const wanted = names.map((name) => name.toUpperCase());
    const files = filesOn(firstSide(image, disc)).filter(({ name }) => wanted.includes(name.toUpperCase()));
    return files.map(({ data }) => fingerprint(data));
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

/** On the disc in the drive, or else on the first of the site's that has room and the right machine. */
async function withDraft(draft: Draft) {
    const { fits } = await requireSound(draft);
    const candidates = new Set([chosen.value, ...discs.value.filter(({ built }) => built)]);
    let complaint = "";
    for (const disc of [...candidates].filter(({ tube }) => tube || fits.includes("standard"))) {
        const before = latest(disc);
        const result = await python("putOnDisc", draft.source, disc.file, toBase64(before));
        if ("full" in result) complaint ||= result.full;
        else return { disc, before, after: fromBase64(result.image), name: result.name, files: result.files };
    }
    throw new Error(complaint);
}

export async function talkOnBbc(draft: Draft): Promise<void> {
    const { disc, name, files, before, after } = await withDraft(draft);
    const written = fingerprintsOn(after, disc.file, files);
    const isStranger = (print: string) => !written.includes(print) && !draft.onDisc.includes(print);
    const lost = files.filter((file) => fingerprintsOn(before, disc.file, [file]).some(isStranger)).join(" and ");
    if (lost) {
        const text = `There is already a different ${lost} on the disc. To keep both, give yours another name.`;
        if (!(await ask({ title: `Replace ${lost} on the disc?`, text, yes: "Replace it", no: "Go back" }))) return;
    }
    if (!(await mayRestart())) return;
    disc.keep(after, before);
    draft.onDisc = written;
    if (draft.isKept) draft.store();
    show("play");
    await talkTo(name, disc);
}

export async function downloadDisc(draft: Draft): Promise<void> {
    const { disc, name, after } = await withDraft(draft);
    download(`${name.toLowerCase()}-${disc.file}`, after);
}
