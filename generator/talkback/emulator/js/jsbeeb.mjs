// The parts of jsbeeb that the bridge uses. Its directory is the first argument.
import { pathToFileURL } from "node:url";

// jsbeeb chatters on the console, and standard output carries the replies.
console.log = () => {};

const root = process.argv[2];
const load = (name) => import(pathToFileURL(`${root}/src/${name}.js`).href);

export const { BBC: KEY_POSITIONS, setNodeBasePath } = await load("utils");
export const { Cpu6502 } = await load("6502");
export const { findModel } = await load("models");
export const { Cmos, defaultCmos } = await load("cmos");
export const { FakeSoundChip } = await load("soundchip");
export const { FakeDdNoise } = await load("ddnoise");
export const { IntelFdc } = await load("intel-fdc");
export const { WdFdc } = await load("wd-fdc");
export const { Disc, DiscConfig, loadAdf, loadSsd } = await load("disc");
export const { loadTapeFromData } = await load("tapes");
export const { Teletext } = await load("teletext");

setNodeBasePath(root);
