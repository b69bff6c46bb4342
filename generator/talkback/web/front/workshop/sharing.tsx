// The ways in which a draft leaves the Workshop.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { download } from "../shared/files";
import { attempt, Modal } from "../shared/messages";
import { Icon } from "../shared/pixels";
import { show } from "../shared/view";
import type { Draft } from "./draft";
import { linkTo } from "./links";
import { python } from "./python/client";
import { downloadDisc, requireSound } from "./to-disc";

async function addToClass(draft: Draft): Promise<void> {
    const { collectDraft } = await import("../class/collecting");
    await collectDraft(draft.kept);
    show("class");
}

export function Sharing({ draft, close }: { draft: Draft; close: () => void }) {
    const link = useSignal("");
    const keepMemories = useSignal(false);
    const note = useSignal("Making the link…");
    useEffect(() => {
        requireSound(draft)
            .then(
                async () =>
                    ([link.value, note.value] = [
                        await linkTo(draft),
                        "The link leaves out its memories and your notes.",
                    ]),
            )
            .catch((failure: unknown) => (note.value = failure instanceof Error ? failure.message : ""));
    }, []);
    const copy = async () => {
        try {
            await navigator.clipboard.writeText(link.value);
            note.value = "Copied! Paste it into a message.";
        } catch {
            document.querySelector<HTMLInputElement>("#link")?.select();
            note.value = "The link is selected. Copy it, and paste it into a message.";
        }
    };
    const save = (work: () => unknown) => () => {
        close();
        attempt(work);
    };
    const { file, text: whole } = draft.source;
    const forgotten = draft.kind.withoutMemories?.(whole) ?? whole;
    const text = keepMemories.value ? whole : forgotten;
    return (
        <Modal title={`Save or share ${draft.name.value}`} close={close}>
            <h3>Keep a copy</h3>
            <div class="buttons">
                <button autofocus onClick={save(() => download(file, text))}>
                    <Icon name="paper" /> As a {draft.kind.textLabel} file
                </button>
                <button onClick={save(() => downloadDisc(draft, keepMemories.value))}>
                    <Icon name="disc" /> On a BBC disc
                </button>
                <button onClick={save(() => addToClass(draft))}>
                    <Icon name="people" /> In the class gallery
                </button>
                {draft.verdict.value?.books.map(({ name }) => (
                    <button
                        key={name}
                        onClick={save(async () =>
                            download(`${name}.csv`, await python("drafts.book_for_spreadsheet", draft.source, name)),
                        )}
                    >
                        Its book, {name}.csv
                    </button>
                ))}
            </div>
            {forgotten !== whole && (
                <label class="wrapping">
                    <input
                        type="checkbox"
                        checked={keepMemories.value}
                        onChange={(event) => (keepMemories.value = event.currentTarget.checked)}
                    />
                    Put its memories in too: what people have told it
                </label>
            )}
            <h3>Send it to a friend</h3>
            {link.value && (
                <div class="say">
                    <input
                        id="link"
                        type="text"
                        readOnly
                        aria-label="The link"
                        value={link.value}
                        onFocus={(event) => event.currentTarget.select()}
                    />
                    <button class="green" onClick={() => void copy()}>
                        Copy link
                    </button>
                </div>
            )}
            <p class="hint" role="status">
                {note.value}
            </p>
        </Modal>
    );
}
