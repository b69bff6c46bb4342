// One pupil's work, with its findings and its other versions.
import { useSignal } from "@preact/signals";
import { FileButton } from "../shared/files";
import { ask, attempt, tell } from "../shared/messages";
import { Face, Icon } from "../shared/pixels";
import { site } from "../shared/site";
import { show } from "../shared/view";
import { countOf } from "../shared/words";
import { readBooks } from "../workshop/books";
import { openNew } from "../workshop/drafts";
import { sentence } from "../workshop/findings";
import { type Card, isTaken, keep, ownName, remove, splitOff, useVersion } from "./cards";
import { giveBooks } from "./collecting";

const dateOf = (when: number) => new Date(when).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

async function discard(card: Card): Promise<void> {
    const text = "Its card goes, with every version. The pupil's own files stay as they are.";
    if (await ask({ title: `Remove ${card.name}?`, text, yes: "Remove it", no: "Keep it" })) remove(card);
}

function rename(card: Card, typed: string): boolean {
    const name = typed.trim().toUpperCase();
    const isName = new RegExp(`^[A-Z][A-Z0-9]{0,${site.limits.name - 1}}$`).test(name);
    if (!isName) tell("problem", `A name has 1 to ${site.limits.name} letters or digits, and starts with a letter.`);
    else if (name !== card.name && isTaken(name)) tell("problem", `Another card is called ${name}.`);
    else return Boolean(keep(card.id, { ...card, name }));
    return false;
}

export function CardView({ card, isTicked, tick }: { card: Card; isTicked: boolean; tick: () => void }) {
    const { name, draft, versions } = card;
    const [version] = versions;
    const isRenaming = useSignal(false);
    const openCopy = () => {
        openNew(draft.kept);
        show("workshop");
    };
    const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
        event.preventDefault();
        isRenaming.value = !rename(card, event.currentTarget.querySelector("input")?.value ?? "");
    };
    return (
        <li class={isTicked ? "card pupil ticked" : "card pupil"}>
            <label>
                <input type="checkbox" checked={isTicked} onChange={tick} />
                <Face name={name} />
                <h3>{name}</h3>
            </label>
            <p>{draft.kind.aboutIn(version.text)}</p>
            <p class="hint">
                From {version.from}.{ownName(version) !== name && ` Its writer called it ${ownName(version)}.`}
            </p>
            <Findings card={card} />
            {versions.length > 1 && <OlderVersions card={card} />}
            {isRenaming.value && (
                <form class="say" onSubmit={submit}>
                    <input type="text" aria-label={`A new name for ${name}`} defaultValue={name} />
                    <button class="small green">Keep the name</button>
                </form>
            )}
            <div class="buttons">
                <button class="small" aria-label={`Open a copy of ${name}`} onClick={openCopy}>
                    <Icon name="pencil" /> Open a copy
                </button>
                <button
                    class="small"
                    aria-label={`Rename ${name}`}
                    aria-expanded={isRenaming.value}
                    onClick={() => (isRenaming.value = !isRenaming.value)}
                >
                    Rename
                </button>
                <button class="small" aria-label={`Remove ${name}`} onClick={() => attempt(() => discard(card))}>
                    <Icon name="bin" />
                </button>
            </div>
        </li>
    );
}

function Findings({ card }: { card: Card }) {
    const verdict = card.draft.verdict.value;
    if (!verdict) return <p class="hint">Checking…</p>;
    const { findings, books } = verdict;
    const errors = findings.filter(({ severity }) => severity === "error").length;
    const counts = [
        errors && `${errors} to mend`,
        findings.length > errors && `${findings.length - errors} to look at`,
    ];
    const hasBooks = books.length > 0 || findings.some(({ message }) => message.includes("no book"));
    return (
        <>
            {!findings.length && (
                <p class="verdict">
                    <span class="good">✓ No mistakes</span>
                </p>
            )}
            {findings.length > 0 && (
                <details class={errors ? "found error" : "found"}>
                    <summary>{counts.filter(Boolean).join(", ")}</summary>
                    <div class="findings">
                        {findings.map((finding, index) => (
                            <p class={`finding ${finding.severity}`} key={index}>
                                {finding.pair ? `Pair ${finding.pair}: ` : finding.line && `Line ${finding.line}: `}
                                {sentence(finding, "give it its spreadsheet")}
                            </p>
                        ))}
                    </div>
                </details>
            )}
            {hasBooks && (
                <FileButton class="small" open={async (files) => giveBooks(card.id, await readBooks(files))}>
                    Give {card.name} a spreadsheet
                </FileButton>
            )}
        </>
    );
}

function OlderVersions({ card }: { card: Card }) {
    return (
        <details class="versions">
            <summary>{countOf(card.versions.length - 1, "other version")}</summary>
            {card.versions.slice(1).map((version, index) => (
                <div key={index}>
                    <p>
                        From {version.from}, {dateOf(version.when)}.
                    </p>
                    <div class="buttons">
                        <button class="small" onClick={() => useVersion(card, version)}>
                            Use this one
                        </button>
                        <button class="small" onClick={() => splitOff(card, version)}>
                            It is somebody else's
                        </button>
                    </div>
                </div>
            ))}
        </details>
    );
}
