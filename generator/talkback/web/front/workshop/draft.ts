// One character that is being written: its text, its history and the checker's verdict.
import { isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { computed, signal } from "@preact/signals";
import { tellFailure } from "../shared/messages";
import { site } from "../shared/site";
import * as storage from "../shared/storage";
import { python } from "./python/client";
import type { Books, Source, Verdict } from "./python/protocol";
import { readSheet } from "./sheet";
import { makeEditor, markFindings } from "./text-editor";

export const DRAFT_KEY = "draft:";
const PAUSE_MILLISECONDS = 250;

export interface Kept {
    text: string;
    books?: Books;
    /** The fingerprints of the files that it came from or last made on a disc, which it may replace unasked. */
    onDisc?: string[];
}

export const newId = () => `${DRAFT_KEY}${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** Enough of a name for a heading and a file, even while the text is not TOML. */
function nameIn(text: string): string {
    const written = /^[ \t]*name[ \t]*=[ \t]*["']([^"'\n]{0,40})/im.exec(text)?.[1] ?? "";
    return written.normalize("NFKD").replace(/\W/g, "").slice(0, site.limits.name).toUpperCase() || "?";
}

export class Draft {
    readonly text;
    readonly books;
    readonly sheet = computed(() => readSheet(this.text.value));
    readonly verdict = signal<(Verdict & { of: Source }) | null>(null);
    readonly name = computed(() => nameIn(this.text.value));
    /** Null until the first verdict. */
    readonly isSound = computed(
        () => this.verdict.value?.findings.every(({ severity }) => severity !== "error") ?? null,
    );
    onDisc: string[];
    /** True while the browser has refused to keep the latest change. */
    isAtRisk = false;
    private stored: string | null;
    private view: EditorView | undefined;
    private timer: ReturnType<typeof setTimeout> | undefined;

    /** A sample or a template is not stored until it is changed. */
    constructor(
        public id: string,
        kept: Kept,
        isStored: boolean,
    ) {
        this.text = signal(kept.text);
        this.books = signal(kept.books ?? {});
        this.onDisc = kept.onDisc ?? [];
        this.stored = isStored ? kept.text : null;
    }

    get editor(): EditorView {
        return (this.view ??= makeEditor(this.text.peek(), (text) => {
            this.text.value = text;
            if (text !== this.stored || this.isAtRisk) this.store();
            clearTimeout(this.timer);
            this.timer = setTimeout(() => void this.check().catch(tellFailure), PAUSE_MILLISECONDS);
        }));
    }

    get isKept(): boolean {
        return this.stored !== null || this.isAtRisk;
    }

    get source(): Source {
        const name = this.name.value;
        return {
            file: `${name === "?" ? "character" : name.toLowerCase()}.toml`,
            text: this.text.value,
            books: this.books.value,
        };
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

    async check(): Promise<Verdict> {
        const { source } = this;
        const known = this.verdict.peek();
        if (known?.of.text === source.text && known.of.books === source.books) return known;
        const verdict = await python("check", source);
        if (source.text === this.text.peek() && source.books === this.books.peek()) {
            this.verdict.value = { ...verdict, of: source };
            markFindings(this.editor, verdict.findings);
        }
        return verdict;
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
        const text = this.text.peek();
        this.isAtRisk = !storage.write(this.id, { text, books: this.books.peek(), onDisc: this.onDisc } satisfies Kept);
        if (!this.isAtRisk) this.stored = text;
    }

    /** Takes in another tab's change, as a step that can be undone. */
    follow({ text, books = {}, onDisc = [] }: Kept): void {
        if (this.isAtRisk) return;
        [this.stored, this.onDisc] = [text, onDisc];
        this.change(text);
        if (JSON.stringify(books) === JSON.stringify(this.books.peek())) return;
        this.books.value = books;
        this.check().catch(tellFailure);
    }
}
