// Replaces jsbeeb's video, whose drawing takes three quarters of the time, and its fake one, which has no
// vertical sync for *FX19 to wait on. This keeps the registers and raises the sync, and draws nothing.
import { findAll } from "../traps.mjs";

const FRAME_CYCLES = 40000;
const SYNC_CYCLES = 256;
export const [COLUMNS, ROWS] = [40, 25];
// How far a scrolled screen wraps back, by the two bits that the OS latches for each mode.
const WRAP_SIZES = [0x4000, 0x2000, 0x5000, 0x2800];
// The shapes of the space and the exclamation mark, which start the font in every OS.
const FONT_START = "00000000000000001818181818001800";
const FONT_SIZE = 96 * 8;

export class Video {
    constructor() {
        this.registers = new Uint8Array(32);
        this.selected = 0;
        this.isTeletext = false;
        this.control = 0;
        this.palette = new Uint8Array(16);
        this.wrapSize = WRAP_SIZES[0];
        this.font = null;
        this.sync = null;
        this.crtc = {
            read: (address) => (address & 1 ? this.registers[this.selected] : 0),
            write: (address, value) => {
                if (address & 1) this.registers[this.selected] = value;
                else this.selected = value & 31;
            },
        };
        this.ula = {
            write: (address, value) => {
                if (address & 1) this.palette[value >> 4] = ~value & 7;
                else [this.control, this.isTeletext] = [value, (value & 2) !== 0];
            },
        };
    }

    reset(host, via) {
        this.host = host;
        if (this.sync) return;
        this.sync = host.scheduler.newTask(() => {
            via.setVBlankInt(!via.ca1);
            this.sync.schedule(via.ca1 ? SYNC_CYCLES : FRAME_CYCLES - SYNC_CYCLES);
        });
        this.sync.schedule(FRAME_CYCLES);
    }

    setScreenHwScroll(bits) {
        this.wrapSize = WRAP_SIZES[bits];
    }

    // Reads as the hardware does, so scrolled and shadow screens come out right.
    screen() {
        const word = (register) => (this.registers[register] << 8) | this.registers[register + 1];
        const cells = Buffer.alloc(COLUMNS * ROWS, 32);
        const bitmap = this.isTeletext ? null : this.bitmap(word(12));
        const distance = word(14) - word(12);
        const wrapped = distance < 0 ? distance + this.wrapSize / 8 : distance;
        if (this.isTeletext)
            for (let i = 0; i < cells.length; i++) cells[i] = this.host.videoRead(0x7c00 | ((word(12) + i) & 0x3ff));
        return {
            cells: cells.toString("base64"),
            cursor: bitmap ? Math.floor(wrapped / bitmap.bitsPerPixel) : distance & 0x3ff,
            cursorVisible: (this.registers[10] & 0x60) !== 0x20,
            isTeletext: this.isTeletext,
            bitmap,
        };
    }

    bitmap(start) {
        const usualColumns = 10 << ((this.control >> 2) & 3);
        const bitsPerPixel = (this.control & 0x10 ? 80 : 40) / usualColumns;
        const [columns, rows] = [Math.floor(this.registers[1] / bitsPerPixel), this.registers[6] & 0x7f];
        if (bitsPerPixel < 1 || !columns || !rows) return null;
        const rowSize = columns * bitsPerPixel * 8;
        const memory = Buffer.alloc(rows * rowSize);
        for (let i = 0; i < memory.length; i++) {
            const address = (start + Math.floor(i / rowSize) * this.registers[1]) * 8 + (i % rowSize);
            memory[i] = this.host.videoRead((address < 0x8000 ? address : address - this.wrapSize) & 0x7fff);
        }
        if (!this.font) {
            const roms = this.host.ramRomOs.subarray(this.host.romOffset);
            const [at] = findAll(roms, FONT_START);
            this.font = Buffer.from(roms.subarray(at, at + FONT_SIZE)).toString("base64");
        }
        return { memory: memory.toString("base64"), columns, bitsPerPixel, palette: [...this.palette], font: this.font };
    }
}
