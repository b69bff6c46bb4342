// All the drafts in this browser, and the one that is open.
import { signal } from "@preact/signals";
import { ask, attempt, tell } from "../shared/messages";
import * as storage from "../shared/storage";
import { Draft, DRAFT_KEY, type Kept, newId } from "./draft";
import { kindCalled, kinds } from "./kinds";

export const drafts = signal<Draft[]>([]);
export const current = signal<Draft | null>(null);
let isLoaded = false;

function takeInStored(): void {
    for (const id of storage.keysStarting(DRAFT_KEY)) {
        const kept = storage.read(id) as Kept | null;
        if (typeof kept?.text !== "string" || !kindCalled(kept.kind)) continue;
        const draft = drafts.value.find((each) => each.id === id);
        if (!draft) drafts.value = [...drafts.value, new Draft(id, kept, true)];
        else draft.follow(kept);
    }
    for (const draft of drafts.value.filter((each) => each.isKept && !each.isAtRisk && !storage.read(each.id))) {
        if (draft === current.value) tell("good", `${draft.name.value} was thrown away in another tab.`);
        drop(draft);
    }
}

function drop(draft: Draft): void {
    storage.forThisTab.write(`undo:${draft.id}`, null);
    drafts.value = drafts.value.filter((each) => each !== draft);
    if (draft === current.value) openLatest();
}

export function open(draft: Draft): void {
    drafts.value = drafts.value.filter((each) => each.isKept || each === draft);
    current.value = draft;
    storage.write("open", draft.id);
    attempt(() => draft.check());
}

/** Adds a new draft, so nothing is ever overwritten. The very same one is not added twice. */
export function addDraft(kept: Kept, isPrecious = false): Draft {
    loadDrafts();
    const contents = ({ text, books = {} }: Kept) => JSON.stringify([text, books]);
    const draft =
        drafts.value.find((each) => contents(each.kept) === contents(kept)) ?? new Draft(newId(), kept, false);
    if (!drafts.value.includes(draft)) drafts.value = [...drafts.value, draft];
    [draft.onDisc, draft.sent] = [kept.onDisc ?? draft.onDisc, kept.sent ?? draft.sent];
    if (isPrecious) draft.store();
    return draft;
}

export function openNew(kept: Kept, isPrecious = false): Draft {
    const draft = addDraft(kept, isPrecious);
    open(draft);
    return draft;
}

export async function discard(draft: Draft): Promise<void> {
    const text = "This draft will be gone for good. Any copy on a disc or in a file stays.";
    if (!(await ask({ title: `Throw ${draft.name.value} away?`, text, yes: "Throw it away", no: "Keep it" }))) return;
    storage.remove(draft.id);
    drop(draft);
}

function openLatest(): void {
    const latest = drafts.value.find(({ id }) => id === storage.read("open")) ?? drafts.value.at(-1);
    if (latest) open(latest);
    else openNew({ text: kinds()[0]?.newOnes[0]?.text() ?? "" });
}

/** Opens what this tab had open before a reload, even if it was never changed, or else the latest draft. */
export function openFirst(): void {
    loadDrafts();
    if (current.value) return;
    const before = storage.forThisTab.read("showing") as { id: string; unkept: Kept | null } | null;
    const draft = drafts.value.find(({ id }) => id === before?.id);
    if (draft) open(draft);
    else if (before?.unkept) openNew(before.unkept);
    else openLatest();
}

/** Fills `drafts`, and keeps it in step with other tabs. */
export function loadDrafts(): void {
    if (isLoaded) return;
    isLoaded = true;
    takeInStored();
    storage.onChangeByAnotherTab(DRAFT_KEY, takeInStored);
    storage.guardLeaving(() => drafts.value.some((draft) => draft.isAtRisk));
    window.addEventListener("pagehide", () => {
        const draft = current.value;
        storage.forThisTab.write("showing", draft && { id: draft.id, unkept: draft.isKept ? null : draft.kept });
        drafts.value.forEach((each) => each.storeHistory());
    });
}
