// All the drafts in this browser, and the one that is open.
import { signal } from "@preact/signals";
import { ask, attempt } from "../shared/messages";
import { site } from "../shared/site";
import * as storage from "../shared/storage";
import { Draft, DRAFT_KEY, type Kept, newId } from "./draft";

export const drafts = signal<Draft[]>([]);
export const current = signal<Draft | null>(null);

function takeInStored(): void {
    for (const id of storage.keysStarting(DRAFT_KEY)) {
        const kept = storage.read(id) as Kept | null;
        if (typeof kept?.text !== "string") continue;
        const draft = drafts.value.find((each) => each.id === id);
        if (!draft) drafts.value = [...drafts.value, new Draft(id, kept, true)];
        else draft.follow(kept);
    }
}

export function open(draft: Draft): void {
    drafts.value = drafts.value.filter((each) => each.isKept || each === draft);
    current.value = draft;
    storage.write("open", draft.id);
    attempt(() => draft.check());
}

/** Opens a new draft, so nothing is ever overwritten. The very same character is not added twice. */
export function openNew(kept: Kept, isPrecious = false): Draft {
    const isSame = ({ source }: Draft) =>
        source.text === kept.text && JSON.stringify(source.books) === JSON.stringify(kept.books ?? {});
    const draft = drafts.value.find(isSame) ?? new Draft(newId(), kept, false);
    if (!drafts.value.includes(draft)) drafts.value = [...drafts.value, draft];
    draft.onDisc = kept.onDisc ?? draft.onDisc;
    if (isPrecious) draft.store();
    open(draft);
    return draft;
}

export async function discard(draft: Draft): Promise<void> {
    const text = "This draft will be gone for good. Any copy on a disc or in a file stays.";
    if (!(await ask({ title: `Throw ${draft.name.value} away?`, text, yes: "Throw it away", no: "Keep it" }))) return;
    storage.remove(draft.id);
    drafts.value = drafts.value.filter((each) => each !== draft);
    if (draft === current.value) openLatest();
}

function openLatest(): void {
    const latest = drafts.value.find(({ id }) => id === storage.read("open")) ?? drafts.value.at(-1);
    if (latest) open(latest);
    else openNew({ text: site.templates.plain });
}

export function openDrafts(): void {
    takeInStored();
    openLatest();
    storage.onChangeByAnotherTab(DRAFT_KEY, takeInStored);
    storage.guardLeaving(() => drafts.value.some((draft) => draft.isAtRisk));
}
