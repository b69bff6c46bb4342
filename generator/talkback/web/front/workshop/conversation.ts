// One dialogue on the page, with the real engine.
import { signal } from "@preact/signals";
import { site } from "../shared/site";
import type { Draft } from "./draft";
import { kinds } from "./kinds";
import { python, pythonOf } from "./python/client";
import type { Line } from "./python/protocol";
import { spotlight } from "./spotlight";
import { requireSound } from "./to-disc";

const MOST_LINES = 200;

export interface Said extends Line {
    id: number;
    /** The draft that is open, its partner, the person, Talkback itself, or a word from the page. */
    by: "draft" | "partner" | "person" | "care" | "page";
    /** For a character's line: a few words on where it came from, and those places in the open draft. */
    origin: string;
    places: string[];
}

export const player = signal("");
let conversations = 0;

export class Conversation {
    readonly lines = signal<Said[]>([]);
    /** Its name in Python's `talking.dialogues`. */
    readonly place = String(++conversations);
    /** A sad line that no character has heard, and that an empty one would send. */
    protected held = "";
    protected begunWith = "";
    private count = 0;
    private spoken = 0;
    private turn: Promise<unknown> = Promise.resolve();

    constructor(
        readonly draft: Draft,
        private readonly partner?: Draft,
    ) {}

    next(): Promise<void> {
        return this.inTurn(() => this.catchUp().then(() => this.speak()));
    }

    /** False if no character heard it. A line that Talkback answers is not shown. */
    say(typed: string): Promise<boolean> {
        return this.inTurn(async () => {
            const words = typed.trim() ? typed : this.held;
            this.held = "";
            if (!words) return false;
            const care = words === typed ? await python("talking.care_for", typed, site.helpline) : null;
            if (!care) await this.catchUp();
            const line = care ?? (await python("talking.join_in", this.place, words));
            this.add(line, line.care ? "care" : "person");
            if (line.maySend) this.held = words;
            if (line.care) spotlight.value = [];
            else await this.speak();
            return !line.care;
        });
    }

    /** Nothing that was said is left, on the page or in Python. */
    clear(): void {
        this.lines.value = [];
        void this.inTurn(async () => {
            const wasBegun = this.begunWith;
            [this.lines.value, spotlight.value, this.begunWith, this.held] = [[], [], "", ""];
            if (wasBegun) await python("talking.end", this.place);
        });
    }

    private async speak(): Promise<void> {
        this.held = "";
        const line = await python("talking.next_line", this.place);
        const speaker = this.partner && this.spoken++ % 2 ? this.partner : this.draft;
        const isDraft = speaker === this.draft;
        const places = isDraft ? speaker.kind.placesBehind(line, speaker) : [];
        const reasons = line.reasons.map((reason) => speaker.renumber(reason));
        const origin = speaker.renumber(speaker.kind.originOf(line));
        this.add({ ...line, reasons }, isDraft ? "draft" : "partner", origin, places);
        if (isDraft) spotlight.value = places;
    }

    protected inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
        const done = this.turn.then(work);
        this.turn = done.catch(() => null);
        return done;
    }

    /** The engine cannot change a character in mid-dialogue, so an edit starts another. */
    protected async catchUp(): Promise<void> {
        const speakers = this.partner ? [this.draft, this.partner] : [this.draft];
        const sources = speakers.map(({ source }) => source);
        const state = JSON.stringify([sources, player.value]);
        if (state === this.begunWith) return;
        for (const speaker of speakers) await requireSound(speaker);
        // A later kind knows how to talk with an earlier one.
        const kind = kinds().findLast((each) => speakers.some((speaker) => speaker.kind === each)) ?? this.draft.kind;
        await pythonOf(kind, "writing.begin", this.place, sources, player.value, site.helpline);
        const text = "Starting afresh, with your changes";
        if (this.begunWith)
            this.add({ speaker: "", text, pairs: [], starter: false, care: false, reasons: [] }, "page");
        [this.begunWith, this.spoken] = [state, 0];
    }

    protected add(line: Line, by: Said["by"], origin = "", places: string[] = []): void {
        this.lines.value = [...this.lines.value, { ...line, by, origin, places, id: this.count++ }].slice(-MOST_LINES);
    }
}
