// What a pupil has written and achieved in each lesson, as this browser keeps it.
import { signal } from "@preact/signals";
import * as storage from "../shared/storage";
import { Draft, type Kept } from "../workshop/draft";
import type { Lesson, Question } from "./course";

const WORK_KEY = "lesson-work:";
const PROGRESS_KEY = "lesson-progress";
const TASK = "task";

/** For each lesson: TASK once its checks have all been passed, and each right answer that has been chosen. */
type Progress = Record<string, unknown>;

const progress = signal(storedProgress());
const works = new Map<string, Draft>();

function storedProgress(): Progress {
    return { ...(storage.read(PROGRESS_KEY) as Progress | null) };
}

function achieved({ name }: Lesson): unknown[] {
    const list = progress.value[name];
    return Array.isArray(list) ? list : [];
}

function keep({ name }: Lesson, list: unknown[]): void {
    progress.value = { ...progress.value, [name]: [...new Set(list)] };
    storage.write(PROGRESS_KEY, progress.value);
}

const markOf = (question: Question) => JSON.stringify(question.ask);

export const hasPassed = (lesson: Lesson) => achieved(lesson).includes(TASK);
export const hasAnswered = (lesson: Lesson, question: Question) => achieved(lesson).includes(markOf(question));
export const isDone = (lesson: Lesson) =>
    hasPassed(lesson) && lesson.questions.every((question) => hasAnswered(lesson, question));

export const notePassed = (lesson: Lesson) => keep(lesson, [...achieved(lesson), TASK]);
export const noteAnswered = (lesson: Lesson, question: Question) =>
    keep(lesson, [...achieved(lesson), markOf(question)]);

const keyOf = ({ kind, name }: Lesson) => `${WORK_KEY}${kind}:${name}`;

function storedWork(key: string): Kept | null {
    const kept = storage.read(key) as Kept | null;
    return typeof kept?.text === "string" ? kept : null;
}

export const isBegun = (lesson: Lesson) => (storedWork(keyOf(lesson))?.text ?? lesson.start) !== lesson.start;

export function workFor(lesson: Lesson): Draft {
    const key = keyOf(lesson);
    const known = works.get(key);
    if (known) return known;
    const kept = storedWork(key);
    if (!kept) storage.remove(key);
    const books = { ...kept?.books, ...lesson.books };
    const work = new Draft(key, { text: lesson.start, ...kept, kind: lesson.kind, books }, kept !== null);
    works.set(key, work);
    return work;
}

export async function startAgain(lesson: Lesson): Promise<void> {
    const work = workFor(lesson);
    keep(lesson, []);
    work.change(lesson.start);
    await work.setBooks({ ...work.books.value, ...lesson.books });
}

storage.onChangeByAnotherTab(PROGRESS_KEY, () => (progress.value = storedProgress()));
storage.onChangeByAnotherTab(WORK_KEY, () => {
    for (const work of works.values()) {
        const kept = storedWork(work.id);
        if (kept) work.follow(kept);
    }
});
storage.guardLeaving(() => [...works.values()].some((work) => work.isAtRisk));
window.addEventListener("pagehide", () => works.forEach((work) => work.storeHistory()));
