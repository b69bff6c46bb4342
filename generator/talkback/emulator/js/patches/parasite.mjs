// Runs the 6502 Second Processor. jsbeeb's own loop rounds its share of each instruction down, so it cannot keep
// the real one's 3 MHz. This also lets it sleep while it polls the Tube in vain.
import { findAll, Traps } from "../traps.mjs";

const CLIENT_START = 0xf000;
const [DATA_AVAILABLE, NOT_FULL] = [0x80, 0x40];
// The client's BIT-and-branch loops: their bytes, the Tube register, and the flag that each waits for.
const POLLING_LOOPS = [
    ["2cfafe10fb", 1, DATA_AVAILABLE],
    ["2cfafe50fb", 1, NOT_FULL],
    ["2cf8feea50fa", 0, NOT_FULL],
];

export class Parasite {
    constructor(cpu, cyclesPerHostCycle) {
        this.cyclesPerHostCycle = cyclesPerHostCycle;
        this.cpu = cpu;
        this.ula = cpu.tube;
        this.traps = new Traps();
        this.clock = 0;
        for (const [bytes, register, flag] of POLLING_LOOPS)
            for (const at of findAll(cpu.rom, bytes))
                this.traps.add(CLIENT_START + at, () => this.sleepUnless(register, flag));
    }

    sleepUnless(register, flag) {
        const cpu = this.cpu;
        if (this.ula.parasiteStatus[register] & flag || cpu.interrupt || cpu._nmiEdge) return false;
        cpu.cycles = 0;
        return true;
    }

    catchUp(hostClock) {
        const { cpu, traps } = this;
        const { isSet } = traps;
        const { table } = cpu.opcodes;
        const clock = Math.floor(hostClock * this.cyclesPerHostCycle);
        cpu.cycles += (clock - this.clock) | 0;
        this.clock = clock;
        while (cpu.cycles > 0) {
            const pc = cpu.pc;
            if (isSet[pc] !== 0 && traps.spring(pc)) return;
            const opcode = cpu.readmem(pc);
            cpu.pc = (pc + 1) & 0xffff;
            table[opcode](cpu);
            if (cpu.takeInt) cpu.brk(true);
        }
    }

    hasSpoken() {
        return ((this.ula.hostStatus[0] | this.ula.hostStatus[1]) & DATA_AVAILABLE) !== 0;
    }
}
