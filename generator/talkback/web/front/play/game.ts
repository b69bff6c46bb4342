// Keeps a BBC Micro in step with the clock, the keyboard, the page and the stored disc.
import { signal } from "@preact/signals";
import { type Bytes, sameBytes } from "../shared/bytes";
import { site } from "../shared/site";
import { Beeb, type Page } from "./beeb";
import { beep } from "./beeper";
import { type DiscFile, filesOn, firstSide, isDoubleSided } from "./catalogue";
import { isCharacter, nameIn, withoutMemories } from "./character-file";
import { paper, tearOff } from "./paper";
import { keepCopies } from "./rescue";
import type { Disc } from "./shelf";
import { hasPrompt, linesOf, printedText } from "./teletext";
import { Typist } from "./typist";

// After a stall the machine carries on from where it is, and does not rush to make up the time.
const LONGEST_FRAME_SECONDS = 0.25;
const SHIFT_SECONDS = 1;
const LONGEST_HURRY_SECONDS = 60;
const LONGEST_SAVE_SECONDS = 15;
const BREATH_MILLISECONDS = 100;

export const typist = new Typist();
export const page = signal<Page | null>(null);
/** Whether Talkback has been left. */
export const isInBasic = signal(false);
/** The names of the characters in memory that have changes. */
export const unsaved = signal<string[]>([]);
export const isSpinning = signal(false);

export class Game {
    private inDrive: Bytes;
    private beeps = 0;
    private keysAtLastSave = typist.count;
    private isHurrying = false;
    private readonly tube: boolean;
    /** The locked files of the disc that it started from. */
    private readonly program: DiscFile[];
    /** What `noteUnsaved` last saw. */
    private noted = "";
    /** Where the program says that a character is unsaved, if it is one that this site built. */
    private readonly known;

    private constructor(
        private readonly beeb: Beeb,
        private disc: Disc,
    ) {
        this.inDrive = disc.image;
        beeb.insert(disc.image, isDoubleSided(disc.file));
        typist.sitAt(beeb);
        const files = filesOn(firstSide(disc.image, disc.file));
        [this.tube, this.program] = [disc.tube, files.filter(({ locked }) => locked)];
        this.known = site.discs.find(({ image }) =>
            filesOn(image).every((part) => !part.locked || files.some(({ data }) => sameBytes(data, part.data))),
        );
    }

    /** Switches on, with SHIFT held to boot the disc. The game has not started until `hurry` has been called. */
    static async powerOn(disc: Disc, boots: boolean): Promise<Game> {
        disc.keep();
        const beeb = await Beeb.powerOn(disc.tube);
        const game = new Game(beeb, disc);
        isInBasic.value = !boots;
        beeb.setKey("SHIFT", boots);
        beeb.runToInput(SHIFT_SECONDS);
        beeb.setKey("SHIFT", false);
        return game;
    }

    /** Types these keys and runs flat out until more are wanted. Gives the words on the screen. */
    async hurry(codes: number[] = []): Promise<string> {
        const { beeb } = this;
        this.isHurrying = true;
        beeb.unread.push(...codes);
        let breath = performance.now();
        const end = beeb.seconds + LONGEST_HURRY_SECONDS;
        do {
            beeb.runToInput(LONGEST_FRAME_SECONDS);
            if (performance.now() > breath + BREATH_MILLISECONDS) {
                await new Promise((resume) => setTimeout(resume));
                breath = performance.now();
            }
        } while (!beeb.isWaiting && beeb.seconds < end);
        this.isHurrying = false;
        this.beeps = beeb.beeps;
        return linesOf(beeb.page).join("\n");
    }

    frame(seconds: number): void {
        const { beeb } = this;
        if (this.isHurrying) return;
        typist.feed(beeb);
        beeb.run(Math.min(seconds, LONGEST_FRAME_SECONDS));
        // Before the screen, so that a save is kept by the time that it is shown as done.
        if (beeb.isWaiting || !beeb.isSpinning) this.keepDisc();
        if (beeb.isWaiting) this.noteUnsaved();
        paper.value += printedText(beeb.tearOff());
        const now = beeb.page;
        if (JSON.stringify(now) !== JSON.stringify(page.value)) this.show(now);
        isSpinning.value = beeb.isSpinning;
        if (beeb.beeps > this.beeps) beep();
        this.beeps = beeb.beeps;
    }

    /** Frames stop when the page is hidden, so a save that is under way is finished first. */
    finishSaving(): void {
        const { beeb } = this;
        if (this.isHurrying) return;
        if (beeb.isSpinning && !beeb.isWaiting) beeb.runToInput(LONGEST_SAVE_SECONDS);
        this.keepDisc();
        this.noteUnsaved();
    }

    pressBreak(): void {
        typist.clear();
        this.beeb.pressBreak();
    }

    /** Talkback fetches its parts from the disc, so another version's would wreck it. */
    canTake(disc: Disc): boolean {
        disc.keep();
        const files = filesOn(firstSide(disc.image, disc.file));
        const twins = this.program.flatMap((part) =>
            files.filter(({ name }) => name === part.name).map(({ data }) => sameBytes(data, part.data)),
        );
        const isSameProgram = twins.length > 0 && twins.every(Boolean) && disc.tube === this.tube;
        // A disc with no program at all is one to load from and save on.
        return !this.isHurrying && (isSameProgram || !files.some(({ name }) => name === "!BOOT"));
    }

    /** Waits for the drive to stop, as a person would. */
    changeDisc(disc: Disc): void {
        const { beeb } = this;
        this.finishSaving();
        const end = beeb.seconds + LONGEST_SAVE_SECONDS;
        while (beeb.isSpinning && beeb.seconds < end) beeb.run(LONGEST_FRAME_SECONDS);
        this.keepDisc();
        [this.disc, this.inDrive] = [disc, disc.image];
        beeb.insert(disc.image, isDoubleSided(disc.file));
    }

    /** Of a program that this site did not build, all that is known is whether keys followed the last save. */
    get hasUnsavedCharacter(): boolean {
        if (this.isHurrying) return false;
        return this.known ? this.changedPlaces().length > 0 : typist.count > this.keysAtLastSave;
    }

    private show(now: Page): void {
        page.value = now;
        if (linesOf(now)[0]?.includes("Choice page")) {
            isInBasic.value = false;
            tearOff();
        } else if (hasPrompt(now)) isInBasic.value = true;
    }

    private changedPlaces(): number[] {
        if (!this.known) return [];
        const { status, changed, bounds, kernel_start: start, kernel_stamp: stamp } = this.known.symbols;
        const isStamped = [0, 1, 2, 3].every((at) => this.beeb.peek(start + at) === ((stamp >> (8 * at)) & 0xff));
        const sides = [0, 1].filter((side) => isStamped && this.beeb.peek(status + side) === changed);
        return sides.map((side) => this.wordAt(bounds + 4 * side));
    }

    private wordAt(address: number): number {
        return this.beeb.peek(address) | (this.beeb.peek(address + 1) << 8);
    }

    /** A character is laid out in memory as in its file, and its checksum follows each change. */
    private noteUnsaved(): void {
        const places = this.changedPlaces();
        const state = places.map((place) => this.wordAt(place + site.layout.checksum)).join();
        if (state === this.noted) return;
        this.noted = state;
        const read = (place: number) =>
            Uint8Array.from({ length: this.wordAt(place + site.layout.length) }, (_, at) => this.beeb.peek(place + at));
        const characters = places.map(read).filter(isCharacter).map(withoutMemories);
        unsaved.value = characters.map(nameIn);
        // What it has been told is no reason to keep a copy, and is not kept in one.
        const saved = filesOn(firstSide(this.inDrive, this.disc.file)).filter(({ data }) => isCharacter(data));
        const rules = (data: Bytes) => data.slice(site.layout.checksum);
        const isSaved = (file: Bytes) => saved.some(({ data }) => sameBytes(rules(withoutMemories(data)), rules(file)));
        keepCopies(
            characters.filter((file) => !isSaved(file)),
            this.tube,
        );
    }

    private keepDisc(): void {
        const { beeb, disc } = this;
        const written = beeb.changedDisc();
        if (written) {
            this.keysAtLastSave = typist.count;
            disc.keep(written, this.inDrive);
            this.inDrive = written;
        }
        // DFS trusts the catalogue that it has read for as long as the drive turns.
        if (beeb.isSpinning) return;
        if (disc.image === this.inDrive) return;
        if (!sameBytes(disc.image, this.inDrive)) beeb.insert(disc.image, isDoubleSided(disc.file));
        this.inDrive = disc.image;
    }
}
