// The character talks to another, and the person may join in.
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { tellFailure } from "../shared/messages";
import { tabSignal } from "../shared/storage";
import { view } from "../shared/view";
import { Bubbles, SayBox } from "./bubbles";
import { Report } from "./character/report";
import { Conversation, player } from "./conversation";
import { Draft } from "./draft";
import { drafts } from "./drafts";
import { kinds } from "./kinds";

const LINE_MILLISECONDS = 2200;

/** The partner that was last picked for each name. */
const picked = tabSignal<Record<string, string>>("partners", {});
let samples: Draft[] | undefined;

/** Those that the draft's own text names come first, which pairs the samples up. */
function partnersFor(draft: Draft): Draft[] {
    samples ??= kinds().flatMap((kind) =>
        kind.samples.map(({ name, text }) => new Draft(name, { kind: kind.name, text }, false)),
    );
    const text = draft.text.peek();
    const isNamed = ({ name }: Draft) =>
        Number(text.includes(name.value)) + Number(new RegExp(`^partner *= *"${name.value}"`, "im").test(text));
    const others = [...drafts.value, ...samples].filter(({ name }) => name.value !== draft.name.value);
    return others.sort((a, b) => isNamed(b) - isNamed(a));
}

export function Watch({ draft }: { draft: Draft }) {
    const partners = partnersFor(draft);
    const partner = partners.find(({ id }) => id === picked.value[draft.name.value]) ?? partners[0];
    const pick = (id: string) => (picked.value = { ...picked.value, [draft.name.value]: id });
    if (!partner) return <p class="hint">It takes two. Write another character, with another name.</p>;
    return (
        <>
            <label>
                With
                <select value={partner.id} onChange={(event) => pick(event.currentTarget.value)}>
                    {partners.map((each) => (
                        <option key={each.id} value={each.id}>
                            {samples?.includes(each) ? each.name.value : `${each.name.value} (yours)`}
                        </option>
                    ))}
                </select>
            </label>
            <Pairing key={partner.id} draft={draft} partner={partner} />
        </>
    );
}

export function Pairing({ draft, partner }: { draft: Draft; partner: Draft }) {
    const conversation = useMemo(() => new Conversation(draft, partner), []);
    useEffect(() => () => conversation.clear(), [player.value]);
    const home = useMemo(() => view.peek(), []);
    const hasReport = [draft, partner].every(({ kind }) => kind.name === "character");
    const isRunning = useSignal(false);
    const isReporting = useSignal(false);
    const step = () =>
        conversation.next().catch((failure: unknown) => {
            isRunning.value = false;
            tellFailure(failure);
        });
    const isLive = isRunning.value && !isReporting.value && view.value === home;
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
    // Talkback's answer to a serious or sad line stays in view until the person starts them again.
    const joinIn = async (typed: string) => {
        const wasRunning = isRunning.value;
        isRunning.value &&= !typed.trim();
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
                <button class="small yellow grow" hidden={!hasReport} onClick={() => (isReporting.value = true)}>
                    Report
                </button>
            </div>
            <Bubbles
                conversation={conversation}
                whenEmpty={`Press Go! to hear ${draft.name.value} and ${partner.name.value}.`}
            />
            <SayBox key={player.value} label="Join in" button="Say" say={joinIn} />
            {isReporting.value && (
                <Report draft={draft} partner={partner.source} close={() => (isReporting.value = false)} />
            )}
        </>
    );
}
