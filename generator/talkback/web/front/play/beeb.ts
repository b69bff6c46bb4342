// One BBC Micro, made of the same bridge that the tests drive. jsbeeb has no types, so they start here.
/* eslint-disable @typescript-eslint/no-unsafe-assignment, @typescript-eslint/no-unsafe-call,
   @typescript-eslint/no-unsafe-member-access, @typescript-eslint/no-unsafe-return */
import { Computer } from "../../../emulator/js/patches/computer.mjs";
import { Drive } from "../../../emulator/js/drive.mjs";
import { buildHost } from "../../../emulator/js/hardware.mjs";
import { KEY_POSITIONS } from "../../../emulator/js/jsbeeb.mjs";
import { Mos } from "../../../emulator/js/mos.mjs";
import { Printer } from "../../../emulator/js/printer.mjs";
import { draw } from "../../../emulator/js/picture.mjs";
import type { Bytes } from "../shared/bytes";

const CYCLES_PER_SECOND = 2_000_000;
const TUBE_SPEED = 1.5; // 3 MHz.
const KEY_REPEAT_DELAY = 0x254;

export interface Page {
    /** The screen's memory in reading order, as base64. */
    cells: string;
    cursor: number;
    cursorVisible: boolean;
    isTeletext: boolean;
}

type Host = Awaited<ReturnType<typeof buildHost>>;

export class Beeb {
    private readonly computer: Computer;
    private readonly drive: Drive;
    private readonly printer: Printer;
    private readonly mos: Mos;
    /** Whether the program asked for a key, and had none, in the last run. */
    isWaiting = false;

    private constructor(private readonly host: Host) {
        this.computer = new Computer(host);
        this.drive = new Drive(host);
        this.printer = new Printer(host);
        this.mos = new Mos(this.computer, this.printer);
        this.printer.attach(true);
    }

    static async powerOn(tube: boolean): Promise<Beeb> {
        return new Beeb(await buildHost({ base: "B-DFS1.2", roms: null, tube, cmos: {}, tube_speed: TUBE_SPEED }));
    }

    get seconds(): number {
        return this.computer.now / CYCLES_PER_SECOND;
    }

    /** Stops early if the program waits for a key. */
    runToInput(seconds: number): void {
        const unread = this.unread.length;
        this.mos.pause = -1;
        this.isWaiting = this.mos.run(Math.ceil(seconds * CYCLES_PER_SECOND), true).stop === "input";
        // INKEY(0) looks for a key without waiting, so the bridge would never hand one over.
        if (this.mos.pause === 0 && this.unread.length === unread) this.mos.feedKey();
    }

    run(seconds: number): void {
        const end = this.seconds + seconds;
        this.runToInput(seconds);
        if (this.seconds < end) this.mos.run(Math.ceil((end - this.seconds) * CYCLES_PER_SECOND), false);
    }

    /** Codes that go to the program one at a time, as it asks for them. */
    get unread(): number[] {
        return this.mos.queue;
    }

    setKey(key: "SHIFT" | "ESCAPE", isDown: boolean): void {
        this.host.sysvia[isDown ? "keyDownRaw" : "keyUpRaw"](KEY_POSITIONS[key]);
    }

    pressBreak(): void {
        this.mos.queue = [];
        this.isWaiting = false;
        this.host.reset(false);
    }

    get keysRepeat(): boolean {
        return this.computer.ram[KEY_REPEAT_DELAY] !== 0;
    }

    peek(address: number): number {
        return this.computer.peek(address);
    }

    get page(): Page {
        return this.host.video.screen();
    }

    get beeps(): number {
        return this.mos.beeps;
    }

    tearOff(): Uint8Array {
        return this.printer.tearOff();
    }

    insert(image: Bytes, isDoubleSided: boolean): void {
        this.drive.insert(Buffer.from(image), isDoubleSided ? "dsd" : "ssd");
    }

    get isSpinning(): boolean {
        return this.drive.isSpinning;
    }

    /** The disc, if it has been written to since it was last given. */
    changedDisc(): Bytes | null {
        const { disc } = this.drive;
        return disc && (disc.isDirty || disc.written.size) ? new Uint8Array(disc.readBack()) : null;
    }
}

export function pixelsOf(cells: Uint8Array): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(draw(cells));
}
