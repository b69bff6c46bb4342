// Joins the class's topics and stories into one story. Every card stays as it is.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Modal } from "../shared/messages";
import { Icon } from "../shared/pixels";
import { show } from "../shared/view";
import { countOf, listOf, messageOf } from "../shared/words";
import type { Draft } from "../workshop/draft";
import { openNew } from "../workshop/drafts";
import { python } from "../workshop/python/client";
import type { Joined } from "../workshop/story/protocol";
import { addCard, cards } from "./cards";

const NAME = "CLASS";
const FROM = "the class's topics";

/** Those that are ticked, or with none ticked, all but the stories that were made by joining. */
export function storiesAmong(ticked: Draft[]): Draft[] {
    const all = cards.value.filter(({ versions }) => versions[0].from !== FROM).map(({ draft }) => draft);
    return (ticked.length ? ticked : all).filter(({ kind }) => kind.name === "story");
}

export function Joining({ drafts, close }: { drafts: Draft[]; close: () => void }) {
    const result = useSignal<Joined | string | null>(null);
    const stories = storiesAmong(drafts);
    useEffect(() => {
        python(
            "story.joining.join",
            NAME,
            stories.map(({ source }) => source),
        ).then(
            (joined) => (result.value = joined),
            (failure: unknown) => (result.value = messageOf(failure)),
        );
    }, []);
    const joined = typeof result.value === "object" && result.value;
    const kept = joined && { kind: "story", text: joined.text, books: joined.books };
    const older = cards.value.filter(({ draft, versions }) => stories.includes(draft) && versions.length > 1);
    const notes = [
        ...(joined ? joined.notes : []),
        ...(older.length ? [`Only the version in use is joined for ${listOf(older.map(({ name }) => name))}.`] : []),
    ];
    return (
        <Modal title="One story from them all" close={close}>
            {!result.value && <progress aria-label="Joining them" />}
            {typeof result.value === "string" && <p class="finding error">{result.value}</p>}
            {kept && (
                <>
                    <p role="status">
                        {NAME} joins {countOf(joined.joined, "story", "stories")}. Every card stays as it is.
                    </p>
                    <div class="buttons">
                        <button
                            class="green"
                            onClick={() => {
                                close();
                                openNew(kept, true);
                                show("workshop");
                            }}
                        >
                            <Icon name="pencil" /> Open it in the Workshop
                        </button>
                        <button
                            onClick={() => {
                                close();
                                addCard({
                                    name: NAME,
                                    versions: [{ ...kept, from: FROM, when: Date.now(), hasNotes: true }],
                                });
                            }}
                        >
                            Give it a card
                        </button>
                    </div>
                    <div class="findings">
                        {notes.map((note) => (
                            <p class="finding" key={note}>
                                {note}
                            </p>
                        ))}
                    </div>
                </>
            )}
        </Modal>
    );
}
