// A video system that keeps its registers and raises vertical sync, but draws only on request.
import { Teletext } from "./jsbeeb.mjs";

const FRAME_CYCLES = 40000;
const SYNC_CYCLES = 256;
const [COLUMNS, ROWS, CELL_WIDTH, CELL_HEIGHT] = [40, 25, 16, 20];
const WIDTH = COLUMNS * CELL_WIDTH;

export class Video {
    constructor() {
        this.registers = new Uint8Array(32);
        this.selected = 0;
        this.isTeletext = false;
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
                if ((address & 3) === 0) this.isTeletext = (value & 2) !== 0;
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

    setScreenHwScroll() {}

    // Reads as the hardware does, so scrolled and shadow screens come out right.
    screen() {
        const word = (register) => (this.registers[register] << 8) | this.registers[register + 1];
        const cells = Buffer.alloc(COLUMNS * ROWS, 32);
        if (this.isTeletext)
            for (let i = 0; i < cells.length; i++) cells[i] = this.host.videoRead(0x7c00 | ((word(12) + i) & 0x3ff));
        return {
            cells: cells.toString("base64"),
            cursor: (word(14) - word(12)) & 0x3ff,
            cursorVisible: (this.registers[10] & 0x60) !== 0x20,
            isTeletext: this.isTeletext,
        };
    }
}

// Clocks a page through jsbeeb's SAA5050, giving 640 x 500 RGBA pixels.
export function draw(cells) {
    const chip = new Teletext();
    const pixels = new Uint32Array(WIDTH * ROWS * CELL_HEIGHT);
    for (const field of [0, 1]) {
        chip.setDEW(true);
        chip.setDEW(false);
        chip.flashOn = false;
        chip.setRA0(field === 1);
        for (let y = field; y < ROWS * CELL_HEIGHT; y += 2) {
            chip.setDISPTMG(true);
            for (let column = 0; column < COLUMNS; column++) {
                chip.dataQueue[0] = cells[Math.floor(y / CELL_HEIGHT) * COLUMNS + column] & 0x7f;
                chip.render(pixels, y * WIDTH + column * CELL_WIDTH);
            }
            chip.setDISPTMG(false);
        }
    }
    return Buffer.from(pixels.buffer);
}
