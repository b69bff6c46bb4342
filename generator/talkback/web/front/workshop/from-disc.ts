// Brings something back from a disc, into the draft that it came from if there is one.
import { type Bytes, toBase64 } from "../shared/bytes";
import { ask, tell } from "../shared/messages";
import { type Draft, type Kept, printOf, tidyName } from "./draft";
import { drafts, open, openNew } from "./drafts";
import type { OnDisc } from "./intake";
import { kinship } from "./kinship";
import { pythonOf } from "./python/client";
import { fingerprintsOn } from "./to-disc";

export async function takeFromDisc({ kind, name }: OnDisc, disc: string, image: Bytes, withMemories = false) {
    const { text, books, files } = await pythonOf(kind, "discs.take_from_disc", name, disc, toBase64(image));
    const wanted = withMemories ? text : (kind.withoutMemories?.(text) ?? text);
    return { kind: kind.name, text: wanted, books, onDisc: fingerprintsOn(image, disc, files) } satisfies Kept;
}

export async function bringBack(found: OnDisc, disc: string, image: Bytes, withMemories: boolean): Promise<void> {
    const kept = await takeFromDisc(found, disc, image, withMemories);
    const name = tidyName(found.kind.nameIn(kept.text));
    const namesakes = drafts.value.filter((draft) => draft.kind === found.kind && draft.name.value === name);
    const [print = ""] = fingerprintsOn(image, disc, [found.name]);
    // Nothing has happened to it on the disc, so the draft is as new or newer.
    const unchanged = namesakes.findLast((draft) => draft.onDisc.includes(print));
    if (unchanged && !withMemories) return reopen(unchanged);
    const origin =
        unchanged ??
        namesakes.findLast((draft) => kinship(draft.kept, kept) === "same") ??
        namesakes.findLast((draft) => draft.onDisc.length);
    const text = origin && found.kind.merged?.(origin.text.value, kept.text);
    if (!origin || !text || !(await mayChange(origin, kept))) {
        const fresh = text ?? kept.text;
        openNew({ ...kept, text: fresh, sent: printOf(fresh) }, true);
        return;
    }
    const isChanged = text !== origin.text.value;
    [origin.onDisc, origin.sent] = [kept.onDisc, printOf(text)];
    origin.change(text);
    open(origin);
    await origin.setBooks({ ...kept.books, ...origin.books.value });
    if (isChanged) tell("good", `${name} now has the changes from the disc, and still has your notes.`);
}

function reopen(draft: Draft): void {
    open(draft);
    if (draft.sent !== printOf(draft.text.value))
        tell("good", `${draft.name.value} has not changed on the disc, so here is your own draft of it.`);
}

/** Without asking, only if nothing that was written here since it went to the disc would be lost. */
function mayChange(draft: Draft, kept: Kept): Promise<boolean> | boolean {
    const kin = kinship(draft.kept, kept);
    const isGrown = () => {
        const lines = draft.kind.linesIn(kept.text);
        return draft.kind.linesIn(draft.text.value).every((line) => lines.includes(line));
    };
    if (kin === "same" || (draft.sent === printOf(draft.text.value) && (kin === "version" || isGrown()))) return true;
    return ask({
        title: `Change your draft of ${draft.name.value}?`,
        text: "The one on the disc is different. If you change your draft to match it, your notes stay and Undo takes you back.",
        yes: "Change my draft",
        no: "Keep both",
    });
}
