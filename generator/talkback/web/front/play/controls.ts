// What the page's buttons and keys do to the game.
import { signal } from "@preact/signals";
import type { Bytes } from "../shared/bytes";
import { bytesOf } from "../shared/files";
import { ask, attempt, tell, tellProblems } from "../shared/messages";
import { site } from "../shared/site";
import * as storage from "../shared/storage";
import { listOf, messageOf } from "../shared/words";
import { Game, isInBasic, page, typist, unsaved } from "./game";
import { CODES, codesOf, type Keyboard } from "./keys";
import { isPaperAtRisk, mayLosePaper, ruleOff, tearOff } from "./paper";
import { keepCopies, rescue } from "./rescue";
import { builtDisc, type Disc, discs, followOtherTabs, readShelf, takeIn, throwAway } from "./shelf";
import { linesOf, SHOWN_AS } from "./teletext";

export const chosen = signal(discs.value.find((disc) => disc.file === storage.read("chosen")) ?? builtDisc(false));
/** The last key that MODE 7 shows as something else, until the line ends. */
export const oddKey = signal("");
let game: Game | null = null;

const isWatching = () => /Restart.*Choice page.*Join in/.test(page.value ? linesOf(page.value).join("\n") : "");

/** The typist, except that a key which ends a printed dialogue asks about the printout first. */
export const keyboard: Keyboard = {
    type(codes) {
        const key = String.fromCharCode(...codes.slice(0, 1));
        for (const letter of codes.slice(-site.limits.line).map((code) => String.fromCharCode(code)))
            oddKey.value = letter in SHOWN_AS ? letter : letter < " " ? "" : oddKey.value;
        if (key === "1" && isWatching()) ruleOff();
        const isLeaving = !isInBasic.value && (codes[0] === CODES.ESCAPE || (key === "2" && isWatching()));
        if (!isLeaving || !isPaperAtRisk()) return typist.type(codes);
        attempt(async () => (await mayLosePaper()) && typist.type(codes));
    },
    repeat: (code) => typist.repeat(code),
};

/** Asks about each character that has changes which are not on a disc. */
function despiteUnsaved(consequence: string, yes: string): Promise<boolean> | boolean {
    game?.finishSaving();
    if (!game?.hasUnsavedCharacter) return true;
    const names = unsaved.value;
    return ask({
        title: `${listOf(names) || "A character"} on the BBC ${names.length > 1 ? "are" : "is"} not saved`,
        text: `${consequence} To save, go to the BBC and press ESCAPE and then 4.`,
        yes,
        no: "Go back",
    });
}

export async function mayRestart(): Promise<boolean> {
    const consequence = "This starts the BBC again, and the changes will be lost.";
    return (await despiteUnsaved(consequence, "Lose the changes")) && (isInBasic.value || mayLosePaper());
}

/** For whatever takes a copy of the disc. */
export const isDiscWhole = (yes: string) => despiteUnsaved("The disc does not have the latest changes.", yes);

function choose(disc: Disc): void {
    if (disc !== chosen.value) storage.write("chosen", disc.file);
    chosen.value = disc;
}

/** The button that set the BBC going may be far down the page. */
const showScreen = () => document.getElementById("micro")?.scrollIntoView({ block: "nearest" });

/** `command` is typed in place of SHIFT+BREAK. */
async function start(disc: Disc, command?: string): Promise<Game> {
    if (game) showScreen();
    game?.finishSaving();
    game = page.value = null;
    unsaved.value = [];
    keepCopies([], disc.tube);
    tearOff();
    choose(disc);
    const started = await Game.powerOn(disc, command === undefined);
    game = started;
    await started.hurry(codesOf(command ?? ""));
    return started;
}

export async function restart(disc: Disc, command?: string): Promise<void> {
    if (!(await mayRestart())) return;
    typist.clear();
    await start(disc, command);
}

/** What is in memory stays, unless the disc is for another machine or has another version of the program. */
export async function changeDisc(disc: Disc): Promise<void> {
    if (!game?.canTake(disc)) return restart(disc);
    game.changeDisc(disc);
    choose(disc);
}

/** Starts the disc, loads a character from it, and begins a dialogue in which the character speaks first. */
export async function talkTo(name: string, disc: Disc): Promise<void> {
    typist.clear();
    const started = await start(disc);
    const screen = await started.hurry(codesOf(`2A${name}\n`));
    // If the load failed, the BBC is saying why.
    if (screen.includes("Choice page")) await started.hurry(codesOf("521\nN"));
}

export async function meet(name: string, disc: Disc): Promise<void> {
    if (await mayRestart()) await talkTo(name, disc);
}

/** Presses keys at the Choice page, with this disc in the drive. Talkback itself looks after unsaved work. */
export async function fromChoicePage(disc: Disc, keys: string): Promise<void> {
    await (isInBasic.value ? restart(disc) : changeDisc(disc));
    showScreen();
    if (chosen.value === disc && !isInBasic.value) keyboard.type([CODES.ESCAPE, ...codesOf(keys)]);
}

/** The disc with everything that has been saved on it, here or in another tab. */
export function latest(disc: Disc): Bytes {
    game?.finishSaving();
    disc.keep();
    return disc.image;
}

/** Changes a disc from outside the BBC, which sees the change at once. */
export function rewrite(disc: Disc, image: Bytes): void {
    disc.keep(image);
    if (disc === chosen.value) game?.changeDisc(disc);
}

/** Each joins the shelf, and the first goes in the drive. */
export async function playFiles(files: File[]): Promise<void> {
    const [taken, problems]: [Disc[], string[]] = [[], []];
    for (const file of files)
        try {
            taken.push(takeIn(file.name, await bytesOf(file)));
        } catch (failure) {
            problems.push(messageOf(failure));
        }
    tellProblems(problems);
    if (!taken[0]) return;
    const names = listOf(taken.map(({ label }) => label));
    tell("good", `${names} ${taken.length > 1 ? "are now among" : "is now one of"} your discs.`);
    await changeDisc(taken[0]);
}

export async function switchProcessor(disc: Disc): Promise<void> {
    if (!(await mayRestart())) return;
    disc.tube = !disc.tube;
    disc.store(latest(disc));
    await start(disc);
}

export async function removeDisc(disc: Disc): Promise<void> {
    const text = "Everything that you have saved on it here will go.";
    if (!(await ask({ title: `Remove ${disc.label}?`, text, yes: "Remove it", no: "Keep it" }))) return;
    if (disc === chosen.value) await changeDisc(builtDisc(disc.tube));
    if (disc !== chosen.value) throwAway(disc);
}

export async function pressBreak(): Promise<void> {
    if (!isInBasic.value && !(await mayLosePaper())) return;
    if (!isInBasic.value) tearOff();
    game?.pressBreak();
}

async function offerRescued(): Promise<void> {
    const found = await rescue();
    if (!found[0]) return;
    const { name, disc } = found[0];
    const places = found.map((each) => `${each.name} is on the disc ${each.disc.label}`);
    tell("good", `This page was closed before everything was saved, so a copy was kept. ${listOf(places)}.`, {
        label: `Load ${name}`,
        run: () => attempt(() => fromChoicePage(disc, `2A${name}\n`)),
    });
}

/** The machine runs only while it can be seen. */
export function switchOn(isShown: () => boolean): void {
    let last = performance.now();
    const frame = (now: number) => {
        requestAnimationFrame(frame);
        if (isShown()) game?.frame(Math.max(0, now - last) / 1000);
        last = now;
    };
    requestAnimationFrame(frame);
    followOtherTabs();
    document.addEventListener("visibilitychange", () => game?.finishSaving());
    storage.guardLeaving(() => {
        game?.finishSaving();
        return Boolean(game?.hasUnsavedCharacter) || discs.value.some((disc) => disc.isAtRisk);
    });
    attempt(() => start(chosen.value).then(readShelf).then(offerRescued));
}
