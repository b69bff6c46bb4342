// The shelf of discs: who is on each, and what can be done with the one in the drive.
import { useSignal } from "@preact/signals";
import { FileButton } from "../shared/files";
import { attempt, Modal } from "../shared/messages";
import { Face, Icon } from "../shared/pixels";
import { site } from "../shared/site";
import { StorageNote } from "../shared/storage-note";
import { countOf } from "../shared/words";
import { filesOn, firstSide, isDoubleSided, MOST_FILES } from "./catalogue";
import { castOn, memberIn } from "./character-file";
import { changeDisc, chosen, meet, playFiles, removeDisc, restart, switchProcessor } from "./controls";
import { deleteFile, downloadDisc } from "./disc-files";
import { unsaved } from "./game";
import { type Disc, discs, takeBlank } from "./shelf";

const SIMPLE = "SIMPLE";

export function Discs() {
    const disc = chosen.value;
    const isLooking = useSignal(false);
    const withSimple = discs.value.find(({ image, file }) => filesOn(firstSide(image, file)).some(isSimple));
    return (
        <section class="card shelf">
            <header>
                <h2>
                    <Icon name="disc" /> Discs
                </h2>
                <b class="unsaved" role="status">
                    {unsaved.value.length > 0 && `Not saved yet: ${unsaved.value.join(", ")}`}
                </b>
            </header>
            <div class="discs" role="group" aria-label="Choose a disc">
                {discs.value.map((each) => (
                    <Floppy key={each.file} disc={each} cast={castOn(each.image, each.file).map(({ name }) => name)} />
                ))}
                {withSimple && <Simple disc={withSimple} />}
            </div>
            <div class="buttons">
                <button onClick={() => (isLooking.value = true)}>
                    <Icon name="people" /> Look at this disc
                </button>
                <button onClick={() => attempt(() => downloadDisc(disc))}>
                    <Icon name="down" /> Download
                </button>
                <button onClick={() => attempt(() => changeDisc(takeBlank(disc.tube)))}>
                    <Icon name="plus" /> Blank disc
                </button>
                <FileButton open={playFiles}>
                    <Icon name="up" /> Use your own
                </FileButton>
                {!disc.built && (
                    <>
                        <button onClick={() => attempt(() => switchProcessor(disc))}>
                            Switch the Second Processor {disc.tube ? "off" : "on"}
                        </button>
                        <button onClick={() => attempt(() => removeDisc(disc))}>
                            <Icon name="bin" /> Remove
                        </button>
                    </>
                )}
            </div>
            <StorageNote rescue="Download keeps a copy of the disc." />
            {isLooking.value && <Contents disc={disc} close={() => (isLooking.value = false)} />}
        </section>
    );
}

const isSimple = ({ name }: { name: string }) => name === SIMPLE;

function Floppy({ disc, cast }: { disc: Disc; cast: string[] }) {
    const isFull = filesOn(firstSide(disc.image, disc.file)).length >= MOST_FILES;
    const isIn = disc === chosen.value;
    return (
        <button class="floppy" aria-pressed={isIn} onClick={() => isIn || attempt(() => changeDisc(disc))}>
            <span>
                <b>{disc.label}</b> <small>{cast.join(", ") || "Nobody yet"}</small>
                {disc.tube && <small>Up to {site.limits.pairs.tube} pairs each.</small>}
                {isFull && <small class="full">Full: delete a file, or take a blank disc.</small>}
            </span>
        </button>
    );
}

function Simple({ disc }: { disc: Disc }) {
    return (
        <div class="simple">
            <b>{SIMPLE}</b>
            <small>A short Talkback in BASIC alone, for you to read and change. It is on {disc.label}.</small>
            <div class="buttons">
                <button class="small" onClick={() => attempt(() => restart(disc, `CHAIN "${SIMPLE}"\n`))}>
                    Run {SIMPLE}
                </button>
                <button class="small" onClick={() => attempt(() => restart(disc, `LOAD "${SIMPLE}"\nLIST ,120\n`))}>
                    List {SIMPLE}
                </button>
            </div>
        </div>
    );
}

function Contents({ disc, close }: { disc: Disc; close: () => void }) {
    void discs.value; // It changes when a disc does.
    const all = filesOn(firstSide(disc.image, disc.file));
    const files = all.filter(({ locked }) => !locked).sort((first, second) => first.name.localeCompare(second.name));
    const talk = (name: string) => {
        close();
        attempt(() => meet(name, disc));
    };
    return (
        <Modal title={`On ${disc.label}`} wide close={close}>
            <p>There is room in its list for {countOf(MOST_FILES - all.length, "more file")}.</p>
            <ul class="portraits">
                {files.map((file) => {
                    const member = memberIn(file);
                    const about = member?.partner ? `${member.about} Try it with ${member.partner}.` : member?.about;
                    return (
                        <li key={file.name}>
                            <button class="portrait" disabled={!member} onClick={() => talk(file.name)}>
                                {member && <Face name={file.name} />}
                                <span>
                                    {file.name}{" "}
                                    <small>{about ?? (file.name.endsWith("+") ? "A book" : "A file")}</small>
                                </span>
                            </button>
                            {!isDoubleSided(disc.file) && (
                                <button
                                    class="small"
                                    aria-label={`Delete ${file.name}`}
                                    onClick={() => attempt(() => deleteFile(disc, file.name))}
                                >
                                    <Icon name="bin" />
                                </button>
                            )}
                        </li>
                    );
                })}
            </ul>
        </Modal>
    );
}
