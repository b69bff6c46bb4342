// One thing that is being written: its text, its history and the checker's verdict.
import { isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { computed, signal } from "@preact/signals";
import { fingerprint } from "../shared/bytes";
import { tellFailure } from "../shared/messages";
import { site } from "../shared/site";
import * as storage from "../shared/storage";
import { type Kind, kindCalled } from "./kinds";
import { pythonOf } from "./python/client";
import type { Books, Source, Verdict } from "./python/protocol";
import { historyOf, makeEditor, markFindings } from "./text-editor";

export const DRAFT_KEY = "draft:";
const PAUSE_MILLISECONDS = 250;

export interface Kept {
    /** A character, if this is left out. */
    kind?: string;
    text: string;
    books?: Books;
    /** The fingerprints of the files that it came from or last made on a disc, which it may replace unasked. */
    onDisc?: string[];
    /** The fingerprint of its text at that time. */
    sent?: string;
}

export const newId = () => `${DRAFT_KEY}${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
export const printOf = (text: string) => fingerprint(new TextEncoder().encode(text));

/** Enough of a name for a heading and a file, even while the text has mistakes. */
export const tidyName = (written: string) =>
    written.normalize("NFKD").replace(/\W/g, "").slice(0, site.limits.name).toUpperCase() || "UNNAMED";

export function kindOf(kept: Kept): Kind {
    const kind = kindCalled(kept.kind);
    if (!kind) throw new Error("That was made by a newer Talkback than this one.");
    return kind;
}

export class Draft {
    readonly kind;
    readonly text;
    readonly books;
    readonly verdict = signal<(Verdict & { of: Source }) | null>(null);
    readonly name = computed(() => tidyName(this.kind.nameIn(this.text.value)));
    /** Null until the first verdict. */
    readonly isSound = computed(
        () => this.verdict.value?.findings.every(({ severity }) => severity !== "error") ?? null,
    );
    onDisc: string[];
    sent: string | undefined;
    /** True while the browser has refused to keep the latest change. */
    isAtRisk = false;
    private stored: string | null;
    private view: EditorView | undefined;
    private timer: ReturnType<typeof setTimeout> | undefined;
    private checking: Promise<unknown> = Promise.resolve();
    private readonly checked = computed((): Source => {
        const { kind, name, text, books } = this;
        const file = name.value.toLowerCase() + kind.ending;
        return { file, text: kind.withoutBlanks?.(text.value) ?? text.value, books: books.value };
    });

    /** `id` is its key in storage. A sample or a template is not stored until it is changed. */
    constructor(
        public id: string,
        kept: Kept,
        isStored: boolean,
    ) {
        this.kind = kindOf(kept);
        this.text = signal(kept.text);
        this.books = signal(kept.books ?? {});
        [this.onDisc, this.sent] = [kept.onDisc ?? [], kept.sent];
        this.stored = isStored ? kept.text : null;
    }

    get editor(): EditorView {
        const past = () => storage.forThisTab.read(`undo:${this.id}`);
        return (this.view ??= makeEditor(this.text.peek(), this.kind, past(), (text) => {
            this.text.value = text;
            if (text !== this.stored || this.isAtRisk) this.store();
            clearTimeout(this.timer);
            this.timer = setTimeout(() => void this.check().catch(tellFailure), PAUSE_MILLISECONDS);
        }));
    }

    get isKept(): boolean {
        return this.stored !== null || this.isAtRisk;
    }

    get kept(): Kept {
        const { kind, text, books, onDisc, sent } = this;
        return { kind: kind.name, text: text.peek(), books: books.peek(), onDisc, sent };
    }

    /** As Python is given it. */
    get source(): Source {
        return this.checked.value;
    }

    /** Typing joins up into one step of undo, and any other change is a step of its own. */
    change(text: string, isTyping = false): void {
        const old = this.text.peek();
        let [from, end] = [0, 0];
        while (from < old.length && old[from] === text[from]) from++;
        while (end < Math.min(old.length, text.length) - from && old.at(-end - 1) === text.at(-end - 1)) end++;
        const changes = { from, to: old.length - end, insert: text.slice(from, text.length - end) };
        if (text !== old)
            this.editor.dispatch(
                isTyping ? { changes, userEvent: "input.type" } : { changes, annotations: isolateHistory.of("full") },
            );
    }

    /** One at a time, so that slow checks of texts that have already changed do not pile up. */
    check(): Promise<Verdict> {
        const verdict = this.checking.then(() => this.checkNow());
        this.checking = verdict.catch(() => null);
        return verdict;
    }

    private async checkNow(): Promise<Verdict> {
        const source = this.checked.peek();
        const known = this.verdict.peek();
        if (known?.of === source) return known;
        const verdict = await pythonOf(this.kind, "writing.check", source);
        if (source !== this.checked.peek()) return verdict;
        for (const finding of verdict.findings) {
            finding.message = this.renumber(finding.message);
            finding.pair &&= Number(this.renumber(`pair ${finding.pair}`).split(" ")[1]);
        }
        this.verdict.value = { ...verdict, of: source };
        if (this.view) markFindings(this.view, verdict.findings);
        return verdict;
    }

    /** Python's words, with the numbers that the page shows. */
    renumber(words: string): string {
        return this.kind.renumber?.(words, this) ?? words;
    }

    async setBooks(books: Books): Promise<void> {
        this.books.value = books;
        this.store();
        await this.check();
    }

    store(): void {
        const theirs = storage.read(this.id) as Kept | null;
        // If another tab has a change that this one has not seen, both are kept.
        if (theirs && theirs.text !== this.stored) this.id = newId();
        this.isAtRisk = !storage.write(this.id, this.kept);
        if (!this.isAtRisk) this.stored = this.text.peek();
        storage.askToLast();
    }

    /** So that Undo outlasts a reload. */
    storeHistory(): void {
        if (this.view) storage.forThisTab.write(`undo:${this.id}`, this.isKept ? historyOf(this.view) : null);
    }

    /** Takes in another tab's change, as a step that can be undone. */
    follow({ text, books = {}, onDisc = [], sent }: Kept): void {
        if (this.isAtRisk) return;
        [this.stored, this.onDisc, this.sent] = [text, onDisc, sent];
        this.change(text);
        if (JSON.stringify(books) === JSON.stringify(this.books.peek())) return;
        this.books.value = books;
        this.check().catch(tellFailure);
    }
}
