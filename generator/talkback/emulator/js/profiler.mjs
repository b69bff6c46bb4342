// Follows the program that BASIC is running: where its time goes, and when it comes to a statement.
import { LANGUAGE_END, LANGUAGE_START } from "./probes.mjs";

const [TEXT_OFFSET, TEXT_POINTER] = [0x0a, 0x0b];
// BASIC reads the start of each statement with this code, so its text pointer is whole here.
const READ_STATEMENT = "a40ae60ab10bc920f0f6c9cf";

export class Profiler {
    constructor(computer, probes) {
        this.computer = computer;
        this.probes = probes;
        this.table = null;
        this.spent = new Map();
        this.place = this.since = 0;
    }

    get textAddress() {
        return (this.computer.peekWord(TEXT_POINTER) + this.computer.peek(TEXT_OFFSET)) & 0xffff;
    }

    runToStatement(start, end, run) {
        const { probes } = this;
        const readers = probes.findInBasic(READ_STATEMENT);
        if (!readers.length) throw new Error("This version of BASIC cannot be stopped at a statement");
        const hasArrived = () => {
            const at = this.textAddress;
            return at >= start && at < end && probes.isLanguage(LANGUAGE_START);
        };
        return probes.runToAny(readers, hasArrived, run);
    }

    start() {
        const cpu = this.computer.language;
        this.table ??= cpu.opcodes.table;
        [this.spent, this.place, this.since] = [new Map(), cpu.pc, this.computer.now];
        cpu.opcodes.table = this.table.map((run) => () => (this.charge(cpu.pc - 1), run(cpu)));
    }

    // The time since the last instruction began is that one's; BASIC's own is laid on the text it is reading.
    charge(pc) {
        const { now } = this.computer;
        this.spent.set(this.place, (this.spent.get(this.place) ?? 0) + now - this.since);
        const inBasic = pc >= LANGUAGE_START && pc < LANGUAGE_END && this.probes.isLanguage(pc);
        [this.place, this.since] = [inBasic ? this.textAddress : pc, now];
    }

    stop() {
        if (!this.table) throw new Error("No profile has been started");
        this.charge(0);
        [this.computer.language.opcodes.table, this.table] = [this.table, null];
        return [...this.spent];
    }
}
