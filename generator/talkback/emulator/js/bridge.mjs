// Serves one computer at a time to Python: a line of JSON in, [command, ...arguments], and a line out.
// It ends when its input does. Bytes travel as base64.
import { createInterface } from "node:readline";
import { Cassette } from "./cassette.mjs";
import { Drive } from "./drive.mjs";
import { buildHost } from "./hardware.mjs";
import { KEY_POSITIONS } from "./jsbeeb.mjs";
import { Mos } from "./mos.mjs";
import { Computer } from "./patches/computer.mjs";
import { draw } from "./picture.mjs";
import { Printer } from "./printer.mjs";
import { Probes } from "./probes.mjs";
import { Profiler } from "./profiler.mjs";

let host, computer, mos, probes, profiler, drive, cassette, printer;
const bytes = (text) => (text === null ? null : Buffer.from(text, "base64"));

const commands = {
    async powerOn(model) {
        host = await buildHost(model);
        computer = new Computer(host);
        [drive, printer, cassette] = [new Drive(host), new Printer(host), new Cassette(computer)];
        [mos, probes] = [new Mos(computer, printer), new Probes(computer)];
        profiler = new Profiler(computer, probes);
    },
    pressBreak() {
        mos.queue = [];
        host.reset(false);
    },
    run: (cycles, stopAtInput) => mos.run(cycles, stopAtInput),
    runTo: (cycles, address) => probes.runTo(address, () => mos.run(cycles, false)),
    runToStatement: (cycles, [start, end]) => profiler.runToStatement(start, end, () => mos.run(cycles, false)),
    endPause: () => mos.endPause(),
    cycles: () => computer.now,

    setKeys(keys, isDown, wanted) {
        mos.wanted = wanted;
        for (const key of keys) host.sysvia[isDown ? "keyDownRaw" : "keyUpRaw"](KEY_POSITIONS[key]);
    },
    feed: (codes) => void (mos.queue = mos.queue.concat(codes)),
    dropUnfed: () => void (mos.queue = []),
    capsLock: () => host.sysvia.capsLockLight,

    peek: (start, length) => Buffer.from(Array.from({ length }, (_, i) => computer.peek(start + i))),
    poke: (start, data) => bytes(data).forEach((value, i) => computer.poke(start + i, value)),
    watchWrites: (start, end) => probes.watchWrites(start, end),
    written: () => [...probes.written],
    executed: () => [...probes.executed],
    startProfile: () => profiler.start(),
    stopProfile: () => profiler.stop(),
    watchStack: () => probes.watchStack(),
    lowestStack: () => probes.lowestStack,

    screen: () => host.video.screen(),
    draw: (cells) => draw(bytes(cells)),
    watchOutput: () => void (mos.output = []),
    output: () => Buffer.from(mos.output ?? []).toString("base64"),
    beeps: () => mos.beeps,
    attachPrinter: (attached) => printer.attach(attached),
    tearOff: () => printer.tearOff(),

    insertDisc: (image, format) => drive.insert(bytes(image), format),
    protectDisc: (isProtected) => void (drive.disc.isWriteable = !isProtected),
    driveIsSpinning: () => drive.isSpinning,
    discHasChanged: () => drive.hasChanged,
    readDisc: () => drive.disc.readBack(),
    playTape: (image) => cassette.play(bytes(image)),
    recordTape: () => cassette.record(),
    readTape: () => cassette.readBack(),
};

process.stdout.on("error", () => process.exit(1));
for await (const line of createInterface({ input: process.stdin })) {
    const [name, ...args] = JSON.parse(line);
    let reply;
    try {
        const value = (await commands[name](...args)) ?? null;
        reply = { value: Buffer.isBuffer(value) ? value.toString("base64") : value };
    } catch (error) {
        reply = { error: error.message ?? String(error) };
    }
    process.stdout.write(JSON.stringify(reply) + "\n");
}
