// After every instruction jsbeeb asks each device in turn to catch up, which is most of what it costs to run.
// Here the scheduler's epoch is the only clock: the video is a scheduled task, and the run loop drives the Tube.
import { Cpu6502 } from "../jsbeeb.mjs";

function advanceClock(cycles) {
    const scheduler = this.scheduler;
    const next = scheduler.scheduled;
    if (next !== null && next.expireEpoch <= scheduler.epoch + cycles) scheduler.polltime(cycles);
    else scheduler.epoch += cycles;
}

export class Host extends Cpu6502 {
    constructor(model, devices) {
        super(model, devices);
    }

    buildPolltime() {
        return advanceClock;
    }

    polltimeAddr(cycles, address, isWrite) {
        const stretched = address >= 0xfc00 && this.is1MHzAccess(address, isWrite);
        this.polltime(stretched ? cycles + 1 + ((cycles ^ this.scheduler.epoch) & 1) : cycles);
    }
}
