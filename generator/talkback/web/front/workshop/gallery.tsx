// Where a character comes from: a draft, a template, a sample, a file or a disc.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { chosen, latest } from "../play/controls";
import { type Bytes, toBase64 } from "../shared/bytes";
import { bytesOf, FileButton, isDiscName } from "../shared/files";
import { attempt, Modal } from "../shared/messages";
import { Face, Icon } from "../shared/pixels";
import { site } from "../shared/site";
import { addBooks, isBookName, readBooks } from "./books";
import { current, discard, drafts, open, openNew } from "./drafts";
import { python } from "./python/client";
import { fingerprintsOn } from "./to-disc";

const BLANK = 'name = "NEWBIE"\nstarters = [\n  "Hello!",\n]\npairs = [\n  ["", ""],\n]\n';

export const isGalleryOpen = signal(false);
const disc = signal<{ file: string; image: Bytes; characters: string[] | null } | null>(null);

function close(): void {
    [isGalleryOpen.value, disc.value] = [false, null];
}

async function lookAtDisc(file: string, image: Bytes): Promise<void> {
    [isGalleryOpen.value, disc.value] = [true, { file, image, characters: null }];
    const characters = await python("charactersOn", file, toBase64(image));
    if (disc.value?.image === image) disc.value = { file, image, characters };
}

/** A notice would be hidden behind the gallery, so that closes whatever happens. */
function choose(work: () => unknown): void {
    close();
    attempt(work);
}

/** Spreadsheets go with the characters that were chosen with them, or else with the one that is open. */
export async function openFiles(files: File[]): Promise<void> {
    close();
    try {
        const [tables, others] = [files.filter(isBookName), files.filter((file) => !isBookName(file))];
        if (!others.length && current.value) await addBooks(current.value, tables);
        const books = others.length ? await readBooks(tables) : {};
        for (const file of others) {
            const bytes = await bytesOf(file);
            if (isDiscName(file.name)) await lookAtDisc(file.name, bytes);
            else openNew({ text: await python("readFile", file.name, toBase64(bytes)), books }, true);
        }
    } catch (failure) {
        close();
        throw failure;
    }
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

export function Gallery() {
    if (disc.value) return <DiscGallery {...disc.value} />;
    const own = drafts.value.filter((draft) => draft.isKept);
    const lookInDrive = () =>
        lookAtDisc(chosen.value.file, latest(chosen.value)).catch((failure: unknown) => {
            close();
            throw failure;
        });
    return (
        <Modal title="Characters" wide close={close}>
            <div class="buttons">
                <button class="green" autofocus onClick={() => choose(() => openNew({ text: site.templates.plain }))}>
                    <Icon name="plus" /> New, with examples
                </button>
                <button onClick={() => choose(() => openNew({ text: site.templates.scripted }))}>New, scripted</button>
                <button onClick={() => choose(() => openNew({ text: BLANK }))}>New, empty</button>
                <button onClick={() => choose(() => openNew({ text: site.templates.moreMarks }))}>
                    New, with more marks
                </button>
            </div>
            <div class="buttons">
                <button onClick={() => attempt(lookInDrive)}>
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
                        about={draft === current.value ? "Open now" : (draft.sheet.value?.starters[0]?.[0]?.text ?? "")}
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
            {site.samples.length > 0 && <h3>Samples to change</h3>}
            <ul class="portraits">
                {site.samples.map(({ name, about, text }) => (
                    <Portrait key={name} name={name} about={about} pick={() => openNew({ text })} />
                ))}
            </ul>
        </Modal>
    );
}

function DiscGallery({ file, image, characters }: NonNullable<typeof disc.value>) {
    const pick = async (name: string) => {
        const { text, books, files } = await python("takeFromDisc", name, file, toBase64(image));
        openNew({ text, books, onDisc: fingerprintsOn(image, file, files) }, true);
    };
    return (
        <Modal title={`Characters on ${file}`} wide close={close}>
            {!characters && <progress aria-label="Reading the disc" />}
            {characters?.length === 0 && <p>It has no characters.</p>}
            <ul class="portraits">
                {characters?.map((name) => (
                    <Portrait key={name} name={name} about="" pick={() => pick(name)} />
                ))}
            </ul>
        </Modal>
    );
}
