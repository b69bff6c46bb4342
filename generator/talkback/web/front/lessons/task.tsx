// The card with the task, its goals, the marks for them, and hints.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { attempt } from "../shared/messages";
import { Icon } from "../shared/pixels";
import type { Draft } from "../workshop/draft";
import { sentence } from "../workshop/findings";
import { python } from "../workshop/python/client";
import type { Source } from "../workshop/python/protocol";
import type { Lesson, Mark } from "./course";
import { notePassed } from "./progress";
import { Prose, Words } from "./prose";

interface Marking {
    of: Source;
    marks: Mark[];
    /** A mistake that keeps the work from being tried at all. */
    mistake?: string;
}

async function mark(lesson: Lesson, work: Draft): Promise<Marking> {
    const of = work.source;
    const error = (await work.check()).findings.find(({ severity }) => severity === "error");
    if (error) {
        const line = lesson.kind === "story" && error.line ? `Line ${error.line}: ` : "";
        return { of, marks: [], mistake: (error.pair ? `Pair ${error.pair}: ` : line) + sentence(error) };
    }
    const marks = await python("lessons.marking.mark", lesson.text, of);
    return { of, marks: marks.map((each) => ({ ...each, fault: work.renumber(each.fault) })) };
}

export function Task({ lesson, work, onward }: { lesson: Lesson; work: Draft; onward: VNode }) {
    const marking = useSignal<Marking | null>(null);
    const isChecking = useSignal(false);
    const hints = useSignal(0);
    const card = useRef<HTMLElement>(null);
    const { marks = [], mistake, of } = marking.value ?? {};
    const passed = marks.filter(({ fault }) => !fault).length;
    const isPassed = passed === lesson.checks.length;

    const check = async () => {
        if (isChecking.value) return;
        isChecking.value = true;
        marking.value = await mark(lesson, work).finally(() => (isChecking.value = false));
        if (marking.value.marks.length && marking.value.marks.every(({ fault }) => !fault)) notePassed(lesson);
    };
    const reveal = (selector: string) => card.current?.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    useEffect(() => reveal(isPassed ? ".goals" : ".goals .missed"), [marking.value]);
    useEffect(() => reveal(".hints li:last-child"), [hints.value]);

    return (
        <section class="card task" aria-label="Your task" ref={card}>
            <div class="scroll">
                <Prose of={lesson.task} />
                {lesson.learn.length > 0 && (
                    <details>
                        <summary>Remind me how</summary>
                        <Prose of={lesson.learn} />
                    </details>
                )}
                <ul class="goals" aria-label="Goals">
                    {lesson.checks.map((goal, index) => (
                        <Goal
                            key={index}
                            check={goal}
                            mark={marks[index]}
                            isNext={index === marks.findIndex(({ fault }) => fault)}
                        />
                    ))}
                </ul>
                <ol class="hints" aria-label="Hints" aria-live="polite">
                    {lesson.hints.slice(0, hints.value).map((hint, index) => (
                        <li key={index}>
                            <Words of={hint} />
                        </li>
                    ))}
                </ol>
            </div>
            <div class="outcome" role="status">
                {isChecking.value ? (
                    <p>Trying it out…</p>
                ) : mistake ? (
                    <p class="finding error">There is a mistake to mend first. {mistake}</p>
                ) : isPassed ? (
                    <p class="cheer">
                        <Icon name="star" /> You did it!
                    </p>
                ) : (
                    marks.length > 0 && (
                        <p>
                            {passed} of {marks.length} goals so far.
                            {of !== work.source && " Check again when you are ready."}
                        </p>
                    )
                )}
            </div>
            <div class="buttons">
                <button class="yellow grow" aria-disabled={isChecking.value} onClick={() => attempt(check)}>
                    Check my work
                </button>
                {isPassed ? (
                    onward
                ) : (
                    <button
                        hidden={!lesson.hints.length}
                        aria-disabled={hints.value >= lesson.hints.length}
                        onClick={() => hints.value++}
                    >
                        {hints.value ? "Another hint" : "A hint, please"}
                    </button>
                )}
            </div>
        </section>
    );
}

/** Only the first that is missed opens by itself, so that a pupil has one thing to mend at a time. */
function Goal({ check, mark, isNext }: { check: Lesson["checks"][number]; mark?: Mark; isNext: boolean }) {
    const state = !mark ? "untried" : mark.fault ? "missed" : "met";
    const title = (
        <>
            <span class="tick" role="img" aria-label={{ untried: "To do", missed: "Not yet", met: "Done" }[state]}>
                {{ untried: "", missed: "✗", met: "✓" }[state]}
            </span>
            {check.goal}
        </>
    );
    if (!mark || !(mark.fault || mark.shown.length)) return <li class={state}>{title}</li>;
    return (
        <li class={state}>
            <details open={isNext}>
                <summary>{title}</summary>
                <div class="transcript">
                    {mark.shown.map(({ speaker, text, isTyped }, index) => (
                        <p key={index} class={isTyped ? "typed" : ""}>
                            <b>{speaker}</b> {text}
                        </p>
                    ))}
                </div>
                {mark.fault && (
                    <p class="fault">
                        <b>{mark.fault}</b> <Words of={check.advice} />
                    </p>
                )}
            </details>
        </li>
    );
}
