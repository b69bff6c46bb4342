// Where a draft comes from: those that are kept, a template, a sample, a file or a disc.
import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { chosen, isDiscWhole, latest } from "../play/controls";
import type { Bytes } from "../shared/bytes";
import { FileButton } from "../shared/files";
import { attempt, Modal, tell, tellProblems } from "../shared/messages";
import { Face, Icon } from "../shared/pixels";
import { listOf, messageOf } from "../shared/words";
import { addBooks } from "./books";
import { addDraft, current, discard, drafts, open, openNew } from "./drafts";
import { bringBack } from "./from-disc";
import { listDisc, type OnDisc, readFiles } from "./intake";
import { kinds } from "./kinds";
import { StorageNote } from "../shared/storage-note";

interface Shown {
    file: string;
    image: Bytes;
    found: OnDisc[];
}

export const isChooserOpen = signal(false);
/** The discs that are being chosen from. It is empty while they are read. */
const discs = signal<Shown[] | null>(null);

function close(): void {
    [isChooserOpen.value, discs.value] = [false, null];
}

/** Gives what was wrong with any of them. */
async function lookAtDiscs(given: { file: string; image: Bytes }[]): Promise<string[]> {
    const [shown, problems]: [Shown[], string[]] = [[], []];
    const reading = (discs.value = []);
    isChooserOpen.value = true;
    for (const { file, image } of given)
        await listDisc(file, image).then(
            (found) => shown.push({ file, image, found }),
            (failure: unknown) => problems.push(messageOf(failure)),
        );
    if (discs.value !== reading) return problems;
    if (shown.length) discs.value = shown;
    else close();
    return problems;
}

async function lookInDrive(): Promise<void> {
    if (await isDiscWhole("Use the disc as it is"))
        tellProblems(await lookAtDiscs([{ file: chosen.value.file, image: latest(chosen.value) }]));
}

function choose(work: () => unknown): void {
    close();
    attempt(work);
}

/** Spreadsheets go with the drafts that were chosen with them, or else with the one that is open. */
export async function openFiles(files: File[]): Promise<void> {
    close();
    const { works, discs: images, books, problems } = await readFiles(files);
    const added = works.map(({ kept }) => addDraft({ ...kept, books: kept.books ?? books }, true));
    if (added[0]) open(added[0]);
    else if (current.value && Object.keys(books).length) await addBooks(current.value, books);
    if (images.length) problems.push(...(await lookAtDiscs(images.map((disc) => ({ ...disc, file: disc.file.name })))));
    tellProblems(problems);
    if (added.length > 1)
        tell("good", `${listOf(added.map(({ name }) => name.value))} are all here, under Characters.`);
}

function Portrait(props: { name: string; about: string; pick: () => unknown; children?: ComponentChildren }) {
    return (
        <li>
            <button class="portrait" onClick={() => choose(props.pick)}>
                <Face name={props.name} />
                <span>
                    {props.name} <small>{props.about}</small>
                </span>
            </button>
            {props.children}
        </li>
    );
}

export function Chooser() {
    if (discs.value) return <DiscChooser shown={discs.value} />;
    const own = drafts.value.filter((draft) => draft.isKept);
    const newOnes = kinds().flatMap((kind) => kind.newOnes.map((each) => ({ ...each, kind: kind.name })));
    const samples = kinds().flatMap((kind) => kind.samples.map((each) => ({ ...each, kind: kind.name })));
    return (
        <Modal title="Characters" wide close={close}>
            <div class="buttons">
                {newOnes.map(({ label, kind, text }, index) => (
                    <button
                        key={label}
                        class={index ? "" : "green"}
                        autofocus={!index}
                        onClick={() => choose(() => openNew({ kind, text: text() }))}
                    >
                        {!index && <Icon name="plus" />} {label}
                    </button>
                ))}
            </div>
            <div class="buttons">
                <button onClick={() => choose(lookInDrive)}>
                    <Icon name="disc" /> From the BBC's disc
                </button>
                <FileButton open={openFiles}>
                    <Icon name="up" /> From a file
                </FileButton>
            </div>
            {own.length > 0 && <h3>Yours</h3>}
            <ul class="portraits">
                {own.map((draft) => (
                    <Portrait
                        key={draft.id}
                        name={draft.name.value}
                        about={draft === current.value ? "Open now" : draft.kind.aboutIn(draft.text.value)}
                        pick={() => open(draft)}
                    >
                        <button
                            class="small"
                            aria-label={`Throw ${draft.name.value} away`}
                            onClick={() => attempt(() => discard(draft))}
                        >
                            <Icon name="bin" />
                        </button>
                    </Portrait>
                ))}
            </ul>
            {own.length > 0 && <StorageNote rescue="Save or share keeps a copy in a file." />}
            {samples.length > 0 && <h3>Samples to change</h3>}
            <ul class="portraits">
                {samples.map(({ name, about, kind, text }) => (
                    <Portrait key={name} name={name} about={about} pick={() => openNew({ kind, text })} />
                ))}
            </ul>
        </Modal>
    );
}

function DiscChooser({ shown }: { shown: Shown[] }) {
    const withMemories = useSignal(false);
    return (
        <Modal title={`Characters on ${listOf(shown.map(({ file }) => file)) || "the disc"}`} wide close={close}>
            {!shown.length && <progress aria-label="Reading the disc" />}
            {shown.length > 0 && shown.every(({ found }) => !found.length) && <p>There are none.</p>}
            <ul class="portraits">
                {shown.flatMap(({ file, image, found }, index) =>
                    found.map((each) => (
                        <Portrait
                            key={`${index} ${each.name}`}
                            name={each.name}
                            about={shown.length > 1 ? file : ""}
                            pick={() => bringBack(each, file, image, withMemories.value)}
                        />
                    )),
                )}
            </ul>
            <label class="wrapping">
                <input
                    type="checkbox"
                    checked={withMemories.value}
                    onChange={(event) => (withMemories.value = event.currentTarget.checked)}
                />
                Bring its memories too: what people have told it
            </label>
        </Modal>
    );
}
