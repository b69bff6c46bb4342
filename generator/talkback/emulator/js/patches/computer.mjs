// Replaces jsbeeb's run loop, which can neither stop at an address cheaply nor skip a loop that only waits.
// All time is emulated time, in cycles of the host's 2 MHz clock.
import { Parasite } from "./parasite.mjs";
import { Traps } from "../traps.mjs";

const CYCLES_PER_SECOND = 2000000;
// Where every Acorn Tube host waits for the Second Processor, and the cycles in one turn of that loop.
const TUBE_IDLE_LOOP = 0x36;
const TUBE_IDLE_CYCLES = 14;
const owner = process.ppid;

export class Computer {
    constructor(host) {
        this.host = host;
        this.ram = host.ramRomOs;
        this.scheduler = host.scheduler;
        this.traps = new Traps();
        this.parasite = host.model.tube ? new Parasite(host.tube, host.model.tubeSpeed) : null;
        this.deadline = this.sliceEnd = 0;
        this.outcome = null;
        if (this.parasite) this.traps.add(TUBE_IDLE_LOOP, () => this.waitForParasite());
    }

    get now() {
        return this.scheduler.epoch;
    }

    // The processor that runs BASIC.
    get language() {
        return this.parasite ? this.parasite.cpu : this.host;
    }

    get languageTraps() {
        return (this.parasite ?? this).traps;
    }

    peek(address) {
        return this.parasite ? this.parasite.cpu.memory[address] : this.host.peekmem(address);
    }

    peekWord(address) {
        return this.peek(address) | (this.peek(address + 1) << 8);
    }

    poke(address, value) {
        if (this.parasite) this.parasite.cpu.memory[address] = value;
        else this.host.writemem(address, value);
    }

    halt(outcome) {
        this.outcome ??= outcome;
        this.sliceEnd = 0;
    }

    run(cycles) {
        this.outcome = null;
        this.deadline = this.now + cycles;
        while (this.outcome === null && this.now < this.deadline) {
            this.sliceEnd = Math.min(this.deadline, this.now + CYCLES_PER_SECOND);
            this.runSlice();
            // A long run would not otherwise notice that Python has been killed.
            if (process.ppid !== owner) process.exit(1);
        }
        return { stop: "time", ...this.outcome, cyclesLeft: this.deadline - this.now };
    }

    runSlice() {
        const { host, scheduler, traps, parasite } = this;
        const { isSet } = traps;
        const { table } = host.opcodes;
        while (scheduler.epoch < this.sliceEnd) {
            const pc = host.pc;
            host.memStatOffset = host.memStatOffsetByIFetchBank & (1 << (pc >>> 12)) ? 256 : 0;
            if (isSet[pc] !== 0 && traps.spring(pc)) continue;
            const opcode = host.readmem(pc);
            host.pc = (pc + 1) & 0xffff;
            table[opcode](host);
            if (host.takeInt) host.brk(true);
            if (parasite !== null) parasite.catchUp(scheduler.epoch);
        }
    }

    get undisturbed() {
        return !this.host.interrupt && !this.host._nmiEdge && this.scheduler.epoch < this.sliceEnd;
    }

    // For a loop that only an interrupt can end: moves the clock on without running the loop.
    sleep() {
        const { scheduler } = this;
        while (this.undisturbed)
            scheduler.polltime(Math.max(1, Math.min(scheduler.headroom(), this.sliceEnd - scheduler.epoch)) | 0);
    }

    waitForParasite() {
        const { host, parasite, ram, scheduler } = this;
        if (ram[TUBE_IDLE_LOOP] !== 0x2c || ram[TUBE_IDLE_LOOP + 1] !== 0xe0) return;
        while (this.undisturbed && !parasite.hasSpoken()) {
            host.polltime(TUBE_IDLE_CYCLES);
            parasite.catchUp(scheduler.epoch);
        }
    }
}
