// What the page's buttons do to the game.
import { signal } from "@preact/signals";
import type { Bytes } from "../shared/bytes";
import { bytesOf } from "../shared/files";
import { ask, attempt, tell, untilTyping } from "../shared/messages";
import * as storage from "../shared/storage";
import { Game, page, typist } from "./game";
import { codesOf } from "./keys";
import { builtDisc, type Disc, discs, onShelfChange, takeIn, throwAway } from "./shelf";

export const chosen = signal(discs.value.find((disc) => disc.file === storage.read("chosen")) ?? builtDisc(false));
let game: Game | null = null;

export function mayRestart(): Promise<boolean> {
    if (!game?.hasUnsavedCharacter) return Promise.resolve(true);
    return ask({
        title: "A character on the BBC is not saved",
        text: "This starts the BBC again, and its changes will be lost. To keep them, press ESCAPE and then 4.",
        yes: "Lose the changes",
        no: "Go back",
    });
}

async function start(disc: Disc, script?: (started: Game) => Promise<void>): Promise<void> {
    game?.finishSaving();
    game = page.value = null;
    if (disc !== chosen.value) storage.write("chosen", disc.file);
    chosen.value = disc;
    const started = await Game.powerOn(disc);
    game = started;
    await started.hurry();
    await script?.(started);
}

export async function play(disc: Disc): Promise<void> {
    if (!(await mayRestart())) return;
    typist.clear();
    await start(disc);
}

/** Starts the disc, loads a character from it, and begins a dialogue in which the character speaks first. */
export function talkTo(name: string, disc: Disc): Promise<void> {
    typist.clear();
    return start(disc, async (started) => {
        const screen = await started.hurry(codesOf(`2A${name}\n`));
        // If the load failed, the BBC is saying why.
        if (screen.includes("Choice page")) await started.hurry(codesOf("521\nN"));
    });
}

/** The disc with everything that has been saved on it, here or in another tab. */
export function latest(disc: Disc): Bytes {
    game?.finishSaving();
    disc.keep();
    return disc.image;
}

export async function playFile(file: File): Promise<void> {
    const disc = takeIn(file.name, await bytesOf(file));
    tell("good", `${disc.label} is now one of your discs.`);
    await play(disc);
}

export async function switchProcessor(disc: Disc): Promise<void> {
    if (!(await mayRestart())) return;
    disc.tube = !disc.tube;
    disc.store(latest(disc));
    await start(disc);
}

export async function removeDisc(disc: Disc): Promise<void> {
    const text = "Everything that you have saved on it here will go, and the BBC will start again.";
    if (!(await ask({ title: `Remove ${disc.label}?`, text, yes: "Remove it", no: "Keep it" }))) return;
    await start(builtDisc(false));
    throwAway(disc);
}

export function pressBreak(): void {
    game?.pressBreak();
    const notice = tell(
        "good",
        "BREAK leaves Talkback. Type OLD and then GOTO 100 to go back in, with your characters.",
        {
            label: "Type it for me",
            run: () => typist.type(codesOf("OLD\nGOTO 100\n")),
        },
    );
    untilTyping(notice);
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
    onShelfChange(() => game?.noteShelfChange());
    document.addEventListener("visibilitychange", () => game?.finishSaving());
    storage.guardLeaving(() => {
        game?.finishSaving();
        return Boolean(game?.hasUnsavedCharacter) || discs.value.some((disc) => disc.isAtRisk);
    });
    attempt(() => start(chosen.value));
}
