// A cassette recorder. jsbeeb can play a UEF but cannot record.
import { loadTapeFromData } from "./jsbeeb.mjs";
import { sleepInTapeWaits } from "./patches/tape_waits.mjs";
import { addTransmitter } from "./patches/transmitter.mjs";

const BLANK = Buffer.from("UEF File!\0\x0a\0\0\0\x09\0\0\0Talkback\0", "latin1");
const [DATA_CHUNK, CARRIER_CHUNK] = [0x100, 0x110];
const CYCLES_PER_BIT = 2000000 / 1200;
const BYTE_CYCLES = Math.round(10 * CYCLES_PER_BIT);

function chunk(id, data) {
    const header = Buffer.alloc(6);
    header.writeUInt16LE(id);
    header.writeUInt32LE(data.length, 2);
    return Buffer.concat([header, Buffer.from(data)]);
}

function carrier(cycles) {
    const waves = Math.min(0xffff, Math.round((2 * cycles) / CYCLES_PER_BIT));
    return chunk(CARRIER_CHUNK, [waves & 0xff, waves >> 8]);
}

export class Cassette {
    constructor(computer) {
        this.computer = computer;
        this.acia = computer.host.acia;
        this.image = BLANK;
        this.player = null;
        this.blocks = null;
        this.lastWrite = 0;
        // Past the end of a tape, jsbeeb gives no delay at all, which would jam its scheduler.
        this.acia.setTape({ poll: (acia) => this.player?.poll(acia) ?? BYTE_CYCLES });
        addTransmitter(this.acia, BYTE_CYCLES, (value) => this.takeByte(value));
        sleepInTapeWaits(computer);
    }

    async play(image) {
        this.image = image?.length === 0 ? BLANK : (image ?? this.readBack());
        this.blocks = null;
        this.player = await loadTapeFromData("tape.uef", this.image);
        this.player.rewind();
    }

    record() {
        this.image = this.readBack();
        this.player = null;
        this.blocks = [];
        this.lastWrite = this.computer.now;
    }

    readBack() {
        if (!this.blocks?.length) return this.image;
        const chunks = this.blocks.flatMap(({ lead, bytes }) => [carrier(lead), chunk(DATA_CHUNK, bytes)]);
        return Buffer.concat([this.image, ...chunks, carrier(60 * BYTE_CYCLES)]);
    }

    takeByte(value) {
        const lead = this.computer.now - this.lastWrite;
        this.lastWrite = this.computer.now;
        if (this.blocks === null) return;
        if (lead > 3 * BYTE_CYCLES || !this.blocks.length) this.blocks.push({ lead: Math.min(lead, 1e7), bytes: [] });
        this.blocks.at(-1).bytes.push(value);
    }
}
