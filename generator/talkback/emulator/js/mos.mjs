// Watches the operating system: when it waits for a key, rings the bell, or prints a BASIC error.
import { findAll } from "./traps.mjs";

const MOS_START = 0xc000;
const DEFAULT_VECTORS = 0xffb7;
const [WRCHV, INSV] = [0x0e, 0x2a];
// OS 1.20 and MOS 3.20 keep all of these in the same places.
const [READ_IS_TIMED, ESCAPE_FLAG, KEYBOARD_STATUS, SOFT_KEY_LENGTH] = [0xe6, 0xff, 0x25a, 0x268];
const [INKEY_TIMER, BUFFER_PAGE, BUFFER_START] = [0x2b1, 0x300, 0xe0];
const BUFFER_POINTERS = { modelB: [0x2d8, 0x2e1], master: [0x2d7, 0x2e0] };
const LOCKS_OFF = 0x30;
// The bits that SHIFT flips in a symbol, in a letter, and between _ and the pound sign.
const SHIFT_CHANGES = [0x10, 0x20, 0x3f];
const [BASIC_ERL, BASIC_TEXT_OFFSET, BASIC_TEXT, BRKV] = [0x08, 0x0a, 0x0b, 0x202];
const SIGNATURES = {
    readLoop: ["24ff3016ae4102", "a5ff0aa91bb015"],
    timedRead: ["8eb1028cb202"],
    bell: ["ad63022907"],
};

const osRom = (host) => host.ramRomOs.subarray(host.osOffset, host.osOffset + 0x4000);

export function findRoutine(host, name) {
    return MOS_START + SIGNATURES[name].flatMap((bytes) => findAll(osRom(host), bytes))[0];
}

export class Mos {
    constructor(computer, printer) {
        this.printer = printer;
        this.computer = computer;
        this.ram = computer.ram;
        this.stopAtInput = false;
        this.queue = [];
        this.patience = this.pause = this.beeps = 0;
        this.wanted = null;
        this.line = "";
        this.output = null;
        this.errorHandlers = new Set();
        this.errorAddress = 0;

        const { host, traps } = computer;
        this.buffer = BUFFER_POINTERS[host.model.isMaster ? "master" : "modelB"];
        const rom = osRom(host);
        const word = (address) => rom[address - MOS_START] | (rom[address - MOS_START + 1] << 8);
        const routine = (name) => findRoutine(host, name);
        traps.add(routine("readLoop"), () => this.lookForKey());
        traps.add(routine("timedRead"), () => void (this.pause = host.x | (host.y << 8)));
        traps.add(routine("bell"), () => void this.beeps++);
        traps.add(word(word(DEFAULT_VECTORS) + WRCHV), () => this.noteOutput(host.a));
        traps.add(word(word(DEFAULT_VECTORS) + INSV), () => this.undoLock(host));
    }

    lookForKey() {
        const { computer, ram } = this;
        const [bufferOut, bufferIn] = this.buffer;
        const timed = (ram[READ_IS_TIMED] & 0x80) !== 0;
        if (ram[bufferOut] !== ram[bufferIn] || ram[SOFT_KEY_LENGTH] || ram[ESCAPE_FLAG] & 0x80) return false;
        if (timed && !(ram[INKEY_TIMER] | ram[INKEY_TIMER + 1])) return false;
        if (this.queue.length) {
            // One key for each wait, so a program that empties the buffer loses none.
            this.feedKey();
            if (this.stopAtInput) computer.deadline = computer.now + this.patience;
        } else if (this.stopAtInput && !this.printer.isBusy) {
            computer.halt({ stop: "input", pause: timed ? this.pause : null });
            return true;
        } else computer.sleep();
        return false;
    }

    // Moves the next queued key into the keyboard buffer, if that is empty.
    feedKey() {
        const { ram } = this;
        const [bufferOut, bufferIn] = this.buffer;
        if (!this.queue.length || ram[bufferOut] !== ram[bufferIn]) return;
        ram[BUFFER_PAGE + ram[bufferIn]] = this.queue.shift();
        ram[bufferIn] = (ram[bufferIn] + 1) | BUFFER_START;
    }

    run(cycles, stopAtInput) {
        this.stopAtInput = stopAtInput;
        this.patience = cycles;
        return this.computer.run(cycles);
    }

    endPause() {
        this.ram[INKEY_TIMER] = this.ram[INKEY_TIMER + 1] = 0;
    }

    // No key gives a small letter under CAPS LOCK, and pressing the lock would change the state under test.
    undoLock(host) {
        if (this.wanted === null || host.x !== 0 || (this.ram[KEYBOARD_STATUS] & LOCKS_OFF) === LOCKS_OFF) return;
        if (SHIFT_CHANGES.includes(host.a ^ this.wanted)) host.a = this.wanted;
    }

    // ERL knows only the lines from PAGE up, so the place in the text is noted before BASIC forgets it.
    watchErrors() {
        const { computer } = this;
        const handler = computer.peekWord(BRKV);
        if (this.errorHandlers.has(handler)) return;
        this.errorHandlers.add(handler);
        computer.languageTraps.add(handler, () => {
            this.errorAddress = computer.peekWord(BASIC_TEXT) + computer.peek(BASIC_TEXT_OFFSET);
        });
    }

    noteOutput(code) {
        this.output?.push(code);
        this.watchErrors();
        if (code !== 10 && code !== 13) {
            if (code >= 32 && code < 127) this.line = this.line.slice(-200) + String.fromCharCode(code);
            return;
        }
        const report = /^(.*) at line ([1-9]\d*)$/.exec(this.line);
        this.line = "";
        // ERL tells a real error from text that only looks like one.
        if (report && Number(report[2]) === this.computer.peekWord(BASIC_ERL))
            this.computer.halt({
                stop: "error",
                message: report[1].trim(),
                line: Number(report[2]),
                address: this.errorAddress,
            });
    }
}
