// Two ways of trying a whole story: its examples, and the search for ways to its ends.
import { signal } from "@preact/signals";
import { attempt } from "../../shared/messages";
import { Icon } from "../../shared/pixels";
import type { Draft } from "../draft";
import { python } from "../python/client";
import type { Source } from "../python/protocol";
import { goToLine } from "../text-editor";
import { requireSound } from "../to-disc";
import type { Ending, Outline } from "./protocol";

interface TrialProps {
    draft: Draft;
    play: (typed: string[]) => void;
}

const MARKS = { passes: "✓", fails: "✗", unknown: "?" };

function Trial(
    props: TrialProps & {
        outcome: keyof typeof MARKS;
        title: string;
        line: number;
        words: string | null;
        typed: string[];
    },
) {
    return (
        <li class={props.outcome}>
            <button class="finding" onClick={() => goToLine(props.draft.editor, props.line)}>
                <b>
                    <span role="img" aria-label={props.outcome}>
                        {MARKS[props.outcome]}
                    </span>{" "}
                    {props.title}
                </b>
                {props.words && `: ${props.words}`}
            </button>
            {props.typed.length > 0 && (
                <button class="small" aria-label={`Play ${props.title}`} onClick={() => props.play(props.typed)}>
                    <Icon name="speech" /> Play
                </button>
            )}
        </li>
    );
}

export function Examples({ examples, ...props }: TrialProps & Pick<Outline, "examples">) {
    if (!examples.length)
        return <p class="hint">Have a chat, and press Keep as example. It is then tried again after every change.</p>;
    return (
        <ul class="trials" aria-label="Examples">
            {examples.map(({ fault, ...example }, index) => (
                <Trial key={index} {...props} {...example} outcome={fault ? "fails" : "passes"} words={fault} />
            ))}
        </ul>
    );
}

/** It belongs to the desk, so that what it found outlasts a look at the map. */
export class EndSearch {
    readonly found = signal<{ of: Source; isLong: boolean; endings: Ending[] } | null>(null);
    readonly isBusy = signal(false);

    async run(draft: Draft, isLong: boolean): Promise<void> {
        if (this.isBusy.value) return;
        this.isBusy.value = true;
        try {
            await requireSound(draft);
            const of = draft.source;
            this.found.value = { of, isLong, endings: await python("story.endings.search", of, isLong) };
        } finally {
            this.isBusy.value = false;
        }
    }
}

const OUTCOMES = {
    shortest: "passes",
    found: "passes",
    none: "fails",
    "not found": "fails",
    "gave up": "unknown",
} as const;

export function Ends({ search, ...props }: TrialProps & { search: EndSearch }) {
    const [found, isBusy] = [search.found.value, search.isBusy.value];
    const mayGoOn = found?.endings.some(({ outcome }) => ["found", "gave up"].includes(outcome)) && !found.isLong;
    const start = (isLong: boolean) => () => attempt(() => search.run(props.draft, isLong));
    return (
        <>
            <div class="buttons">
                <button class="small yellow" aria-disabled={isBusy} onClick={start(false)}>
                    Find ways to the ends
                </button>
                {mayGoOn && (
                    <button class="small" aria-disabled={isBusy} onClick={start(true)}>
                        Search for longer
                    </button>
                )}
                <p class="hint" role="status">
                    {isBusy
                        ? "Searching. You can write, but chat has to wait."
                        : found && found.of !== props.draft.source
                          ? "The story has changed since this search."
                          : found?.endings.length === 0
                            ? "This story has no end step, so it goes on for ever."
                            : mayGoOn && "A longer search may take a minute or two."}
                </p>
            </div>
            <ul class="trials" aria-label="Ends">
                {found?.endings.map(({ line, outcome, message, way }) => (
                    <Trial
                        key={line}
                        {...props}
                        outcome={OUTCOMES[outcome]}
                        title={`Line ${line}`}
                        line={line}
                        words={message}
                        typed={way}
                    />
                ))}
            </ul>
        </>
    );
}
