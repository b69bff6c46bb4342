// A chat with a story. After an edit it is played again, so the writer carries on from the same place.
import { batch, computed } from "@preact/signals";
import { site } from "../../shared/site";
import { Conversation, player } from "../conversation";
import { python } from "../python/client";
import { spotlight } from "../spotlight";
import { requireSound } from "../to-disc";
import { marginOf } from "./text";

const SEEDS = 30_000;

export class StoryChat extends Conversation {
    readonly holds = computed(() => this.lines.value.findLast(({ holds }) => holds)?.holds);
    /** While it is null, chance falls as it does in an example. */
    private seed: number | null = null;

    /** The story's opening, or else nothing new unless it has been edited. */
    override next(): Promise<void> {
        return this.inTurn(() => this.catchUp());
    }

    /** Restart throws the dice anew, or an `or` would seem never to work. */
    override clear(): void {
        if (this.lines.peek().length) this.seed = 1 + Math.floor(Math.random() * SEEDS);
        super.clear();
    }

    /** Starts again with these lines. */
    play(typed: string[]): Promise<void> {
        return this.inTurn(() => {
            [this.seed, this.held] = [null, ""];
            return this.replay(typed);
        });
    }

    /** Adds the chat to the end of the story. From then on it shows the replies that were kept. */
    keepAsExample() {
        return this.inTurn(async () => {
            await this.catchUp();
            const example = await python("story.playing.as_example", this.place, this.draft.source);
            const text = this.draft.text.peek();
            this.seed = null;
            this.draft.change(
                `${text.trimEnd()}\n\n${example.lines.map((row) => `${marginOf(text)}${row}\n`).join("")}`,
            );
            return example;
        });
    }

    protected override async catchUp(): Promise<void> {
        if (this.begunWith !== this.beginning) await this.replay(null);
    }

    private get beginning(): string {
        return JSON.stringify([this.draft.source, player.value]);
    }

    private async replay(typed: string[] | null): Promise<void> {
        const { draft } = this;
        await requireSound(draft);
        const { beginning, place, seed } = this;
        const lines = await python(
            "story.playing.replay",
            place,
            draft.source,
            player.value,
            site.helpline,
            seed,
            typed,
        );
        // Talkback's own answer stays for as long as it is the last thing said.
        const caring = this.lines
            .peek()
            .slice(-1)
            .filter(({ care }) => care && !typed);
        this.begunWith = beginning;
        batch(() => {
            this.lines.value = [];
            for (const line of [...lines, ...caring])
                if (line.holds)
                    this.add(line, "draft", draft.kind.originOf(line), draft.kind.placesBehind(line, draft));
                else this.add(line, line.care ? "care" : "person");
            spotlight.value = this.lines.value.at(-1)?.places ?? [];
        });
    }
}
