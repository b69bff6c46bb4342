// The page's two ways of speaking up: a notice, and a question that waits for its answer.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { unlessSecondTap } from "./taps";
import { messageOf } from "./words";

interface Notice {
    kind: "good" | "problem";
    text: string;
    action?: { label: string; run: () => void };
}

interface Question {
    title: string;
    text: string;
    yes: string;
    no: string;
    /** Other things that can be done about it. Each answers yes once it has run. */
    first?: { label: string; run: () => unknown }[];
}

const GOOD_NEWS_MILLISECONDS = 12_000;
const MOST_NOTICES = 3;
const notices = signal<Notice[]>([]);
const modals = signal<object[]>([]);
const asked = signal<(Question & { answer: (yes: boolean) => void }) | null>(null);

const dismiss = (notice: Notice) => (notices.value = notices.value.filter((other) => other !== notice));

export function tell(kind: Notice["kind"], text: string, action?: Notice["action"]): Notice {
    const notice = { kind, text, action };
    const others = notices.peek().filter((other) => other.text !== text && other.kind === "problem");
    notices.value = [...others, notice].slice(-MOST_NOTICES);
    if (kind === "good" && !action) setTimeout(() => dismiss(notice), GOOD_NEWS_MILLISECONDS);
    return notice;
}

/** For a notice that the person's next typing will make out of date. */
export function untilTyping(notice: Notice): void {
    const onKey = ({ key }: KeyboardEvent) => {
        if (!/^(\S|Backspace)$/.test(key)) return;
        dismiss(notice);
        document.removeEventListener("keydown", onKey);
    };
    document.addEventListener("keydown", onKey);
}

export function tellFailure(failure: unknown): void {
    untilTyping(tell("problem", messageOf(failure)));
}

const MOST_PROBLEMS = 5;

/** One notice for all that went wrong with several files. */
export function tellProblems(problems: string[]): void {
    const more = problems.length > MOST_PROBLEMS ? [`There are ${problems.length - MOST_PROBLEMS} more.`] : [];
    if (problems.length) tell("problem", [...problems.slice(0, MOST_PROBLEMS), ...more].join("\n"));
}

/** For a button: starts the work, and shows its failure if it has one. */
export function attempt(work: () => unknown): void {
    Promise.resolve().then(work).catch(tellFailure);
}

export function ask(question: Question): Promise<boolean> {
    asked.value?.answer(false);
    return new Promise((resolve) => {
        const answer = (yes: boolean) => {
            asked.value = null;
            resolve(yes);
        };
        asked.value = { ...question, answer };
    });
}

function Notices() {
    return (
        <div class="notices" role="alert">
            {notices.value.map((notice) => (
                <div class={`notice ${notice.kind}`} key={notice.text}>
                    <p>{notice.text}</p>
                    {notice.action && (
                        <button
                            class="yellow"
                            onClick={() => {
                                dismiss(notice);
                                notice.action?.run();
                            }}
                        >
                            {notice.action.label}
                        </button>
                    )}
                    <button onClick={() => dismiss(notice)}>OK</button>
                </div>
            ))}
        </div>
    );
}

/** The rest of the page cannot be reached while one is open, so the top one shows the notices. */
export function Modal(props: { title: string; wide?: boolean; close: () => void; children: ComponentChildren }) {
    const dialog = useRef<HTMLDialogElement>(null);
    useLayoutEffect(() => {
        const element = dialog.current;
        element?.showModal();
        modals.value = [...modals.value, dialog];
        return () => {
            modals.value = modals.value.filter((other) => other !== dialog);
            element?.close();
        };
    }, []);
    return (
        <dialog ref={dialog} class={props.wide ? "card wide" : "card"} aria-label={props.title} onCancel={props.close}>
            <header>
                <h2>{props.title}</h2>
                <button class="small" aria-label="Close" onClick={props.close}>
                    ✕
                </button>
            </header>
            {props.children}
            {modals.value.at(-1) === dialog && <Notices />}
        </dialog>
    );
}

export function Messages() {
    const question = asked.value;
    return (
        <>
            {!modals.value.length && <Notices />}
            {question && (
                <Modal title={question.title} close={() => question.answer(false)}>
                    <p>{question.text}</p>
                    <div class="buttons">
                        <button autofocus onClick={() => question.answer(false)}>
                            {question.no}
                        </button>
                        {question.first?.map(({ label, run }) => (
                            <button
                                key={label}
                                class="green"
                                onClick={unlessSecondTap(() =>
                                    attempt(async () => {
                                        await run();
                                        question.answer(true);
                                    }),
                                )}
                            >
                                {label}
                            </button>
                        ))}
                        <button class="red" onClick={unlessSecondTap(() => question.answer(true))}>
                            {question.yes}
                        </button>
                    </div>
                </Modal>
            )}
        </>
    );
}
