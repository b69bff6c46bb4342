// The character talks to another, and the person may join in.
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { tellFailure } from "../shared/messages";
import { site } from "../shared/site";
import { view } from "../shared/view";
import { Bubbles, SayBox } from "./bubbles";
import { Conversation } from "./conversation";
import type { Draft } from "./draft";
import { drafts } from "./drafts";
import type { Source } from "./python/protocol";
import { Report } from "./report";

const LINE_MILLISECONDS = 2200;

interface Partner {
    id: string;
    name: string;
    label: string;
    source: () => Source;
}

/** Those that the draft's own text names come first, which pairs the samples up. */
function partnersFor(draft: Draft): Partner[] {
    const own = drafts.value.map((each) => ({
        id: each.id,
        name: each.name.value,
        label: `${each.name.value} (yours)`,
        source: () => each.source,
    }));
    const samples = site.samples.map(({ name, text }) => ({
        id: name,
        name,
        label: name,
        source: () => ({ file: `${name.toLowerCase()}.toml`, text, books: {} }),
    }));
    const isNamed = ({ name }: Partner) => Number(draft.text.peek().includes(name));
    return [...own, ...samples].filter(({ name }) => name !== draft.name.value).sort((a, b) => isNamed(b) - isNamed(a));
}

export function Watch({ draft }: { draft: Draft }) {
    const partners = partnersFor(draft);
    const picked = useSignal(partners[0]?.id);
    const partner = partners.find(({ id }) => id === picked.value) ?? partners[0];
    if (!partner) return <p class="hint">It takes two. Write another character, with another name.</p>;
    return (
        <>
            <label>
                With
                <select value={partner.id} onChange={(event) => (picked.value = event.currentTarget.value)}>
                    {partners.map(({ id, label }) => (
                        <option key={id} value={id}>
                            {label}
                        </option>
                    ))}
                </select>
            </label>
            <Pairing key={partner.id} draft={draft} partner={partner} />
        </>
    );
}

function Pairing({ draft, partner }: { draft: Draft; partner: Partner }) {
    const conversation = useMemo(() => new Conversation("watch", draft, partner.source), []);
    const isRunning = useSignal(false);
    const isReporting = useSignal(false);
    const step = () =>
        conversation.next().catch((failure: unknown) => {
            isRunning.value = false;
            tellFailure(failure);
        });
    const isLive = isRunning.value && !isReporting.value && view.value === "workshop";
    useEffect(() => {
        let timer: ReturnType<typeof setTimeout> | undefined;
        let isOver = !isLive;
        const carryOn = () => {
            if (!isOver) void step().then(() => (timer = setTimeout(carryOn, LINE_MILLISECONDS)));
        };
        carryOn();
        return () => {
            isOver = true;
            clearTimeout(timer);
        };
    }, [isLive]);
    // Talkback's answer to a serious line stays in view until the person starts them again.
    const joinIn = async (typed: string) => {
        const wasRunning = isRunning.value;
        isRunning.value = false;
        if ((await conversation.say(typed)) && wasRunning) isRunning.value = true;
    };
    return (
        <>
            <div class="buttons">
                <button class="small green go" onClick={() => (isRunning.value = !isRunning.value)}>
                    {isRunning.value ? "Pause" : "Go!"}
                </button>
                <button class="small" onClick={() => void step()}>
                    One line
                </button>
                <button class="small" onClick={() => conversation.clear()}>
                    Restart
                </button>
                <button class="small yellow grow" onClick={() => (isReporting.value = true)}>
                    Report
                </button>
            </div>
            <Bubbles
                conversation={conversation}
                whenEmpty={`Press Go! to hear ${draft.name.value} and ${partner.name}.`}
            />
            <SayBox label="Join in" button="Say" say={joinIn} />
            {isReporting.value && (
                <Report draft={draft} partner={partner.source()} close={() => (isReporting.value = false)} />
            )}
        </>
    );
}
