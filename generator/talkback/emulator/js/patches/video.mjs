// Replaces jsbeeb's video, whose drawing takes three quarters of the time, and its fake one, which has no
// vertical sync for *FX19 to wait on. This keeps the registers and raises the sync, and draws nothing.
const FRAME_CYCLES = 40000;
const SYNC_CYCLES = 256;
export const [COLUMNS, ROWS] = [40, 25];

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
