// All that the Workshop shows of a story: its text, its map and trials, and a chat with it.
import { StateEffect } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { attempt, tell } from "../../shared/messages";
import { Icon } from "../../shared/pixels";
import { BookShelf } from "../books";
import { Chat } from "../chat";
import type { Draft } from "../draft";
import { spotlight } from "../spotlight";
import { Tabs } from "../tabs";
import { showChat, TalkCard } from "../talk-card";
import { goToLine } from "../text-editor";
import { Writing } from "../writing";
import { StoryChat } from "./chat";
import { completion } from "./completion";
import { HoldingsView } from "./holdings";
import { MapView } from "./map";
import type { Outline } from "./protocol";
import { lineOfPlace } from "./text";
import { Ends, EndSearch, Examples } from "./trials";

type Pane = "map" | "examples" | "ends" | "books";

const completing = new WeakSet<EditorView>();

function litPlaces(text: string): number[] {
    const rows = text.split("\n");
    const lines = spotlight.value.flatMap((place) => /^line (\d+)$/.exec(place)?.slice(1).map(Number) ?? []);
    return lines.filter((line) => line <= rows.length).map((line) => rows.slice(0, line).join("\n").length);
}

const howToUseBook = (name: string) => (
    <>
        To use it, add the line <kbd>words thing: {name}.csv</kbd>. Then <kbd>{"{thing}"}</kbd> hears any row's name.
    </>
);

export function StoryDesk({ draft }: { draft: Draft }) {
    const chat = useMemo(() => new StoryChat(draft), [draft]);
    const pane = useSignal<Pane>("map");
    // It waits here until the chat is on show, which may not be yet.
    const toPlay = useSignal<string[] | null>(null);
    const play = (typed: string[]) => {
        toPlay.value = typed;
        showChat();
    };
    useEffect(() => {
        const { editor } = draft;
        if (!completing.has(editor)) editor.dispatch({ effects: StateEffect.appendConfig.of(completion) });
        completing.add(editor);
    }, [draft]);
    return (
        <>
            <div class="story-left">
                <Writing draft={draft} litPlaces={litPlaces} />
                <Overview {...{ draft, chat, pane, play }} />
            </div>
            <TalkCard
                draft={draft}
                chat={<ChatView chat={chat} toPlay={toPlay} onKept={() => (pane.value = "examples")} />}
            />
        </>
    );
}

function ChatView({ chat, toPlay, onKept }: { chat: StoryChat; toPlay: Signal<string[] | null>; onKept: () => void }) {
    const { draft } = chat;
    const verdict = draft.verdict.value;
    // If this fails, there has been another edit, and its findings say what is wrong.
    useEffect(() => void (verdict?.outline && chat.next().catch(() => null)), [verdict]);
    useEffect(() => {
        const typed = toPlay.value;
        toPlay.value = null;
        if (typed) attempt(() => chat.play(typed));
    }, [toPlay.value]);
    const keep = async () => {
        const { title, isWhole } = await chat.keepAsExample();
        const shortened = " It stops at the story's end, or before a line that Talkback answered.";
        if (!isWhole) tell("good", `The example "${title}" is shorter than your chat.${shortened}`);
        onKept();
    };
    return (
        <Chat draft={draft} conversation={chat}>
            <div class="knowing">
                <HoldingsView holds={chat.holds.value} />
                <button class="small" onClick={() => attempt(keep)}>
                    <Icon name="star" /> Keep as example
                </button>
            </div>
        </Chat>
    );
}

interface OverviewProps {
    draft: Draft;
    chat: StoryChat;
    pane: Signal<Pane>;
    play: (typed: string[]) => void;
}

function Overview({ draft, chat, pane, play }: OverviewProps) {
    const isBig = useSignal(false);
    const search = useMemo(() => new EndSearch(), [draft]);
    // While a line is half written, the last outline that could be read stays in view.
    const last = useRef<Outline | null>(null);
    const verdict = draft.verdict.value;
    const outline = (last.current = verdict?.outline ?? last.current);
    const isStale = Boolean(verdict && !verdict.outline);
    const examples = outline?.examples ?? [];
    const failing = examples.filter(({ fault }) => fault).length;
    const tally = isStale || !examples.length ? "" : failing ? ` ✗ ${failing}` : ` ✓ ${examples.length}`;
    const { room = "", topic = "" } = chat.holds.value ?? {};
    const goTo = (name: string) => goToLine(draft.editor, lineOfPlace(draft.text.peek(), name) ?? 1);
    const needsOutline = pane.value === "map" || pane.value === "examples";
    return (
        <section class={`card overview ${isBig.value ? "big" : ""}`} aria-label="The whole story">
            <header>
                <Tabs
                    label="What to show"
                    chosen={pane}
                    tabs={[
                        ["map", "Map"],
                        ["examples", `Examples${tally}`],
                        ["ends", "Ends"],
                        ["books", "Books"],
                    ]}
                />
                <button class="small" onClick={() => (isBig.value = !isBig.value)}>
                    {isBig.value ? "Smaller" : "Bigger"}
                </button>
            </header>
            <div class={`pane ${isStale && needsOutline ? "stale" : ""}`}>
                {needsOutline && !outline && (
                    <p class="hint">{isStale ? "Mend the mistakes to see this." : "Reading the story…"}</p>
                )}
                {pane.value === "map" && outline && <MapView map={outline.map} here={[room, topic]} goTo={goTo} />}
                {pane.value === "examples" && outline && <Examples {...{ draft, examples, play }} />}
                {pane.value === "ends" && <Ends {...{ draft, search, play }} />}
                {pane.value === "books" && <BookShelf draft={draft} howToUse={howToUseBook} />}
            </div>
        </section>
    );
}
