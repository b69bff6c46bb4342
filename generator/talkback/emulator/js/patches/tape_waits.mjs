// A tape takes minutes, nearly all of them in the OS's waiting loops, so those are skipped.
import { findAll } from "../traps.mjs";

// The test for ESCAPE that all the tape system's waiting loops call, in OS 1.20 and in MOS 3.20.
const ESCAPE_TESTS = ["24ff30022860", "24ff101860"];
const LONGEST_LOOP_CYCLES = 100;

// Two visits so close together have no interrupt between them, so the loop has nothing new to find.
export function sleepInTapeWaits(computer) {
    const { host } = computer;
    const { acia } = host;
    const roms = host.ramRomOs.subarray(host.romOffset, host.osOffset + 0x4000);
    let lastVisit = 0;
    for (const offset of ESCAPE_TESTS.flatMap((bytes) => findAll(roms, bytes))) {
        const bank = offset >> 14;
        computer.traps.add((bank < 16 ? 0x8000 : 0xc000) | (offset & 0x3fff), () => {
            if (!acia.motorOn || (bank < 16 && bank !== (host.romsel & 15))) return;
            const looping = computer.now - lastVisit < LONGEST_LOOP_CYCLES;
            lastVisit = computer.now;
            if (looping) computer.sleep();
        });
    }
}
