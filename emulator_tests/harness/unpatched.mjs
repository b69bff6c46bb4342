// Runs jsbeeb as it is published, with its real video and none of the bridge's patches.
// Arguments: jsbeeb's directory and a plan in JSON. Prints, for each step, the cycles taken and the screen.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { findRoutine } from "../../generator/talkback/emulator/js/mos.mjs";

const [root, planText] = process.argv.slice(2);
const plan = JSON.parse(planText);
const load = (name) => import(pathToFileURL(`${root}/src/${name}.js`).href);
console.log = () => {};

const [BUFFER_PAGE, BUFFER_START] = [0x300, 0xe0];
const [SCREEN_START, SCREEN_CELLS] = [0x350, 1000];

const { BBC, setNodeBasePath } = await load("utils");
setNodeBasePath(root);
const { fake6502 } = await load("fake6502");
const { findModel } = await load("models");
const { Video } = await load("video");
const { discFor } = await load("fdc");

const model = findModel(plan.base);
const cpu = fake6502(model, { tube: plan.tube, video: new Video(model.isMaster, new Uint32Array(1024 * 625), () => {}) });
await cpu.initialise();
cpu.fdc.loadDisc(0, discFor(cpu.fdc, "disc.ssd", new Uint8Array(readFileSync(plan.disc))));

const now = () => cpu.scheduler.epoch;
const word = (address) => cpu.peekmem(address) | (cpu.peekmem(address + 1) << 8);
const [bufferOut, bufferIn] = model.isMaster ? [0x2d7, 0x2e0] : [0x2d8, 0x2e1];
const readLoop = findRoutine(cpu, "readLoop");
const wantsKey = (pc) => pc === readLoop && cpu.peekmem(bufferOut) === cpu.peekmem(bufferIn);

function runUntil(cycles) {
    while (now() < cycles) cpu.execute(Math.min(cycles - now(), 100_000));
}

// Runs to the end of the step's time, and gives the moment at which a key was first wanted.
function step(begin, end) {
    const start = now();
    let wanted = Infinity;
    const hook = cpu.debugInstruction.add((pc) => void (wantsKey(pc) && (wanted = Math.min(wanted, now()))));
    begin();
    runUntil(end);
    hook.remove();
    const cells = Array.from({ length: SCREEN_CELLS }, (_, i) => cpu.videoRead(0x7c00 | ((word(SCREEN_START) + i) & 0x3ff)));
    return { cycles: wanted - start, cells };
}

function boot() {
    cpu.sysvia.keyDownRaw(BBC.SHIFT);
    cpu.reset(false);
    runUntil(now() + plan.shiftCycles);
    cpu.sysvia.keyUpRaw(BBC.SHIFT);
}

function type(text) {
    for (const letter of text) {
        const at = cpu.peekmem(bufferIn);
        cpu.writemem(BUFFER_PAGE + at, letter.charCodeAt(0));
        cpu.writemem(bufferIn, (at + 1) | BUFFER_START);
    }
}

const results = plan.steps.map(({ keys, end }) => step(keys === null ? boot : () => type(keys), end));
process.stdout.write(JSON.stringify(results));
