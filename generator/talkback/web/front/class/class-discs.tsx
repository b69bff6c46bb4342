// The class on as many discs as it needs, with a list of who is on which.
import { useSignal } from "@preact/signals";
import { zipSync } from "fflate";
import { useEffect } from "preact/hooks";
import { filesOn, newFile, withFiles } from "../play/catalogue";
import { changeDisc } from "../play/controls";
import { blankImage, shelve } from "../play/shelf";
import type { Bytes } from "../shared/bytes";
import { download } from "../shared/files";
import { attempt, Modal } from "../shared/messages";
import { Icon } from "../shared/pixels";
import { show } from "../shared/view";
import { messageOf } from "../shared/words";
import { needsTube, putOn } from "../workshop/to-disc";
import { type Card, cards } from "./cards";

// The BBC saves a character beside its old file, so each disc keeps room for one more of the largest.
const SPARE = newFile("SPARE", new Uint8Array(14 * 1024));

interface ClassDisc {
    file: string;
    tube: boolean;
    image: Bytes;
    cards: Card[];
}

interface Shared {
    discs: ClassDisc[];
    /** Who was left off, and why; and anything else that the teacher should know. */
    notes: string[];
}

async function place(card: Card, { discs, notes }: Shared): Promise<void> {
    const tube = await needsTube(card.draft);
    const others = discs.filter((disc) => disc.tube === tube);
    const file = `class${tube ? "-tube" : ""}-${others.length + 1}.ssd`;
    const blank: ClassDisc = { file, tube, image: blankImage(tube), cards: [] };
    for (const disc of [...others.slice(-1), blank]) {
        const result = await putOn(card.draft, disc.file, disc.image, "none");
        if ("full" in result && disc === blank) throw new Error(result.full);
        if ("full" in result || !(disc === blank || withFiles(result.image, [...filesOn(result.image), SPARE])))
            continue;
        if (disc === blank) discs.push(disc);
        disc.image = result.image;
        disc.cards.push(card);
        notes.push(...result.warnings);
        return;
    }
}

async function shareOut(): Promise<Shared> {
    const shared: Shared = { discs: [], notes: [] };
    for (const card of cards.value)
        await place(card, shared).catch((failure: unknown) =>
            shared.notes.push(`${card.name} is on no disc. ${messageOf(failure)}`),
        );
    return shared;
}

const headingOf = ({ file, tube }: ClassDisc) => (tube ? `${file}, for a Second Processor` : file);

function downloadAll({ discs, notes }: Shared): void {
    const lines = discs.flatMap((disc) => [
        headingOf(disc),
        ...disc.cards.map(({ name, versions }) => `  ${name.padEnd(8)} from ${versions[0].from}`),
        "",
    ]);
    const list = new TextEncoder().encode([...lines, ...notes, ""].join("\r\n"));
    const images = Object.fromEntries(discs.map(({ file, image }) => [file, image]));
    download("class-discs.zip", zipSync({ ...images, "who-is-on-which.txt": list }).slice());
}

export function ClassDiscs({ close }: { close: () => void }) {
    const made = useSignal<Shared | null>(null);
    useEffect(() => attempt(async () => (made.value = await shareOut())), []);
    const play = ({ file, image, tube }: ClassDisc) => {
        close();
        show("play");
        attempt(() => changeDisc(shelve(file, image, tube)));
    };
    const shared = made.value;
    return (
        <Modal title="The class on discs" wide close={close}>
            {!shared && <progress aria-label="Making the discs" />}
            {shared?.discs.map((disc) => (
                <section class="class-disc" key={disc.file}>
                    <h3>{headingOf(disc)}</h3>
                    <p>{disc.cards.map(({ name }) => name).join(", ")}</p>
                    <div class="buttons">
                        <button class="small" onClick={() => download(disc.file, disc.image)}>
                            Download {disc.file}
                        </button>
                        <button class="small" onClick={() => play(disc)}>
                            Put {disc.file} in the BBC
                        </button>
                    </div>
                </section>
            ))}
            {shared?.notes.map((note) => (
                <p class="finding warning" key={note}>
                    {note}
                </p>
            ))}
            {shared?.discs[0] && (
                <button class="green" onClick={() => downloadAll(shared)}>
                    <Icon name="down" /> Download them all, with this list
                </button>
            )}
        </Modal>
    );
}
