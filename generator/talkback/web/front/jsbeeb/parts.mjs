// Stands in for the bridge's jsbeeb.mjs, whose imports are found at run time and so cannot be bundled.
export { BBC as KEY_POSITIONS } from "jsbeeb/utils.js";
export { Cpu6502 } from "jsbeeb/6502.js";
export { findModel } from "jsbeeb/models.js";
export { Cmos, defaultCmos } from "jsbeeb/cmos.js";
export { FakeSoundChip } from "jsbeeb/soundchip.js";
export { FakeDdNoise } from "jsbeeb/ddnoise.js";
export { IntelFdc } from "jsbeeb/intel-fdc.js";
export { WdFdc } from "jsbeeb/wd-fdc.js";
export { Disc, DiscConfig, loadAdf, loadSsd } from "jsbeeb/disc.js";
export { Teletext } from "jsbeeb/teletext.js";
