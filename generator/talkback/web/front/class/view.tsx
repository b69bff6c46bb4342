// The class gallery: everybody's work on one page.
import { signal, useSignal } from "@preact/signals";
import { FileButton } from "../shared/files";
import { ask, attempt, Modal } from "../shared/messages";
import { Icon } from "../shared/pixels";
import { StorageNote } from "../shared/storage-note";
import { view } from "../shared/view";
import { countOf } from "../shared/words";
import { linksIn } from "../workshop/links";
import { progress, wakePython } from "../workshop/python/client";
import { Waking } from "../workshop/talk-card";
import { type Action, ACTIONS } from "./actions";
import { CardView } from "./card";
import { cards, loadCards, type Outcome, remove } from "./cards";
import { ClassDiscs } from "./class-discs";
import { saveClass } from "./class-file";
import { collectFiles, collectLinks, isCollecting, receipt } from "./collecting";

export const openFiles = collectFiles;

/** The cards' ids, in the order of ticking. */
const ticked = signal<string[]>([]);

async function empty(): Promise<void> {
    const text = "Every card will go from this browser.";
    const first = [{ label: "Save the class first", run: saveClass }];
    if (!(await ask({ title: "Empty the gallery?", text, first, yes: "Empty it", no: "Keep it" }))) return;
    cards.value.forEach(remove);
    receipt.value = null;
}

export function View() {
    const shown = useSignal<Action | "links" | "discs" | null>(null);
    const close = () => (shown.value = null);
    const drafts = ticked.value.flatMap((id) => cards.value.find((card) => card.id === id)?.draft ?? []);
    const tick = (id: string) => {
        const others = ticked.value.filter((other) => other !== id);
        ticked.value = ticked.value.includes(id) ? others : [...others, id];
    };
    const hasCards = cards.value.length > 0;
    const isWaiting = (hasCards || isCollecting.value) && progress.value.stage !== "ready";
    const action = typeof shown.value === "object" && shown.value;
    return (
        <>
            <section class="card collect">
                <h2>
                    <Icon name="people" /> The class gallery{hasCards && `: ${countOf(cards.value.length, "card")}`}
                </h2>
                <p>
                    Drop everybody's files, discs or a zip of them on this page, or paste their links. Nothing is sent
                    anywhere, and nobody's work is replaced.
                </p>
                <div class="buttons">
                    <FileButton class="green" open={collectFiles}>
                        <Icon name="up" /> Add files
                    </FileButton>
                    <button onClick={() => (shown.value = "links")}>Paste links</button>
                    <button disabled={!hasCards} onClick={saveClass}>
                        <Icon name="down" /> Save the class
                    </button>
                    <button disabled={!hasCards} onClick={() => (shown.value = "discs")}>
                        <Icon name="disc" /> Make discs
                    </button>
                    <button disabled={!hasCards} onClick={() => attempt(empty)}>
                        <Icon name="bin" /> Empty the gallery
                    </button>
                </div>
                {isWaiting && <Waking name="CLASS" hint="The cards are checked when it is awake." />}
                {isCollecting.value && !isWaiting && <progress aria-label="Reading the work" />}
                <Receipt />
                {hasCards && <StorageNote rescue="Save the class gives one file that opens here again." />}
            </section>
            <ul class="pupils">
                {cards.value.map((card) => (
                    <CardView
                        key={card.id}
                        card={card}
                        isTicked={ticked.value.includes(card.id)}
                        tick={() => tick(card.id)}
                    />
                ))}
            </ul>
            {hasCards && (
                <div class="card ticks buttons" role="group" aria-label="With the ticked cards">
                    <b>{drafts.length ? `${drafts.length} ticked` : "Tick some cards"}</b>
                    {ACTIONS.map((each) => (
                        <button
                            key={each.label}
                            class="yellow"
                            disabled={!each.isFor(drafts)}
                            onClick={() => (shown.value = each)}
                        >
                            {each.label}
                        </button>
                    ))}
                    {drafts.length > 0 && <button onClick={() => (ticked.value = [])}>Untick all</button>}
                </div>
            )}
            {action && <action.Show drafts={drafts} close={close} />}
            {shown.value === "discs" && <ClassDiscs close={close} />}
            {shown.value === "links" && <PasteLinks close={close} />}
        </>
    );
}

function Receipt() {
    const { outcomes = [], problems = [], hadMemories = false } = receipt.value ?? {};
    const count = (...wanted: Outcome[]) => outcomes.filter((outcome) => wanted.includes(outcome)).length;
    const news = [
        outcomes.length && `${countOf(count("new", "renamed"), "new card")}.`,
        count("renamed") && `${count("renamed")} had a name that was taken, and got another.`,
        count("version") && `${count("version")} joined a card as another version.`,
        count("repeat") && `${count("repeat")} had come in already.`,
        hadMemories && "Memories were left out, because people told the characters those.",
    ];
    return (
        <div class="findings receipt" role="status">
            {outcomes.length > 0 && <p class="finding">{news.filter(Boolean).join(" ")}</p>}
            {problems.map((problem, index) => (
                <p class="finding error" key={index}>
                    {problem}
                </p>
            ))}
        </div>
    );
}

function PasteLinks({ close }: { close: () => void }) {
    const text = useSignal("");
    const add = () => {
        close();
        attempt(() => collectLinks(text.value));
    };
    return (
        <Modal title="Paste links" close={close}>
            <p>Paste as many as you like. Any other words among them are skipped.</p>
            <textarea
                class="links"
                autofocus
                rows={8}
                aria-label="The links"
                spellcheck={false}
                onInput={(event) => (text.value = event.currentTarget.value)}
            />
            <button class="green" onClick={add}>
                Add them
            </button>
        </Modal>
    );
}

/** Links can be pasted or dropped straight on the page too. */
function takeLinks(event: Event, data: DataTransfer | null): void {
    const text = data?.getData("text/plain") ?? "";
    if (view.value !== "class" || document.querySelector("dialog[open]") || !linksIn(text).length) return;
    event.preventDefault();
    attempt(() => collectLinks(text));
}

wakePython();
loadCards();
document.addEventListener("paste", (event) => takeLinks(event, event.clipboardData));
document.addEventListener("drop", (event) => takeLinks(event, event.dataTransfer));
document.addEventListener("dragover", (event) => view.value === "class" && event.preventDefault());
