// The lessons, as lessons/publishing.py writes them. They are fetched only when they are wanted.
import { signal } from "@preact/signals";
import type { Books } from "../workshop/python/protocol";

/** Text, or a tag and what is in it. */
export type Item = string | { tag: string; inside: Item[] };

export interface Question {
    ask: Item[];
    choices: { text: string; label: Item[]; isRight: boolean; why: Item[] }[];
}

export interface Lesson {
    /** Its work and progress are kept under this, so they outlast a change in the order. */
    name: string;
    /** Its TOML, by which Python marks the work. */
    text: string;
    title: string;
    aim: string;
    learn: Item[];
    task: Item[];
    hints: Item[][];
    kind: string;
    start: string;
    books: Books;
    partner: string;
    checks: { goal: string; advice: Item[] }[];
    questions: Question[];
}

/** The result of one check. */
export interface Mark {
    /** Empty if it was passed. */
    fault: string;
    shown: { speaker: string; text: string; isTyped: boolean }[];
}

declare module "../workshop/python/protocol" {
    interface Requests {
        "lessons.marking.mark"(lesson: string, draft: Source): Mark[];
    }
}

export const course = signal<Lesson[] | "fetching" | "failed">("fetching");

export async function fetchCourse(): Promise<void> {
    course.value = "fetching";
    course.value = await fetch("assets/lessons.json", { cache: "no-cache" })
        .then((response) => response.json())
        .then((lessons: unknown) => (Array.isArray(lessons) ? (lessons as Lesson[]) : "failed"))
        .catch(() => "failed" as const);
}
