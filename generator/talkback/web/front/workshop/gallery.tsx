// Where a character comes from: a draft, a template, a sample, a file or a disc.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { chosen, latest } from "../play/controls";
import { type Bytes, toBase64 } from "../shared/bytes";
import { bytesOf, FileButton, isDiscName } from "../shared/files";
import { attempt, Modal } from "../shared/messages";
import { Face, Icon } from "../shared/pixels";
import { site } from "../shared/site";
import { current, discard, drafts, open, openNew } from "./drafts";
import { python } from "./python/client";
import type { OnDisc } from "./python/protocol";
import { fingerprintOn } from "./to-disc";

const BLANK = 'name = "NEWBIE"\nstarters = [\n  "Hello!",\n]\npairs = [\n  ["", ""],\n]\n';

export const isGalleryOpen = signal(false);
const disc = signal<{ file: string; image: Bytes; characters: OnDisc[] | null } | null>(null);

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

export async function openFiles(files: File[]): Promise<void> {
    close();
    try {
        for (const file of files) {
            const bytes = await bytesOf(file);
            if (isDiscName(file.name)) await lookAtDisc(file.name, bytes);
            else openNew({ text: await python("readFile", file.name, toBase64(bytes)) }, true);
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
    const pick = ({ name, text, error }: OnDisc) => {
        if (text === undefined) throw new Error(error);
        openNew({ text, onDisc: fingerprintOn(image, file, name) }, true);
    };
    return (
        <Modal title={`Characters on ${file}`} wide close={close}>
            {!characters && <progress aria-label="Reading the disc" />}
            {characters?.length === 0 && <p>It has no characters.</p>}
            <ul class="portraits">
                {characters?.map((each) => (
                    <Portrait
                        key={each.name}
                        name={each.name}
                        about={each.error ? "Cannot be read" : ""}
                        pick={() => pick(each)}
                    />
                ))}
            </ul>
        </Modal>
    );
}
