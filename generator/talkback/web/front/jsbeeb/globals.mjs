// The globals that the bridge and jsbeeb are given. A page has no parent process to outlive.
export { Buffer } from "buffer";

// jsbeeb reads its own settings as it loads, which throws in a browser that blocks storage.
export const localStorage = {};

const ppid = 0;
export { ppid as "process.ppid" };
