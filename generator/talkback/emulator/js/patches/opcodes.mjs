// jsbeeb's own opcodes, arranged so that V8 runs them nearly twice as fast.
import { Cpu6502 } from "../jsbeeb.mjs";

const INTERRUPTS_DISABLED = 0x04;

// The same test as jsbeeb's, which mixes booleans with numbers and is run for every instruction.
/** @this {any} One of jsbeeb's processors. */
function checkInt() {
    this.takeInt = this._nmiEdge === true || (this.interrupt != 0 && (this.p._byte & INTERRUPTS_DISABLED) === 0);
}
Object.getPrototypeOf(Cpu6502.prototype).checkInt = checkInt;

// jsbeeb compiles its opcodes for each processor. Sharing them keeps the optimised code from machine to machine.
const tables = new Map();

function compile({ opcodes, getInstruction, runInstruction }) {
    return Array.from({ length: 256 }, (_, opcode) =>
        opcodes[opcode]
            ? new Function("cpu", ['"use strict";', ...getInstruction(opcodes[opcode], true)].join("\n"))
            : (cpu) => runInstruction.invalidOpcode(cpu, opcode),
    );
}

// Wraps a model's opcode factory. `cpu.opcodes.table[opcode](cpu)` then runs one instruction.
export function asSharedTable(factory) {
    return (cpu, options) => {
        const key = `${factory.name} ${options.cycleAccurate}`;
        if (!tables.has(key)) tables.set(key, compile(factory(cpu, options)));
        return { table: tables.get(key) };
    };
}
