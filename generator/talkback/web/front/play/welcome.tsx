// The way in: what this is, what to try first, and the keys to press.
import { attempt } from "../shared/messages";
import { Face, Icon } from "../shared/pixels";
import { hasWorkshop, otherViews } from "../shared/view";
import { isSoundOn, toggleSound } from "./beeper";
import { castOn } from "./character-file";
import { chosen, fromChoicePage, meet } from "./controls";
import { isInBasic, typist } from "./game";
import { codesOf } from "./keys";
import { discs } from "./shelf";

const DEMONSTRATORS = ["ASTRO", "BOMB"];

const builtCasts = discs.value.flatMap((disc) => (disc.built ? [{ disc, cast: castOn(disc.built, disc.file) }] : []));
const stories = builtCasts.flatMap(({ disc, cast }) =>
    cast.filter(({ isStory }) => isStory).map((story) => ({ ...story, disc })),
);

export function Welcome() {
    const stages = builtCasts.filter(({ cast }) =>
        DEMONSTRATORS.every((name) => cast.some((each) => each.name === name)),
    );
    const stage = (stages.find(({ disc }) => disc.tube === chosen.value.tube) ?? stages[0])?.disc;
    return (
        <section class="card welcome" aria-label="Start here">
            <h2>Make a computer talk</h2>
            <p>
                Talkback is a chatbot game for the BBC Micro, a school computer of the 1980s. Its characters follow
                rules that you can read, change and write.
            </p>
            {stage && (
                <button class="green" onClick={() => attempt(() => fromChoicePage(stage, "D"))}>
                    <Icon name="speech" /> Watch {DEMONSTRATORS.join(" and ")} argue
                </button>
            )}
            {stories
                .filter((story, index) => stories.findIndex(({ name }) => name === story.name) === index)
                .map(({ name, about, disc }) => (
                    <button key={name} class="portrait" onClick={() => attempt(() => meet(name, disc))}>
                        <Face name={name} />
                        <span>
                            Play {name} <small>{about}</small>
                        </span>
                    </button>
                ))}
            {hasWorkshop && (
                <div class="buttons">
                    {otherViews.value.includes("lessons") && (
                        <a class="button yellow" href="#lessons/1">
                            <Icon name="star" /> Start lesson 1
                        </a>
                    )}
                    <a class="button" href="manual/guide.html" target="_blank">
                        <Icon name="book" /> The guide
                    </a>
                </div>
            )}
        </section>
    );
}

export function TryThis() {
    return (
        <section class="card try-this">
            <header>
                <h2>{isInBasic.value ? "This is BBC BASIC" : "Try this"}</h2>
                <button class="small" aria-pressed={isSoundOn.value} onClick={toggleSound}>
                    <Icon name="sound" /> Beep {isSoundOn.value ? "on" : "off"}
                </button>
            </header>
            {isInBasic.value ? <WayBack /> : <FirstChat />}
        </section>
    );
}

function FirstChat() {
    void discs.value; // It changes when a disc does.
    const names = castOn(chosen.value.image, chosen.value.file).map(({ name }) => name);
    const name = names.find((each) => each === DEMONSTRATORS[0]) ?? names[0];
    if (!name)
        return (
            <p>
                Nobody is on this disc yet. Press <kbd>1</kbd> to create a character, and <kbd>4</kbd> to save it.
            </p>
        );
    return (
        <>
            <ol>
                <li>
                    Press <kbd>2</kbd> <kbd>A</kbd>, type <kbd>{name}</kbd> and press <kbd>Enter</kbd>.
                </li>
                <li>
                    Press <kbd>5</kbd> <kbd>2</kbd> <kbd>1</kbd>, type <var>your name</var> and press <kbd>Enter</kbd>.
                </li>
                <li>
                    Press <kbd>N</kbd> (Y gives a printout), and chat.
                </li>
            </ol>
            <p>
                <kbd>Esc</kbd> goes back to the Choice page.
            </p>
        </>
    );
}

function WayBack() {
    return (
        <>
            <p>
                To go back into Talkback with your characters, type <kbd>OLD</kbd> and then <kbd>GOTO 100</kbd>. If you
                have loaded another program, press Restart.
            </p>
            <button class="green" onClick={() => typist.type(codesOf("OLD\nGOTO 100\n"))}>
                Type it for me
            </button>
        </>
    );
}
