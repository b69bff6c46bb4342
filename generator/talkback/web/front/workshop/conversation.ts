// One dialogue on the page, with the real engine.
import { signal } from "@preact/signals";
import { site } from "../shared/site";
import type { Draft } from "./draft";
import { python } from "./python/client";
import type { Line, Source } from "./python/protocol";
import { rowsBehind, spotlight } from "./spotlight";
import { requireSound } from "./to-disc";

const MOST_LINES = 200;

export interface Said extends Line {
    id: number;
    /** The draft that is open, its partner, the person, Talkback itself, or a word from the page. */
    by: "draft" | "partner" | "person" | "care" | "page";
    rows: string[];
}

export const player = signal("");

export class Conversation {
    readonly lines = signal<Said[]>([]);
    private begunWith = "";
    private count = 0;
    private spoken = 0;
    private turn: Promise<unknown> = Promise.resolve();

    constructor(
        private readonly place: string,
        readonly draft: Draft,
        private readonly partner?: () => Source,
    ) {}

    next(): Promise<void> {
        return this.inTurn(() => this.catchUp().then(() => this.speak()));
    }

    /** False if the line was serious. Then Talkback has answered, and the line is neither shown nor kept. */
    say(typed: string): Promise<boolean> {
        return this.inTurn(async () => {
            const care = await python("careFor", typed, site.helpline);
            if (!care) await this.catchUp();
            const line = care ?? (await python("joinIn", this.place, typed));
            this.add(line, line.care ? "care" : "person");
            if (line.care) spotlight.value = [];
            else await this.speak();
            return !line.care;
        });
    }

    clear(): void {
        void this.inTurn(() => ([this.lines.value, spotlight.value, this.begunWith] = [[], [], ""]));
    }

    private async speak(): Promise<void> {
        const line = await python("nextLine", this.place);
        const isDraft = !this.partner || this.spoken++ % 2 === 0;
        const rows = isDraft ? rowsBehind(line, this.draft.sheet.value) : [];
        this.add(line, isDraft ? "draft" : "partner", rows);
        if (isDraft) spotlight.value = rows;
    }

    private inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
        const done = this.turn.then(work);
        this.turn = done.catch(() => null);
        return done;
    }

    /** The engine cannot change a character in mid-dialogue, so an edit starts another. */
    private async catchUp(): Promise<void> {
        await requireSound(this.draft);
        const sources = [this.draft.source, ...(this.partner ? [this.partner()] : [])];
        const state = JSON.stringify([sources, player.value]);
        if (state === this.begunWith) return;
        await python("begin", this.place, sources, player.value, site.helpline);
        const notice = {
            speaker: "",
            text: "Starting afresh, with your changes",
            pairs: [],
            starter: false,
            care: false,
            reasons: [],
        };
        if (this.begunWith) this.add(notice, "page");
        [this.begunWith, this.spoken] = [state, 0];
    }

    private add(line: Line, by: Said["by"], rows: string[] = []): void {
        this.lines.value = [...this.lines.value, { ...line, by, rows, id: this.count++ }].slice(-MOST_LINES);
    }
}
