// The Workshop: a character on the left, and a dialogue with it on the right.
import { effect, signal, untracked, useSignal } from "@preact/signals";
import { attempt } from "../shared/messages";
import { Face, Icon } from "../shared/pixels";
import { fragment } from "../shared/view";
import { Chat } from "./chat";
import type { Draft } from "./draft";
import { current, openDrafts } from "./drafts";
import { Gallery, isGalleryOpen } from "./gallery";
import { LINK_START, openLink } from "./links";
import { progress, startPython } from "./python/client";
import { Sharing } from "./sharing";
import { Tabs } from "./tabs";
import { talkOnBbc } from "./to-disc";
import { Watch } from "./watch";
import { Writing } from "./writing";

export { openFiles } from "./gallery";

const FETCHING_SHARE = 0.6;
const talk = signal<"chat" | "watch">("chat");
const keys = new WeakMap<Draft, symbol>();

export function Workshop() {
    const draft = current.value;
    const isSharing = useSignal(false);
    const isSending = useSignal(false);
    if (!draft) return null;
    const send = () => {
        if (!isSending.value) attempt(() => talkOnBbc(draft).finally(() => (isSending.value = false)));
        isSending.value = true;
    };
    // Each draft has its own dialogue and its own place in the table.
    if (!keys.has(draft)) keys.set(draft, Symbol());
    return (
        <>
            <div class="bench">
                <Face name={draft.name.value} />
                <h2>{draft.name.value}</h2>
                <button onClick={() => (isGalleryOpen.value = true)}>
                    <Icon name="plus" /> Characters
                </button>
                <button onClick={() => (isSharing.value = true)}>
                    <Icon name="down" /> Save or share
                </button>
                <button class="yellow" aria-disabled={isSending.value} onClick={send}>
                    <Icon name="screen" /> Talk on the BBC
                </button>
            </div>
            <div class="desk" key={keys.get(draft)}>
                <Writing draft={draft} />
                <section class="card talk" aria-label="Try it">
                    <Tabs
                        label="How to try it"
                        chosen={talk}
                        tabs={[
                            ["chat", "Chat"],
                            ["watch", "Watch two"],
                        ]}
                    />
                    {progress.value.stage !== "ready" ? (
                        <Waking draft={draft} />
                    ) : talk.value === "chat" ? (
                        <Chat draft={draft} />
                    ) : (
                        <Watch draft={draft} />
                    )}
                </section>
            </div>
            {isGalleryOpen.value && <Gallery />}
            {isSharing.value && <Sharing draft={draft} close={() => (isSharing.value = false)} />}
        </>
    );
}

function Waking({ draft }: { draft: Draft }) {
    const now = progress.value;
    return (
        <div class="waking" role="status">
            <Face name={draft.name.value} />
            {now.stage === "failed" ? (
                <>
                    <p>Chat could not start: {now.cause}. Your writing is safe.</p>
                    <button class="yellow" onClick={startPython}>
                        Try again
                    </button>
                </>
            ) : (
                <>
                    <h3>{now.stage === "fetching" ? "Fetching its brain…" : "Waking it up…"}</h3>
                    <progress
                        class={now.stage}
                        aria-label="Starting the Workshop"
                        value={now.stage === "fetching" ? now.share * FETCHING_SHARE : 0.85}
                    />
                    <p class="hint">You can start writing now.</p>
                </>
            )}
        </div>
    );
}

startPython();
openDrafts();
effect(() => {
    const link = fragment.value;
    if (!link.startsWith(LINK_START)) return;
    // Once it is opened, the character is no longer left in the address for the next person.
    const tidy = () => {
        if (fragment.value === link) history.replaceState(null, "", `#${(fragment.value = "workshop")}`);
    };
    untracked(() => attempt(() => openLink(link).finally(tidy)));
});
