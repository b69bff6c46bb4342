// The card on which a draft is tried: a chat with it, or a dialogue with another.
import type { VNode } from "preact";
import { Face } from "../shared/pixels";
import { tabSignal } from "../shared/storage";
import { Chat } from "./chat";
import type { Draft } from "./draft";
import { progress, startPython } from "./python/client";
import { Tabs } from "./tabs";
import { Watch } from "./watch";

const FETCHING_SHARE = 0.6;
const talk = tabSignal<"chat" | "watch">("talk", "chat");

export const showChat = () => (talk.value = "chat");

export function TalkCard({ draft, chat = <Chat draft={draft} /> }: { draft: Draft; chat?: VNode }) {
    return (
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
                <Waking name={draft.name.value} />
            ) : talk.value === "chat" ? (
                chat
            ) : (
                <Watch draft={draft} />
            )}
        </section>
    );
}

/** Stands in for whatever needs Python, until that is ready. */
export function Waking({ name, hint = "You can start writing now." }: { name: string; hint?: string }) {
    const now = progress.value;
    return (
        <div class="waking" role="status">
            <Face name={name} />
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
                    <p class="hint">{hint}</p>
                </>
            )}
        </div>
    );
}
