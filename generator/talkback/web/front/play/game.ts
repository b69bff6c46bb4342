// Keeps a BBC Micro in step with the clock, the keyboard, the page and the stored disc.
import { signal } from "@preact/signals";
import { type Bytes, fromBase64, sameBytes } from "../shared/bytes";
import { site } from "../shared/site";
import { Beeb, type Page } from "./beeb";
import { beep } from "./beeper";
import { filesOn, firstSide, isDoubleSided } from "./catalogue";
import type { Disc } from "./shelf";
import { linesOf, printedText } from "./teletext";
import { Typist } from "./typist";

// After a stall the machine carries on from where it is, and does not rush to make up the time.
const LONGEST_FRAME_SECONDS = 0.25;
const SHIFT_SECONDS = 1;
const LONGEST_HURRY_SECONDS = 60;
const LONGEST_SAVE_SECONDS = 15;
const BREATH_MILLISECONDS = 100;

export const typist = new Typist();
export const page = signal<Page | null>(null);
export const paper = signal("");
export const isSpinning = signal(false);

export class Game {
    private inDrive: Bytes;
    private beeps = 0;
    private keysAtLastSave = typist.count;
    private isHurrying = false;
    private shelfHasChanged = false;
    /** Where the program says that a character is unsaved, if it is one that this site built. */
    private readonly known;

    private constructor(
        private readonly beeb: Beeb,
        readonly disc: Disc,
    ) {
        this.inDrive = disc.image;
        beeb.insert(disc.image, isDoubleSided(disc.file));
        typist.sitAt(beeb);
        const files = filesOn(firstSide(disc.image, disc.file));
        this.known = site.discs.find(({ image }) =>
            filesOn(fromBase64(image)).every(
                (part) => !part.locked || files.some(({ data }) => sameBytes(data, part.data)),
            ),
        );
    }

    /** Switches on with SHIFT held. The game has not started until `hurry` has been called. */
    static async powerOn(disc: Disc): Promise<Game> {
        disc.keep();
        const beeb = await Beeb.powerOn(disc.tube);
        const game = new Game(beeb, disc);
        beeb.setKey("SHIFT", true);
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
        const now = beeb.page;
        if (JSON.stringify(now) !== JSON.stringify(page.value)) page.value = now;
        paper.value += printedText(beeb.tearOff());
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
    }

    pressBreak(): void {
        typist.clear();
        this.beeb.pressBreak();
    }

    noteShelfChange(): void {
        this.shelfHasChanged = true;
    }

    /** Of a program that this site did not build, all that is known is whether keys followed the last save. */
    get hasUnsavedCharacter(): boolean {
        const { known } = this;
        if (this.isHurrying) return false;
        if (!known) return typist.count > this.keysAtLastSave;
        const { status, changed, kernel_start: start, kernel_stamp: stamp } = known.symbols;
        const isStamped = [0, 1, 2, 3].every((at) => this.beeb.peek(start + at) === ((stamp >> (8 * at)) & 0xff));
        return isStamped && [0, 1].some((side) => this.beeb.peek(status + side) === changed);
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
        if (this.shelfHasChanged) disc.keep();
        this.shelfHasChanged = false;
        if (disc.image === this.inDrive) return;
        if (!sameBytes(disc.image, this.inDrive)) beeb.insert(disc.image, isDoubleSided(disc.file));
        this.inDrive = disc.image;
    }
}
