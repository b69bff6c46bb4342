// What stands beside the BBC: a first lesson, the discs and the printer's paper.
import { useLayoutEffect, useRef } from "preact/hooks";
import { download, FileButton } from "../shared/files";
import { attempt } from "../shared/messages";
import { Icon } from "../shared/pixels";
import { site } from "../shared/site";
import { isSoundOn, toggleSound } from "./beeper";
import { filesOn } from "./catalogue";
import { chosen, latest, play, playFile, removeDisc, switchProcessor } from "./controls";
import { paper } from "./game";
import { focusScreen } from "./keypad";
import { type Disc, discs } from "./shelf";

const FIRST_TO_MEET = "ASTRO";

export function Panels() {
    return (
        <>
            <Lesson />
            <Discs />
            <Printout />
        </>
    );
}

function Lesson() {
    const { built } = chosen.value;
    const isThere = built && filesOn(built).some((file) => file.name === FIRST_TO_MEET);
    return (
        <section class="card lesson">
            <header>
                <h2>
                    <Icon name="star" /> Try this
                </h2>
                <button class="small" aria-pressed={isSoundOn.value} onClick={toggleSound}>
                    <Icon name="sound" /> Beep {isSoundOn.value ? "on" : "off"}
                </button>
            </header>
            <ol>
                <li>
                    Press <kbd>2</kbd> <kbd>A</kbd> to load {isThere ? <b>{FIRST_TO_MEET}</b> : "somebody"}.
                </li>
                <li>
                    Press <kbd>5</kbd> <kbd>2</kbd> to have a chat.
                </li>
                <li>
                    <kbd>Esc</kbd> always takes you back.
                </li>
            </ol>
        </section>
    );
}

function Discs() {
    const disc = chosen.value;
    const then = (work: () => Promise<void>) => () => attempt(() => work().then(focusScreen));
    const about = ({ built, tube }: Disc) =>
        built ? `up to ${site.limits.pairs[tube ? "tube" : "standard"]} pairs` : "your own";
    return (
        <section class="card">
            <h2>
                <Icon name="disc" /> Discs
            </h2>
            <div class="discs" role="group" aria-label="Choose a disc">
                {discs.value.map((each) => (
                    <button
                        key={each.file}
                        class="floppy"
                        aria-pressed={each === disc}
                        onClick={each === disc ? focusScreen : then(() => play(each))}
                    >
                        <span>
                            <b>{each.label}</b> <small>{about(each)}</small>
                        </span>
                    </button>
                ))}
            </div>
            <div class="buttons">
                <button onClick={() => download(disc.built ? `my-${disc.file}` : disc.file, latest(disc))}>
                    <Icon name="down" /> Download
                </button>
                <FileButton open={([file]) => file && playFile(file).then(focusScreen)}>
                    <Icon name="up" /> Use your own
                </FileButton>
            </div>
            {!disc.built && (
                <div class="buttons">
                    <button class="small" onClick={then(() => switchProcessor(disc))}>
                        Switch the Second Processor on or off
                    </button>
                    <button class="small" onClick={then(() => removeDisc(disc))}>
                        <Icon name="bin" /> Remove
                    </button>
                </div>
            )}
        </section>
    );
}

function Printout() {
    const text = paper.value;
    const roll = useRef<HTMLPreElement>(null);
    useLayoutEffect(() => roll.current?.scrollTo(0, roll.current.scrollHeight), [text]);
    return (
        <section class="card printout">
            <h2>
                <Icon name="paper" /> Printout
            </h2>
            {!text && (
                <p>
                    Answer <kbd>Y</kbd> to “Print the dialogue?” and it comes out here.
                </p>
            )}
            {text && (
                <>
                    <pre ref={roll} id="paper" tabIndex={0} aria-label="The printout">
                        {text}
                    </pre>
                    <div class="buttons">
                        <button onClick={() => window.print()}>Print</button>
                        <button onClick={() => download("talkback-printout.txt", text)}>Save</button>
                        <button onClick={() => (paper.value = "")}>Tear off</button>
                    </div>
                </>
            )}
        </section>
    );
}
