// Puts a draft on a disc, with the code that `talkback add` runs.
import { filesOn, firstSide, manifestOf } from "../play/catalogue";
import { chosen, latest, mayRestart, talkTo } from "../play/controls";
import { blankImage, builtDisc, type Disc, discs, isBlankDisc, takeBlank } from "../play/shelf";
import { type Bytes, fingerprint, fromBase64, toBase64 } from "../shared/bytes";
import { download } from "../shared/files";
import { ask, tell } from "../shared/messages";
import { show } from "../shared/view";
import { listOf } from "../shared/words";
import { type Draft, printOf } from "./draft";
import { pythonOf } from "./python/client";
import type { Memories } from "./python/protocol";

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

export const needsTube = async (draft: Draft) => !(await requireSound(draft)).fits.includes("standard");

export async function putOn(draft: Draft, disc: string, image: Bytes, memories: Memories) {
    const result = await pythonOf(draft.kind, "discs.put_on_disc", draft.source, disc, toBase64(image), memories);
    return "full" in result ? result : { ...result, image: fromBase64(result.image) };
}

/** A disc with the program and this draft, and nobody else. */
async function aloneOnDisc(draft: Draft, tube: boolean, memories: Memories) {
    const result = await putOn(draft, "a blank disc", blankImage(tube), memories);
    if ("full" in result) throw new Error(result.full);
    return result;
}

/** The disc in the drive if it will do, or else one that began blank, or else a new one. */
async function findRoom(draft: Draft) {
    const first = (await needsTube(draft)) && !chosen.value.tube ? builtDisc(true) : chosen.value;
    const spares = discs.value.filter((disc) => isBlankDisc(disc) && disc.tube === first.tube);
    for (const disc of new Set<Disc>([first, ...spares])) {
        const before = latest(disc);
        const result = await putOn(draft, disc.file, before, "disc");
        if (!("full" in result)) return { ...result, disc, before, isElsewhere: disc !== first };
    }
    const result = await aloneOnDisc(draft, first.tube, "disc");
    const disc = takeBlank(first.tube);
    return { ...result, disc, before: disc.image, isElsewhere: true };
}

export async function talkOnBbc(draft: Draft): Promise<void> {
    const inDrive = chosen.value;
    const { disc, name, before, image, warnings, isElsewhere } = await findRoom(draft);
    const manifest = (of: Bytes) => manifestOf(filesOn(firstSide(of, disc.file)));
    const [old, now] = [manifest(before), manifest(image)];
    const written = Object.keys(now).filter((file) => now[file] !== old[file]);
    const lost = listOf(written.filter((file) => old[file] && !draft.onDisc.includes(old[file])));
    if (lost) {
        const text = `There is a different ${lost} on the disc: somebody else's, or yours with changes made on the BBC. To keep both, give this one another name.`;
        if (!(await ask({ title: `Replace ${lost} on the disc?`, text, yes: "Replace it", no: "Go back" }))) return;
    }
    if (!(await mayRestart())) return;
    disc.keep(image, before);
    const stillThere = draft.onDisc.filter((print) => Object.values(now).includes(print));
    draft.onDisc = [...new Set([...stillThere, ...fingerprintsOn(image, disc.file, [name, ...written])])];
    draft.sent = printOf(draft.text.value);
    if (draft.isKept) draft.store();
    show("play");
    const why = isElsewhere ? "There was no room for it on the other disc." : "It needs the Second Processor.";
    const news = [...(disc === inDrive ? [] : [`${name} is on the disc called ${disc.label}. ${why}`]), ...warnings];
    if (news.length) tell("good", news.join("\n"));
    await talkTo(name, disc);
}

export async function downloadDisc(draft: Draft, keepMemories: boolean): Promise<void> {
    const tube = await needsTube(draft);
    const { name, image } = await aloneOnDisc(draft, tube, keepMemories ? "draft" : "none");
    download(`${name.toLowerCase()}-${builtDisc(tube).file}`, image);
}
