// A dialogue as speech bubbles, and the box in which the person types.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tellFailure } from "../shared/messages";
import { Face } from "../shared/pixels";
import { refuseUndo } from "../shared/privacy";
import type { Conversation, Said } from "./conversation";
import { spotlight } from "./spotlight";

// Longer than a line, so that the care check sees all of what was meant before the line is cut.
const LONGEST_TYPING = 1000;

export function Bubbles({ conversation, whenEmpty }: { conversation: Conversation; whenEmpty: string }) {
    const lines = conversation.lines.value;
    const log = useRef<HTMLDivElement>(null);
    const explained = useSignal<Said | null>(null);
    useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
    const explain = (line: Said) => {
        explained.value = explained.value === line ? null : line;
        if (line.by === "draft") spotlight.value = [...line.places];
    };
    return (
        <div class="bubbles" role="log" aria-label="The dialogue" tabIndex={0} ref={log}>
            {!lines.length && <p class="hint">{whenEmpty}</p>}
            {lines.map((line) => {
                const isCharacter = line.by === "draft" || line.by === "partner";
                const reasons = line.by === "person" || explained.value === line ? line.reasons : [];
                return (
                    <div class={`said by-${line.by}`} key={line.id}>
                        {isCharacter && <Face name={line.speaker} />}
                        <div class="bubble">
                            {line.speaker && <b>{line.speaker}</b>}
                            {isCharacter && (
                                <button
                                    class="why"
                                    aria-expanded={explained.value === line}
                                    onClick={() => explain(line)}
                                >
                                    {line.origin} · why?
                                </button>
                            )}
                            <p class="words">{line.text}</p>
                            {reasons.map((reason) => (
                                <p class="reason" key={reason}>
                                    {reason}
                                </p>
                            ))}
                        </div>
                    </div>
                );
            })}
        </div>
    );
}

/** An empty line is passed on too, as it sends a sad one that Talkback has answered. */
export function SayBox(props: { label: string; button: string; say: (typed: string) => Promise<unknown> }) {
    const typed = useSignal("");
    const send = (event: Event) => {
        event.preventDefault();
        const text = typed.value;
        typed.value = "";
        props.say(text).catch((failure: unknown) => {
            typed.value ||= text;
            tellFailure(failure);
        });
    };
    return (
        <form class="say" onSubmit={send}>
            <input
                type="text"
                aria-label={props.label}
                placeholder={props.label}
                autocomplete="off"
                spellcheck={false}
                maxLength={LONGEST_TYPING}
                value={typed.value}
                onBeforeInput={refuseUndo}
                onInput={(event) => (typed.value = event.currentTarget.value)}
            />
            <button class="green">{props.button}</button>
        </form>
    );
}
