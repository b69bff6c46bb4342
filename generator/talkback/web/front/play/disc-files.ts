// Taking files off a disc, and the disc out of the page.
import { download } from "../shared/files";
import { ask } from "../shared/messages";
import { listOf } from "../shared/words";
import { type DiscFile, filesOn, firstSide, isDoubleSided, newFile, withFiles } from "./catalogue";
import { hasMemories, isProgress, memberIn, withoutMemories } from "./character-file";
import { isDiscWhole, latest, rewrite } from "./controls";
import type { Disc } from "./shelf";

export async function deleteFile(disc: Disc, name: string): Promise<void> {
    const text = name.endsWith("+")
        ? "This is a book. Any character that looks things up in it will not be able to talk."
        : "It will be gone from this disc for good. Whatever is in the BBC's memory stays there.";
    if (!(await ask({ title: `Delete ${name}?`, text, yes: "Delete it", no: "Keep it" }))) return;
    const before = latest(disc);
    const image = withFiles(
        before,
        filesOn(before).filter((file) => file.name !== name),
    );
    if (!image) throw new Error(`This kind of disc cannot be changed here. Press 6, and type *DELETE ${name}`);
    rewrite(disc, image);
}

/** What people have told its characters goes too only if that is asked for. */
export async function downloadDisc(disc: Disc): Promise<void> {
    if (!(await isDiscWhole("Download it anyway"))) return;
    const whole = latest(disc);
    const files = filesOn(firstSide(whole, disc.file));
    // Laying the files out afresh also wipes what deleted and replaced ones have left between them.
    const laidOut = (wanted: DiscFile[]) => (isDoubleSided(disc.file) ? null : withFiles(whole, wanted));
    // Another program's disc may keep things there on purpose.
    const isOurs = files.some((file) => file.name === "TALKBAK" || memberIn(file));
    let image = (isOurs && laidOut(files)) || whole;
    const told = files.filter(({ data }) => hasMemories(data) || isProgress(data));
    if (told.length) {
        const forgetful = files
            .filter(({ data }) => !isProgress(data))
            .map((file) => (told.includes(file) ? newFile(file, withoutMemories(file.data)) : file));
        const safe = laidOut(forgetful);
        const isWanted = await ask({
            title: "Leave the memories out?",
            text: `This disc holds what people have told characters, in ${listOf(told.map(({ name }) => name))}. Whoever gets the file could read that.`,
            first: safe ? [{ label: "Leave them out", run: () => (image = safe) }] : [],
            yes: "Put them in",
            no: "Go back",
        });
        if (!isWanted) return;
    }
    download(disc.built ? `my-${disc.file}` : disc.file, image);
}
